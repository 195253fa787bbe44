internal import WhorlSupport

/// The builder's types each hold a part of a scene file's JSON, and put it together with these.
extension JSON {
  /// An object of the entries that have a value.
  static func object(_ entries: KeyValuePairs<String, WhorlKit.Value?>) -> JSON {
    JSON(.object(entries.compactMap { key, value in value.map { Member(key, $0.json) } }))
  }

  /// An object with one member.
  static func object(_ key: String, _ value: JSON) -> JSON {
    JSON(.object([Member(key, value)]))
  }

  static func list(_ items: [JSON]) -> JSON { JSON(.array(items)) }

  /// The object with one member added or replaced.
  func with(_ key: String, _ value: JSON) -> JSON {
    let others = members?.filter { $0.key != key } ?? []
    return JSON(.object(others + [Member(key, value)]))
  }
}

extension String {
  /// The text as a scene file must hold it for no parameter to be inserted: with each dollar sign doubled.
  var escapingDollars: String {
    unicodeScalars.map { $0 == "$" ? "$$" : String($0) }.joined()
  }
}
