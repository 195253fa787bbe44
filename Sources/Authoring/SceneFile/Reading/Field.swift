import WhorlSupport

/// A value in a scene file, or one that a parameter put there.
struct Field {
  var json: JSON
  /// Nil for a value as the scene spells it, which may still hold parameters or an expression. Any other value is
  /// data, and is never expanded again.
  var origin: Origin?

  init(_ json: JSON, origin: Origin? = nil) {
    self.json = json
    self.origin = origin
  }

  /// The field's text, if it is a string that has not been expanded or evaluated yet.
  var unexpandedText: String? { origin == nil ? json.string : nil }

  /// The items of a list.
  func list() throws(Diagnostic) -> [Field] {
    guard let items = json.array else { throw mismatch("a list", hint: "put it in [ ]") }
    return items.map { Field($0, origin: origin) }
  }

  /// The members of an object with any keys, which messages call `subject`.
  func members(called subject: String) throws(Diagnostic) -> [JSON.Member] {
    guard let members = json.members else { throw mismatch(subject, hint: "it is an object, in { }") }
    return members
  }

  /// The value of one of this object's members.
  func value(of member: JSON.Member) -> Field { Field(member.value, origin: origin) }

  /// The key of one of this object's members, as a string in the file.
  func key(of member: JSON.Member) -> Field { Field(JSON(.string(member.key), at: member.place), origin: origin) }

  // MARK: Errors

  func error(_ message: String, hint: String?) -> Diagnostic { locating(.error(message, hint: hint)) }

  /// The error for a value of the wrong type.
  func mismatch(_ wanted: String, hint: String? = nil) -> Diagnostic {
    error("expected \(wanted), found \(json.summary)", hint: hint ?? "write \(wanted) here")
  }

  /// Moves a diagnostic to this field. A place that it has already is taken for a column of the field's string.
  func locating(_ diagnostic: Diagnostic) -> Diagnostic {
    // A string starts with a quote in JSON, but not in a CSV cell or on the command line.
    let isQuoted = origin?.file.hasSuffix("json") ?? true
    let columns = diagnostic.place.map { isQuoted ? $0.column : $0.column - 1 } ?? 0

    var located = diagnostic
    located.place = json.place?.advanced(by: columns)
    located.file = origin?.file
    return located
  }
}
