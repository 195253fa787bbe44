import WhorlSupport

/// What an import has left out or approximated. An element that is drawn many times gets each warning once.
struct ImportWarnings {
  private struct Key: Hashable {
    let tag: XMLTag
    let message: String
  }

  static let embedHint: String = "put what it holds into the file itself"
  private static let limit: Int = 200

  private var seen: Set<Key> = []
  private var kept: [Diagnostic] = []

  /// The warnings in the file's order, and a last one that counts those beyond the limit.
  var all: [Diagnostic] {
    let omittedCount = seen.count - kept.count
    guard omittedCount > 0 else { return kept.inFileOrder }
    return kept.inFileOrder + [.warning("\(omittedCount) more warnings are not shown", at: kept.last?.place)]
  }

  /// The warning points at the attribute, if the element has one of that name.
  mutating func add(_ message: String, at tag: XMLTag, attribute: XMLText? = nil, hint: String) {
    guard seen.insert(Key(tag: tag, message: message)).inserted, kept.count < Self.limit else { return }
    kept.append(.warning(message, at: attribute.map(tag.location(ofAttribute:)) ?? tag.location, hint: hint))
  }

  mutating func addUnreadable(_ value: XMLText, of name: some CustomStringConvertible, at tag: XMLTag) {
    add(
      "\(value.quoted) is not a supported value of \(name), and is ignored", at: tag,
      attribute: XMLText(name.description), hint: "write a plain value in its place")
  }

  mutating func addOutside(_ address: XMLText, at tag: XMLTag) {
    add("\(address.quoted) is outside the drawing, and is not loaded", at: tag, hint: Self.embedHint)
  }

  /// Warns of what an element's style asks for and artwork cannot do.
  mutating func addLosses(of style: ComputedStyle, at tag: XMLTag) {
    for declaration in style.unreadable { addUnreadable(declaration.value, of: declaration.name, at: tag) }
    for name in style.unsupported {
      add(
        "\(name) is not supported, so this is drawn without it", at: tag, attribute: name,
        hint: name.hasPrefix("mask") ? "use a clip path instead" : "remove it, or flatten its effect into shapes")
    }
  }
}
