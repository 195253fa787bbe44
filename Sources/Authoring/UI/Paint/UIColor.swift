import WhorlRecording

public typealias NSColor = UIColor
public typealias _ColorLiteralType = UIColor

/// A colour with UIKit's names and initialisers.
public struct UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
  fileprivate let color: Color

  public init(_ color: Color) {
    self.color = color
  }

  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(red: red, green: green, blue: blue, opacity: alpha)
  }

  public init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha)
  }

  public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    color = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
  }

  public init(white: CGFloat, alpha: CGFloat) {
    color = Color(white: white, opacity: alpha)
  }

  public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    color = Color(red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(alpha))
  }

  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor { UIColor(color.opacity(alpha)) }

  /// The colour that has the name of the property which calls this.
  private static func named(_ name: String = #function) -> UIColor { UIColor(Color(.named(.uiKitColor(name)))) }
}

extension Color {
  @_disfavoredOverload public init(_ color: UIColor) { self = color.color }
  public init(uiColor: UIColor) { self = uiColor.color }
  public init(nsColor: NSColor) { self = nsColor.color }
}

extension UIColor {
  public static var systemRed: UIColor { named() }
  public static var systemOrange: UIColor { named() }
  public static var systemYellow: UIColor { named() }
  public static var systemGreen: UIColor { named() }
  public static var systemMint: UIColor { named() }
  public static var systemTeal: UIColor { named() }
  public static var systemCyan: UIColor { named() }
  public static var systemBlue: UIColor { named() }
  public static var systemIndigo: UIColor { named() }
  public static var systemPurple: UIColor { named() }
  public static var systemPink: UIColor { named() }
  public static var systemBrown: UIColor { named() }
  public static var systemGray: UIColor { named() }
  public static var label: UIColor { named() }
  public static var secondaryLabel: UIColor { named() }
  public static var tertiaryLabel: UIColor { named() }
  public static var quaternaryLabel: UIColor { named() }
  public static var tintColor: UIColor { named() }
  public static var black: UIColor { named() }
  public static var white: UIColor { named() }
  public static var clear: UIColor { named() }
  public static var red: UIColor { named() }
  public static var green: UIColor { named() }
  public static var blue: UIColor { named() }
  public static var cyan: UIColor { named() }
  public static var magenta: UIColor { named() }
  public static var yellow: UIColor { named() }
  public static var orange: UIColor { named() }
  public static var purple: UIColor { named() }
  public static var brown: UIColor { named() }
  public static var gray: UIColor { named() }
  public static var darkGray: UIColor { named() }
  public static var lightGray: UIColor { named() }
  public static var darkText: UIColor { named() }
  public static var lightText: UIColor { named() }
  public static var systemGray2: UIColor { named() }
  public static var systemGray3: UIColor { named() }
  public static var systemGray4: UIColor { named() }
  public static var systemGray5: UIColor { named() }
  public static var systemGray6: UIColor { named() }
  public static var placeholderText: UIColor { named() }
  public static var link: UIColor { named() }
  public static var separator: UIColor { named() }
  public static var opaqueSeparator: UIColor { named() }
  public static var systemFill: UIColor { named() }
  public static var secondarySystemFill: UIColor { named() }
  public static var tertiarySystemFill: UIColor { named() }
  public static var quaternarySystemFill: UIColor { named() }
  public static var systemBackground: UIColor { named() }
  public static var secondarySystemBackground: UIColor { named() }
  public static var tertiarySystemBackground: UIColor { named() }
  public static var systemGroupedBackground: UIColor { named() }
  public static var secondarySystemGroupedBackground: UIColor { named() }
  public static var tertiarySystemGroupedBackground: UIColor { named() }
  public static var labelColor: UIColor { named() }
  public static var secondaryLabelColor: UIColor { named() }
  public static var tertiaryLabelColor: UIColor { named() }
  public static var quaternaryLabelColor: UIColor { named() }
  public static var textColor: UIColor { named() }
  public static var controlTextColor: UIColor { named() }
  public static var placeholderTextColor: UIColor { named() }
  public static var linkColor: UIColor { named() }
  public static var separatorColor: UIColor { named() }
  public static var controlAccentColor: UIColor { named() }
  public static var windowBackgroundColor: UIColor { named() }
  public static var controlBackgroundColor: UIColor { named() }
  public static var textBackgroundColor: UIColor { named() }
}
