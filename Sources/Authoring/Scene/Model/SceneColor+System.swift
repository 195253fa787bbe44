import WhorlGeometry

extension SceneColor {
  package static let primary: SceneColor = .init(light: 0x000000, dark: 0xFFFFFF)
  package static let clear: SceneColor = .init(.clear)
  static let cyan: SceneColor = .init(light: 0x32ADE6, dark: 0x64D2FF)
  private static let accent: SceneColor = .init(light: 0x007AFF, dark: 0x0A84FF)
  static let gray: SceneColor = .init(light: 0x8E8E93, dark: 0x8E8E93)

  /// Whorl's own colour, which is `primary` unless the page may disagree with the reader's system.
  private static var legible: SceneColor {
    var color = primary
    color.staysLegible = true
    return color
  }

  /// SwiftUI's colours by name, and the backgrounds of UIKit that templates use, with iOS 18's values.
  package static let system: [String: SceneColor] = [
    "primary": primary,
    "clear": clear,
    "legible": legible,
    "cyan": cyan,
    "gray": gray,
    "secondary": SceneColor(light: 0x3C3C43, dark: 0xEBEBF5).opacity(0.6),
    "black": SceneColor(light: 0x000000, dark: 0x000000),
    "white": SceneColor(light: 0xFFFFFF, dark: 0xFFFFFF),
    "red": SceneColor(light: 0xFF3B30, dark: 0xFF453A),
    "orange": SceneColor(light: 0xFF9500, dark: 0xFF9F0A),
    "yellow": SceneColor(light: 0xFFCC00, dark: 0xFFD60A),
    "green": SceneColor(light: 0x34C759, dark: 0x30D158),
    "mint": SceneColor(light: 0x00C7BE, dark: 0x63E6E2),
    "teal": SceneColor(light: 0x30B0C7, dark: 0x40C8E0),
    "blue": SceneColor(light: 0x007AFF, dark: 0x0A84FF),
    "indigo": SceneColor(light: 0x5856D6, dark: 0x5E5CE6),
    "purple": SceneColor(light: 0xAF52DE, dark: 0xBF5AF2),
    "pink": SceneColor(light: 0xFF2D55, dark: 0xFF375F),
    "brown": SceneColor(light: 0xA2845E, dark: 0xAC8E68),
    "accentColor": accent,
    "tint": accent,
    "tertiary": SceneColor(light: 0x3C3C43, dark: 0xEBEBF5).opacity(0.3),
    "quaternary": SceneColor(Color(hex: 0x3C3C43, alpha: 0.18), dark: Color(hex: 0xEBEBF5, alpha: 0.16)),
    "systemBackground": SceneColor(light: 0xFFFFFF, dark: 0x000000),
    "secondarySystemBackground": SceneColor(light: 0xF2F2F7, dark: 0x1C1C1E),
    "systemGroupedBackground": SceneColor(light: 0xF2F2F7, dark: 0x000000),
    "secondarySystemGroupedBackground": SceneColor(light: 0xFFFFFF, dark: 0x1C1C1E),
  ]

  init(light: UInt32, dark: UInt32) {
    self.init(Color(hex: light), dark: Color(hex: dark))
  }
}
