internal import WhorlSupport

/// A colour or a gradient. The named ones have iOS 18's values, with their dark variants.
public struct Color: Sendable {
  let json: JSON

  private init(json: JSON) { self.json = json }

  /// Any spelling that a scene file takes: `"#32ADE6"`, `"tomato"`, `".systemGroupedBackground"`.
  public init(_ spelling: String) { json = JSON(.string(spelling)) }

  /// In sRGB, with each number from 0 to 1.
  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    self.init("rgb(\(red * 255) \(green * 255) \(blue * 255) / \(opacity))")
  }

  public init(light: Color, dark: Color) { json = .object(["light": .color(light), "dark": .color(dark)]) }

  public static func linearGradient(_ colors: [Color], startPoint: UnitPoint = .top, endPoint: UnitPoint = .bottom)
    -> Color
  {
    gradient("linear", colors, startPoint, endPoint)
  }

  /// - Parameter edge: A point on the outer circle.
  public static func radialGradient(_ colors: [Color], center: UnitPoint = .center, edge: UnitPoint = .trailing)
    -> Color
  {
    gradient("radial", colors, center, edge)
  }

  private static func gradient(_ kind: String, _ colors: [Color], _ start: UnitPoint, _ end: UnitPoint) -> Color {
    Color(json: JSON.object(["start": start.value, "end": end.value]).with(kind, JSON(.array(colors.map(\.json)))))
  }

  public func opacity(_ opacity: Double) -> Color {
    func faded(_ json: JSON) -> JSON {
      if let text: String = json.string { return JSON(.string("\(text).opacity(\(opacity))")) }
      if let items: [JSON] = json.array { return JSON(.array(items.map(faded))) }
      return json.members.map { JSON(.object($0.map { JSON.Member($0.key, faded($0.value)) })) } ?? json
    }
    return Color(json: faded(json))
  }

  public static let primary: Color = Color(".primary")
  public static let secondary: Color = Color(".secondary")
  public static let clear: Color = Color(".clear")
  public static let black: Color = Color(".black")
  public static let white: Color = Color(".white")
  public static let gray: Color = Color(".gray")
  public static let red: Color = Color(".red")
  public static let orange: Color = Color(".orange")
  public static let yellow: Color = Color(".yellow")
  public static let green: Color = Color(".green")
  public static let mint: Color = Color(".mint")
  public static let teal: Color = Color(".teal")
  public static let cyan: Color = Color(".cyan")
  public static let blue: Color = Color(".blue")
  public static let indigo: Color = Color(".indigo")
  public static let purple: Color = Color(".purple")
  public static let pink: Color = Color(".pink")
  public static let brown: Color = Color(".brown")
}
