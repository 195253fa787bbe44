/// The custom properties that one element declares, and those that it inherits.
final class Variables {
  /// Of references that lead on to others, which also ends a cycle.
  private static let depthLimit: Int = 8

  private let own: [XMLText: XMLText]
  private let outer: Variables?

  /// Nil if there are none of its own. `declarations` come weakest first.
  init?(_ declarations: [Declaration], outer: Variables?) {
    var own: [XMLText: XMLText] = [:]
    for declaration in declarations where declaration.name.hasPrefix("--") { own[declaration.name] = declaration.value }
    guard !own.isEmpty else { return nil }
    (self.own, self.outer) = (own, outer)
  }

  /// What a value that is one `var()` stands for: its variable, or else its fallback. Any other value stays as it is.
  static func resolve(_ value: XMLText, in innermost: Variables?) -> XMLText {
    var (text, scope): (XMLText, Variables?) = (value, innermost)
    for _ in 0..<depthLimit {
      guard text.hasPrefix("var(") else { return text }
      let inside: XMLText = text.part(from: 4)
      guard inside.findOutsideBrackets(")") == inside.count - 1 else { break }
      let comma: Int = inside.findOutsideBrackets(",", or: ")")
      let name: XMLText = inside.part(from: 0, to: comma).trimmed
      var holder: Variables? = scope
      while let current: Variables = holder, current.own[name] == nil { holder = current.outer }
      if let declared: XMLText = holder?.own[name] {
        (text, scope) = (declared, holder)
      } else if comma < inside.count - 1 {
        text = inside.part(from: comma + 1, to: inside.count - 1).trimmed
      } else {
        break
      }
    }
    return value
  }
}
