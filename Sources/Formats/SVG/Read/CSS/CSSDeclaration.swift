/// One `name: value` of CSS, or an attribute, which the cascade treats as the weakest kind of declaration.
struct CSSDeclaration {
  let name: XMLText
  var value: XMLText
  var isImportant: Bool = false
  var isAttribute: Bool = false
}

extension CSSDeclaration {
  /// The declarations of a rule's block or of a `style` attribute. The text must have no comments.
  static func list(in text: XMLText) -> [CSSDeclaration] {
    text.splitOutsideBrackets(at: ";").compactMap { item in
      guard let (name, rest) = item.cut(at: ":") else { return nil }
      if let (value, priority) = rest.cut(at: "!"), priority.trimmed == "important" {
        return CSSDeclaration(name: name.trimmed, value: value.trimmed, isImportant: true)
      }
      return CSSDeclaration(name: name.trimmed, value: rest.trimmed)
    }
  }
}
