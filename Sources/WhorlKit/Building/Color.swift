internal import WhorlSupport

/// A colour or a gradient. The named ones have iOS 18's values, with their dark variants.
public struct Color: Sendable {
  /// A space in which red, green and blue name a colour. Outputs are in sRGB, so a colour outside that is clamped.
  public enum RGBColorSpace: Sendable {
    /// The space of CSS's `rgb()`.
    case sRGB
    /// sRGB's red, green and blue, in proportion to their light.
    case sRGBLinear
    /// The wider space of Apple's screens.
    case displayP3
  }

  /// The colour as a scene file holds it.
  let json: JSON

  private init(json: JSON) {
    self.json = json
  }

  /// Any spelling that a scene file takes: `"#32ADE6"`, `"tomato"`, `".systemGroupedBackground"`.
  public init(_ spelling: String) {
    json = JSON(.string(spelling))
  }

  /// A colour in sRGB, with each number from 0 to 1.
  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    self.init("rgb(\(red * 255) \(green * 255) \(blue * 255) / \(opacity))")
  }

  /// A colour in that space, with each number from 0 to 1.
  public init(_ colorSpace: RGBColorSpace, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    self.init("Color(.\(colorSpace), red: \(red), green: \(green), blue: \(blue), opacity: \(opacity))")
  }

  /// A grey, from 0 for black to 1 for white.
  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  /// A colour in sRGB, with each number from 0 to 1. The hue goes once round, from red through green and blue.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    self.init("Color(hue: \(hue), saturation: \(saturation), brightness: \(brightness), opacity: \(opacity))")
  }

  /// A colour that differs between the light and the dark appearance.
  public init(light: Color, dark: Color) {
    json = .object(["light": .color(light), "dark": .color(dark)])
  }

  /// A gradient through 2 to 32 evenly spaced colours, between two points of the shape's frame.
  public static func linearGradient(
    _ colors: [Color], startPoint: UnitPoint = .top, endPoint: UnitPoint = .bottom
  ) -> Color {
    gradient("linear", through: colors, from: startPoint, to: endPoint)
  }

  /// A gradient through 2 to 32 evenly spaced colours, from `center` out to the circle that passes through `edge`.
  public static func radialGradient(
    _ colors: [Color], center: UnitPoint = .center, edge: UnitPoint = .trailing
  ) -> Color {
    gradient("radial", through: colors, from: center, to: edge)
  }

  /// A gradient through 2 to 32 evenly spaced colours, once round `center`, clockwise from the ray through `start`.
  public static func angularGradient(
    _ colors: [Color], center: UnitPoint = .center, start: UnitPoint = .trailing
  ) -> Color {
    gradient("angular", through: colors, from: center, to: start)
  }

  /// The colour, or each colour of a gradient, with its opacity multiplied by a number from 0 to 1.
  public func opacity(_ opacity: Double) -> Color {
    appending(".opacity(\(opacity))")
  }

  /// A gradient from a lighter tint of a plain colour at the top to the colour itself. The tint is an estimate of
  /// SwiftUI's.
  public var gradient: Color { appending(".gradient") }

  /// The colour with a modifier after each spelling in it.
  private func appending(_ modifier: String) -> Color {
    func modified(_ json: JSON) -> JSON {
      switch json.value {
      case .string(let spelling): JSON(.string(spelling + modifier))
      case .array(let items): .list(items.map(modified))
      case .object(let members): JSON(.object(members.map { JSON.Member($0.key, modified($0.value)) }))
      default: json
      }
    }
    return Color(json: modified(json))
  }

  private static func gradient(
    _ shape: String, through colors: [Color], from start: UnitPoint, to end: UnitPoint
  ) -> Color {
    let ends = JSON.object(["start": start.value, "end": end.value])
    return Color(json: ends.with(shape, .list(colors.map(\.json))))
  }
}

extension Color {
  /// The colour of text: black, or white in the dark appearance.
  public static let primary: Color = .init(".primary")
  /// The colour of less important text.
  public static let secondary: Color = .init(".secondary")
  /// No colour at all.
  public static let clear: Color = .init(".clear")
  /// Black, in both appearances.
  public static let black: Color = .init(".black")
  /// White, in both appearances.
  public static let white: Color = .init(".white")
  /// The system's grey.
  public static let gray: Color = .init(".gray")
  /// The system's red.
  public static let red: Color = .init(".red")
  /// The system's orange.
  public static let orange: Color = .init(".orange")
  /// The system's yellow.
  public static let yellow: Color = .init(".yellow")
  /// The system's green.
  public static let green: Color = .init(".green")
  /// The system's mint.
  public static let mint: Color = .init(".mint")
  /// The system's teal.
  public static let teal: Color = .init(".teal")
  /// The system's cyan.
  public static let cyan: Color = .init(".cyan")
  /// The system's blue.
  public static let blue: Color = .init(".blue")
  /// The system's indigo.
  public static let indigo: Color = .init(".indigo")
  /// The system's purple.
  public static let purple: Color = .init(".purple")
  /// The system's pink.
  public static let pink: Color = .init(".pink")
  /// The system's brown.
  public static let brown: Color = .init(".brown")
}
