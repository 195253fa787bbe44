import WhorlGeometry

/// The value of `color-scheme`: the appearances that an element allows, among which `light-dark()` chooses.
enum ColorScheme {
  case light, dark, both

  /// As in browsers, an element that names neither appearance is light.
  init(_ text: XMLText) {
    let words = text.lowercased.words
    if words.contains(where: { $0 == "dark" }) {
      self = words.contains { $0 == "light" } ? .both : .dark
    } else {
      self = .light
    }
  }
}

extension ArtworkColor {
  /// Reads a CSS colour, or a pair of them in `light-dark()`.
  init?(css text: XMLText, scheme: ColorScheme) {
    guard let arguments = text.arguments(ofFunction: "light-dark") else {
      guard let color = Color(css: text.string) else { return nil }
      self.init(color)
      return
    }

    let (first, second) = arguments.cutOutsideBrackets(at: ",")
    guard let second, let light = Color(css: first.trimmed.string), let dark = Color(css: second.trimmed.string) else {
      return nil
    }
    self.init(scheme == .dark ? dark : light, dark: scheme == .light ? light : dark)
  }
}
