import WhorlGeometry

extension SceneColor {
  /// How far the top of `gradient` lies towards white. This is an estimate, since Apple does not publish SwiftUI's.
  private static let gradientLightening: Double = 0.2

  package var isSolid: Bool { light.kind == .solid && dark.kind == .solid }

  /// SwiftUI's `gradient` of a solid colour: from a lighter tint at the top to the colour itself at the bottom.
  package var gradient: SceneColor {
    SceneColor(light: Self.gradient(to: light.stops[0]), dark: Self.gradient(to: dark.stops[0]))
  }

  private static func gradient(to color: Color) -> Style {
    let white = Color(hex: 0xFFFFFF).oklab
    let tint = Color(oklab: color.oklab + (white - color.oklab) * gradientLightening, alpha: color.alpha)
    return Style(.linear, stops: [tint, color], start: Point(0.5, 0), end: Point(0.5, 1))
  }
}
