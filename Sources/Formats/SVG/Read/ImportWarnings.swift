import WhorlSupport

/// What an import has left out or approximated. An element that is drawn many times gets each warning once.
struct ImportWarnings {
  private struct Key: Hashable {
    let tag: XMLTag
    let message: String
  }

  static let embedHint: String = "put what it holds into the file itself"
  private static let limit: Int = 200

  /// The properties that a style cannot hold, but that are not lost, since an animated file's motion reads them.
  var propertiesReadElsewhere: [StaticString] = []
  private var seen: Set<Key> = []
  private var kept: [Diagnostic] = []
  /// The notes, by the property that each is about.
  private var notes: [String: Diagnostic] = [:]

  /// The warnings and notes in the file's order, and a last warning that counts those beyond the limit.
  var all: [Diagnostic] {
    let shown = (kept + notes.values.sorted { $0.message < $1.message }).inFileOrder
    let omittedCount = seen.count - kept.count
    guard omittedCount > 0 else { return shown }
    return shown + [.warning("\(omittedCount) more warnings are not shown", at: kept.last?.place)]
  }

  /// The warning points at the attribute, if the element has one of that name.
  mutating func add(_ message: String, at tag: XMLTag, attribute: XMLText? = nil, hint: String) {
    guard seen.insert(Key(tag: tag, message: message)).inserted, kept.count < Self.limit else { return }
    kept.append(.warning(message, at: attribute.map(tag.location(ofAttribute:)) ?? tag.location, hint: hint))
  }

  mutating func addUnreadable(_ value: XMLText, of name: some CustomStringConvertible, at tag: XMLTag) {
    let declaration = CSSDeclaration(name: XMLText(name.description), value: value)
    guard !declaration.isIgnoredByBrowsers else { return addInvalid(value, of: name.description, at: tag) }
    add(
      "\(value.quoted) is not a supported value of \(name), and is ignored", at: tag, attribute: declaration.name,
      hint: "write a plain value in its place")
  }

  /// Notes a value that browsers ignore too. Each property gets one note, at the first such value.
  mutating func addInvalid(_ value: XMLText, of name: String, at tag: XMLTag) {
    guard notes[name] == nil else { return }
    notes[name] = .note(
      "\(value.quoted) is not a valid value of \(name) here, and is ignored as in browsers",
      at: tag.location(ofAttribute: XMLText(name)), hint: "check its units and its spelling")
  }

  /// Notes something that browsers do not show either. Each message is given once.
  mutating func addNote(_ message: String, at tag: XMLTag, hint: String) {
    guard notes[message] == nil && notes.count < Self.limit else { return }
    notes[message] = .note(message, at: tag.location, hint: hint)
  }

  /// Notes that the built-in typeface stands in for a font. Each list of families gets one note.
  mutating func addSubstitute(for font: ArtworkFont, at tag: XMLTag) {
    let families = font.families.joined(separator: ", ")
    let key = "font-family: \(families)"
    guard notes[key] == nil && notes.count < Self.limit else { return }
    notes[key] = .note(
      "the font \(families.quoted) is not installed, so the built-in typeface stands in", at: tag.location,
      hint: "install it, or name another with \"font\"")
  }

  mutating func addOutside(_ address: XMLText, at tag: XMLTag) {
    add("\(address.quoted) is outside the drawing, and is not loaded", at: tag, hint: Self.embedHint)
  }

  /// Warns of what an element's style asks for and artwork cannot do.
  mutating func addLosses(of style: ComputedStyle, at tag: XMLTag) {
    for declaration in style.unreadable where !declaration.name.isOne(of: propertiesReadElsewhere) {
      addUnreadable(declaration.value, of: declaration.name, at: tag)
    }
    for name in style.unsupported where !name.isOne(of: propertiesReadElsewhere) {
      add(
        "\(name) is not supported, so this is drawn without it", at: tag, attribute: name,
        hint: "remove it, or flatten its effect into shapes")
    }
  }
}
