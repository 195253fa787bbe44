import WhorlSupport

/// A value in a scene file, or one that a parameter put there.
struct Field {
  var json: JSON
  /// Set for a parameter's value. That is data, and is never expanded again.
  var origin: Origin?

  init(_ json: JSON, origin: Origin? = nil) {
    self.json = json
    self.origin = origin
  }

  func error(_ message: String, hint: String?) -> Diagnostic { locating(.error(message, hint: hint)) }

  func mismatch(_ wanted: String, hint: String? = nil) -> Diagnostic {
    error("expected \(wanted), found \(json.summary)", hint: hint ?? "write \(wanted) here")
  }

  /// Moves a diagnostic whose place, if it has one, is a column of this string to where that is in the file.
  func locating(_ diagnostic: Diagnostic) -> Diagnostic {
    var result: Diagnostic = diagnostic
    let quote: Int = origin.map { $0.file.hasSuffix("json") ? 1 : 0 } ?? 1
    result.place = json.place?.advanced(by: diagnostic.place.map { $0.column - 1 + quote } ?? 0)
    result.file = origin?.file
    return result
  }

  func list() throws(Diagnostic) -> [Field] {
    guard let items: [JSON] = json.array else { throw mismatch("a list", hint: "put it in [ ]") }
    return items.map { Field($0, origin: origin) }
  }

  /// `what` names the object in messages. Without `keys`, any key may stand in it.
  func object(_ what: String, keys: [String]? = nil) throws(Diagnostic) -> Fields {
    guard let members: [JSON.Member] = json.members else { throw mismatch(what, hint: "it is an object, in { }") }
    let fields: Fields = Fields(whole: self, what: what, members: members)
    if let keys: [String] {
      for member in members where !keys.contains(where: member.key.isSameKey) {
        throw fields.unknown(member, among: keys)
      }
    }
    return fields
  }
}

/// The members of an object.
struct Fields {
  let whole: Field
  let what: String
  let members: [JSON.Member]

  subscript(key: String) -> Field? {
    for index in members.indices where members[index].key.isSameKey(as: key) { return field(members[index]) }
    return nil
  }

  func field(_ member: JSON.Member) -> Field { Field(member.value, origin: whole.origin) }

  /// A member's key, as a string in the file.
  func key(_ member: JSON.Member) -> Field { Field(JSON(.string(member.key), at: member.place), origin: whole.origin) }

  func required(_ key: String) throws(Diagnostic) -> Field {
    guard let field: Field = self[key] else {
      let typo: String? = Suggestion.nearest(to: key, among: members.map(\.key))
      throw whole.error(
        "\(what) needs '\(key)'", hint: typo.map { "is \($0.quoted) a slip for it?" } ?? "add \"\(key)\"")
    }
    return field
  }

  func unknown(_ member: JSON.Member, among keys: [String]) -> Diagnostic {
    key(member).error(
      "unknown key \(member.key.quoted) in \(what)", hint: Suggestion.hint(for: member.key, among: keys))
  }
}

extension String {
  /// For a name in ASCII. Most differ in length, which is quicker to see than that they differ in Unicode's sense.
  @inline(__always) func isSameKey(as name: String) -> Bool { utf8.count == name.utf8.count && self == name }
}
