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

  /// Which of JSON's types a value has.
  package enum Kind: Sendable {
    case null, bool, number, string, array, object
  }

  /// A key of an object, with its value.
  package struct Member: Sendable {
    package var key: String {
      didSet { initial = Self.initial(of: key) }
    }
    package var value: JSON
    /// The first byte of the key, by which a search passes over most members without comparing strings.
    fileprivate var initial: UInt8
    /// Where the key is written.
    package var place: SourceLocation?

    package init(_ key: String, _ value: JSON, at place: SourceLocation? = nil) {
      self.key = key
      self.value = value
      self.place = place
      initial = Self.initial(of: key)
    }

    fileprivate static func initial(of key: String) -> UInt8 { key.isEmpty ? 0 : key.utf8[key.startIndex] }
  }

  package var value: Value
  /// Where the value starts. A value that came from no file has no place.
  package var place: SourceLocation?

  package init(_ value: Value, at place: SourceLocation? = nil) {
    self.value = value
    self.place = place
  }

  package var kind: Kind {
    switch value {
    case .null: .null
    case .bool: .bool
    case .number: .number
    case .string: .string
    case .array: .array
    case .object: .object
    }
  }

  package var bool: Bool? { if case .bool(let bool) = value { bool } else { nil } }
  package var number: Double? { if case .number(let number) = value { number } else { nil } }
  package var string: String? { if case .string(let string) = value { string } else { nil } }
  package var array: [JSON]? { if case .array(let array) = value { array } else { nil } }
  package var members: [Member]? { if case .object(let members) = value { members } else { nil } }

  /// The value of an object's first member with this key.
  package subscript(key: String) -> JSON? {
    guard case .object(let members) = value else { return nil }
    let initial = Member.initial(of: key)
    for index in members.indices where members[index].initial == initial && members[index].key == key {
      return members[index].value
    }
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

extension JSON {
  /// A string, or a number as it is usually written. Nil for any other value.
  package var plainText: String? { string ?? number?.plain }
}
