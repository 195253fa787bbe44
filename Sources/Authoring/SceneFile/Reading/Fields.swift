import WhorlSupport

/// An object in a scene file, whose members are looked up by `Key`.
struct Fields<Key: ObjectKey> {
  /// The object itself.
  let whole: Field
  let members: [JSON.Member]
  /// What messages call the object, such as "a step".
  private let subject: String

  /// Refuses anything but an object, and any key that is not among `keys`.
  init(_ field: Field, called subject: String, allowing keys: [Key] = Key.allCases) throws(Diagnostic) {
    try self.init(withAnyKeys: field, called: subject)
    try allowOnly(keys, asIn: subject)
  }

  /// Refuses anything but an object, and leaves it to the caller to check the keys.
  init(withAnyKeys field: Field, called subject: String) throws(Diagnostic) {
    whole = field
    members = try field.members(called: subject)
    self.subject = subject
  }

  /// Refuses any other key, as one that `subject` cannot have.
  func allowOnly(_ keys: [Key], asIn subject: String) throws(Diagnostic) {
    for member in members where !keys.contains(where: { member.key.isSameKey(as: $0.rawValue) }) {
      throw whole.key(of: member).error(
        "unknown key \(member.key.quoted) in \(subject)",
        hint: Suggestion.hint(for: member.key, among: keys.map(\.rawValue)))
    }
  }

  subscript(key: Key) -> Field? {
    let name = key.rawValue
    return members.indices.first { members[$0].key.isSameKey(as: name) }.map { whole.value(of: members[$0]) }
  }

  func required(_ key: Key) throws(Diagnostic) -> Field {
    if let field = self[key] { return field }

    let name = key.rawValue
    let misspelling = Suggestion.nearest(to: name, among: members.map(\.key))
    throw whole.error(
      "\(subject) needs '\(name)'", hint: misspelling.map { "is \($0.quoted) a slip for it?" } ?? "add \"\(name)\"")
  }
}

extension String {
  /// Equality with a name in ASCII. Most names differ in length, which is quicker to see than that they differ in
  /// Unicode's sense.
  func isSameKey(as name: String) -> Bool { utf8.count == name.utf8.count && self == name }
}
