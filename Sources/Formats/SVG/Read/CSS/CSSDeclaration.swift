import WhorlGeometry

/// One `name: value` of CSS, or an attribute, which the cascade treats as the weakest kind of declaration.
struct CSSDeclaration {
  let name: XMLText
  var value: XMLText
  var isImportant: Bool = false
  var isAttribute: Bool = false
  /// Whether it sets a colour only for viewers in dark mode.
  var isForDarkMode: Bool = false

  /// Whether the element no longer takes the property from its parent.
  var replacesInherited: Bool { !isForDarkMode && !value.matchesIgnoringCase(oneOf: ["inherit", "unset"]) }
}

extension CSSDeclaration {
  /// The declarations of a rule's block or of a `style` attribute. The text must have no comments.
  static func list(in text: XMLText) -> [CSSDeclaration] {
    text.splitOutsideBrackets(at: ";").compactMap { item in
      guard let (head, rest) = item.cut(at: ":") else { return nil }
      // Only a variable's name keeps its letter case.
      let name = head.hasPrefix("--") ? head.trimmed : head.trimmed.lowercased
      if let (value, priority) = rest.cut(at: "!"), priority.trimmed.matchesIgnoringCase("important") {
        return CSSDeclaration(name: name, value: value.trimmed, isImportant: true)
      }
      return CSSDeclaration(name: name, value: rest.trimmed)
    }
  }

  /// For a declaration that could not be read: whether browsers are known to ignore it too, so that nothing is lost.
  var isIgnoredByBrowsers: Bool {
    switch name {
    case "opacity", "fill-opacity", "stroke-opacity", "stop-opacity": SVGLength(value) != nil
    case "transform", "gradientTransform": Transform(svg: value) != nil
    case "visibility": !value.contains(text: "(")
    default: false
    }
  }
}
