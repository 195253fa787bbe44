/// A JSON value that remembers where it was written. Objects keep their members in order.
package struct JSON: Sendable {
  package enum Value: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([Member])
  }

  package struct Member: Sendable {
    package var key: String
    /// Where the key is written.
    package var place: SourceLocation?
    package var value: JSON

    package init(_ key: String, _ value: JSON, at place: SourceLocation? = nil) {
      (self.key, self.value, self.place) = (key, value, place)
    }
  }

  package var value: Value
  /// Nil for a value that came from no file.
  package var place: SourceLocation?

  package init(_ value: Value, at place: SourceLocation? = nil) {
    self.value = value
    self.place = place
  }

  package var bool: Bool? { if case .bool(let bool) = value { bool } else { nil } }
  package var number: Double? { if case .number(let number) = value { number } else { nil } }
  package var string: String? { if case .string(let string) = value { string } else { nil } }
  package var array: [JSON]? { if case .array(let array) = value { array } else { nil } }
  package var members: [Member]? { if case .object(let members) = value { members } else { nil } }

  package subscript(key: String) -> JSON? {
    guard case .object(let members) = value else { return nil }
    for index in members.indices where members[index].key == key { return members[index].value }
    return nil
  }

  /// What the value is, as a message would say it: "a list", "the number 3".
  package var summary: String {
    switch value {
    case .null: "null"
    case .bool(let bool): "\(bool)"
    case .number(let number): "the number \(number.plain)"
    case .string(let string): "the text \(string.quoted)"
    case .array: "a list"
    case .object: "an object"
    }
  }
}
