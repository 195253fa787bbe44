/// A rule or an @ rule of a style sheet: `head { block }`, or `@head;`.
struct CSSStatement {
  let head: XMLText
  let block: XMLText?

  /// The text must have no comments.
  static func list(in text: XMLText) -> [CSSStatement] {
    var statements: [CSSStatement] = []
    var rest = text.trimmed
    while !rest.isEmpty { statements.append(CSSStatement(takenFrom: &rest)) }
    return statements
  }

  private init(takenFrom rest: inout XMLText) {
    let headEnd = rest.firstIndexOutsideBrackets(of: "{", or: rest.hasPrefix("@") ? ";" : nil) ?? rest.endIndex
    head = rest[..<headEnd].trimmed

    if let inside = rest[headEnd...].after(prefix: "{") {
      let cut = inside.cutOutsideBrackets(at: "}")
      block = cut.before
      rest = cut.after?.trimmed ?? rest.suffix(0)
    } else {
      block = nil
      rest = rest[headEnd...].dropFirst().trimmed
    }
  }

  /// Whether the statement needs no warning. A missing font or an animation is reported where it is used.
  var isHarmless: Bool {
    let names: [StaticString] = ["@font-face", "@keyframes", "@charset", "@namespace"]
    return names.contains(where: head.hasPrefixIgnoringCase)
  }

  /// For a `@keyframes` rule: its name, and the vendor's prefix if it has one, such as `-webkit-`.
  var keyframes: (name: XMLText, prefix: XMLText)? {
    let keyword = head.prefix { !$0.isSpace && !$0.isQuote }
    guard let prefix = keyword.lowercased.after(prefix: "@")?.cut(at: "keyframes")?.before,
      let name = head.dropFirst(keyword.count).trimmed.keyframesName
    else { return nil }
    return (name, prefix)
  }

  /// The rules in `@supports (color: …)`, if that colour can be read. Editors put their newer colours there.
  var blockForSupportedColor: XMLText? {
    guard let condition = head.lowercased.after(prefix: "@supports")?.trimmed.arguments(ofFunction: ""),
      let (property, value) = condition.cut(at: ":"), property.trimmed.isOne(of: ["color", "fill", "stroke"])
    else { return nil }
    return ArtworkColor(css: value.trimmed, scheme: .both) == nil ? nil : block
  }

  /// The block of an ordinary rule that has no other rules nested in it.
  var plainBlock: XMLText? {
    guard let block, !head.hasPrefix("@"), !block.contains(text: "{") else { return nil }
    return block
  }

  /// For a `@media` rule: who it is for, if that can be told.
  var audience: Audience? {
    switch head.lowercased.after(prefix: "@media").map({ XMLText($0.bytes.filter { !$0.isSpace }[...]) }) {
    case nil: nil
    case let query?: Audience(query: query.after(prefix: "screenand") ?? query)
    }
  }

  /// The viewers that a media query selects. The usual viewer has a screen in light mode, and accepts motion.
  enum Audience {
    case usual, dark, others

    /// The query is in lower case, without spaces.
    fileprivate init?(query: XMLText) {
      switch query {
      case "all", "screen", "(prefers-reduced-motion:no-preference)", "not(prefers-reduced-motion)",
        "not(prefers-reduced-motion:reduce)", "(prefers-color-scheme:light)":
        self = .usual
      case "(prefers-color-scheme:dark)": self = .dark
      case "print", "(prefers-reduced-motion)", "(prefers-reduced-motion:reduce)": self = .others
      default: return nil
      }
    }
  }
}
