import WhorlGeometry

extension SceneColor {
  package static let primary: SceneColor = pair(0x000000, 0xFFFFFF)
  package static let clear: SceneColor = SceneColor(.clear)
  static let cyan: SceneColor = pair(0x32ADE6, 0x64D2FF)
  static let gray: SceneColor = pair(0x8E8E93, 0x8E8E93)

  /// SwiftUI's and UIKit's colours, with iOS 18's values.
  package static let system: [String: SceneColor] = [
    "primary": primary, "clear": clear, "cyan": cyan, "gray": gray,
    "secondary": pair(0x3C3C43, 0xEBEBF5).opacity(0.6),
    "black": pair(0x000000, 0x000000), "white": pair(0xFFFFFF, 0xFFFFFF),
    "red": pair(0xFF3B30, 0xFF453A), "orange": pair(0xFF9500, 0xFF9F0A), "yellow": pair(0xFFCC00, 0xFFD60A),
    "green": pair(0x34C759, 0x30D158), "mint": pair(0x00C7BE, 0x63E6E2), "teal": pair(0x30B0C7, 0x40C8E0),
    "blue": pair(0x007AFF, 0x0A84FF), "indigo": pair(0x5856D6, 0x5E5CE6), "purple": pair(0xAF52DE, 0xBF5AF2),
    "pink": pair(0xFF2D55, 0xFF375F), "brown": pair(0xA2845E, 0xAC8E68), "accentColor": pair(0x007AFF, 0x0A84FF),
    "systemBackground": pair(0xFFFFFF, 0x000000), "secondarySystemBackground": pair(0xF2F2F7, 0x1C1C1E),
    "systemGroupedBackground": pair(0xF2F2F7, 0x000000), "secondarySystemGroupedBackground": pair(0xFFFFFF, 0x1C1C1E),
  ]

  private static func pair(_ light: UInt32, _ dark: UInt32) -> SceneColor {
    SceneColor(Color(hex: light), dark: Color(hex: dark))
  }
}
