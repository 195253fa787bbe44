import WhorlGeometry

/// A colour of imported artwork, which `light-dark()` can make differ between the two appearances.
package struct ArtworkColor: Equatable, Sendable {
  static let black: ArtworkColor = .init(.black)

  package let light: Color
  package let dark: Color

  /// Without `dark`, the colour is the same in both appearances.
  package init(_ light: Color, dark: Color? = nil) {
    self.light = light
    self.dark = dark ?? light
  }

  /// The colour with its alpha multiplied by `factor`.
  func opacity(_ factor: Double) -> ArtworkColor {
    ArtworkColor(light.opacity(factor), dark: dark.opacity(factor))
  }
}
