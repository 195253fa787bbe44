import WhorlRecording

extension Color {
  public static let red: Color = .init(system: "red")
  public static let orange: Color = .init(system: "orange")
  public static let yellow: Color = .init(system: "yellow")
  public static let green: Color = .init(system: "green")
  public static let mint: Color = .init(system: "mint")
  public static let teal: Color = .init(system: "teal")
  public static let cyan: Color = .init(system: "cyan")
  public static let blue: Color = .init(system: "blue")
  public static let indigo: Color = .init(system: "indigo")
  public static let purple: Color = .init(system: "purple")
  public static let pink: Color = .init(system: "pink")
  public static let brown: Color = .init(system: "brown")
  public static let gray: Color = .init(system: "gray")
  public static let primary: Color = .init(system: "primary")
  public static let secondary: Color = .init(system: "secondary")
  public static let white: Color = .init(white: 1)
  public static let black: Color = .init(white: 0)
  public static let clear: Color = .init(white: 0, opacity: 0)
  public static let accentColor: Color = .init(.accent)

  init(system name: String) { self.init(.named(.systemColor(name))) }
}

extension ShapeStyle where Self == Color {
  public static var red: Color { Color.red }
  public static var orange: Color { Color.orange }
  public static var yellow: Color { Color.yellow }
  public static var green: Color { Color.green }
  public static var mint: Color { Color.mint }
  public static var teal: Color { Color.teal }
  public static var cyan: Color { Color.cyan }
  public static var blue: Color { Color.blue }
  public static var indigo: Color { Color.indigo }
  public static var purple: Color { Color.purple }
  public static var pink: Color { Color.pink }
  public static var brown: Color { Color.brown }
  public static var gray: Color { Color.gray }
  public static var white: Color { Color.white }
  public static var black: Color { Color.black }
  public static var clear: Color { Color.clear }
}
