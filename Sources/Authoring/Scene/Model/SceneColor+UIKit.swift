import WhorlGeometry

extension SceneColor {
  /// The colour that `UIColor` or `NSColor` has under this name. Both get iOS 18's values.
  package static func uiKit(named name: String) -> SceneColor? {
    uiKitColors[appKitNames[name] ?? name]
  }

  package static var uiKitNames: [String] { Array(uiKitColors.keys) + appKitNames.keys }

  private static let uiKitColors: [String: SceneColor] = {
    var colors = fixedColors.merging(elementColors) { fixed, _ in fixed }
    for (name, swiftUIName) in swiftUINames { colors[name] = system[swiftUIName] }
    return colors
  }()

  /// The colours that SwiftUI has too, with their names there.
  private static let swiftUINames: [String: String] = [
    "systemRed": "red", "systemOrange": "orange", "systemYellow": "yellow", "systemGreen": "green",
    "systemMint": "mint", "systemTeal": "teal", "systemCyan": "cyan", "systemBlue": "blue", "systemIndigo": "indigo",
    "systemPurple": "purple", "systemPink": "pink", "systemBrown": "brown", "systemGray": "gray",
    "label": "primary", "secondaryLabel": "secondary", "tertiaryLabel": "tertiary", "quaternaryLabel": "quaternary",
    "tintColor": "accentColor",
    "black": "black", "white": "white", "clear": "clear",
  ]

  /// The colours that are the same in both appearances. UIKit's `red` is pure, unlike SwiftUI's.
  private static let fixedColors: [String: SceneColor] = [
    "red": SceneColor(Color(red: 1, green: 0, blue: 0)),
    "green": SceneColor(Color(red: 0, green: 1, blue: 0)),
    "blue": SceneColor(Color(red: 0, green: 0, blue: 1)),
    "cyan": SceneColor(Color(red: 0, green: 1, blue: 1)),
    "magenta": SceneColor(Color(red: 1, green: 0, blue: 1)),
    "yellow": SceneColor(Color(red: 1, green: 1, blue: 0)),
    "orange": SceneColor(Color(red: 1, green: 0.5, blue: 0)),
    "purple": SceneColor(Color(red: 0.5, green: 0, blue: 0.5)),
    "brown": SceneColor(Color(red: 0.6, green: 0.4, blue: 0.2)),
    "gray": SceneColor(Color(red: 0.5, green: 0.5, blue: 0.5)),
    "darkGray": SceneColor(Color(hex: 0x555555)),
    "lightGray": SceneColor(Color(hex: 0xAAAAAA)),
    "darkText": SceneColor(.black),
    "lightText": SceneColor(Color(hex: 0xFFFFFF, alpha: 0.6)),
  ]

  /// The greys, and the colours of text, fills and backgrounds.
  private static let elementColors: [String: SceneColor] = [
    "systemGray2": SceneColor(light: 0xAEAEB2, dark: 0x636366),
    "systemGray3": SceneColor(light: 0xC7C7CC, dark: 0x48484A),
    "systemGray4": SceneColor(light: 0xD1D1D6, dark: 0x3A3A3C),
    "systemGray5": SceneColor(light: 0xE5E5EA, dark: 0x2C2C2E),
    "systemGray6": SceneColor(light: 0xF2F2F7, dark: 0x1C1C1E),
    "placeholderText": SceneColor(light: 0x3C3C43, dark: 0xEBEBF5).opacity(0.3),
    "link": SceneColor(light: 0x007AFF, dark: 0x0984FF),
    "separator": SceneColor(Color(hex: 0x3C3C43, alpha: 0.29), dark: Color(hex: 0x545458, alpha: 0.6)),
    "opaqueSeparator": SceneColor(light: 0xC6C6C8, dark: 0x38383A),
    "systemFill": SceneColor(Color(hex: 0x787880, alpha: 0.2), dark: Color(hex: 0x787880, alpha: 0.36)),
    "secondarySystemFill": SceneColor(Color(hex: 0x787880, alpha: 0.16), dark: Color(hex: 0x787880, alpha: 0.32)),
    "tertiarySystemFill": SceneColor(Color(hex: 0x767680, alpha: 0.12), dark: Color(hex: 0x767680, alpha: 0.24)),
    "quaternarySystemFill": SceneColor(Color(hex: 0x747480, alpha: 0.08), dark: Color(hex: 0x767680, alpha: 0.18)),
    "systemBackground": SceneColor(light: 0xFFFFFF, dark: 0x000000),
    "secondarySystemBackground": SceneColor(light: 0xF2F2F7, dark: 0x1C1C1E),
    "tertiarySystemBackground": SceneColor(light: 0xFFFFFF, dark: 0x2C2C2E),
    "systemGroupedBackground": SceneColor(light: 0xF2F2F7, dark: 0x000000),
    "secondarySystemGroupedBackground": SceneColor(light: 0xFFFFFF, dark: 0x1C1C1E),
    "tertiarySystemGroupedBackground": SceneColor(light: 0xF2F2F7, dark: 0x2C2C2E),
  ]

  /// The names that only `NSColor` has, each with the `UIColor` that has the same job.
  private static let appKitNames: [String: String] = [
    "labelColor": "label",
    "secondaryLabelColor": "secondaryLabel",
    "tertiaryLabelColor": "tertiaryLabel",
    "quaternaryLabelColor": "quaternaryLabel",
    "textColor": "label",
    "controlTextColor": "label",
    "placeholderTextColor": "placeholderText",
    "linkColor": "link",
    "separatorColor": "separator",
    "controlAccentColor": "tintColor",
    "windowBackgroundColor": "secondarySystemBackground",
    "controlBackgroundColor": "secondarySystemGroupedBackground",
    "textBackgroundColor": "secondarySystemGroupedBackground",
  ]
}
