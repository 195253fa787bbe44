import WhorlRecording

public protocol ShapeStyle: Sendable {
  func _paint(in environment: EnvironmentValues) -> _Paint
}

extension ShapeStyle {
  func paint(in environment: EnvironmentValues) -> Paint { _paint(in: environment) }

  @_disfavoredOverload
  public func opacity(_ opacity: Double) -> some ShapeStyle {
    AnyShapeStyle { paint(in: $0).faded(by: opacity) }
  }

  public var secondary: some ShapeStyle { opacity(HierarchicalShapeStyle.secondary.strength) }
  public var tertiary: some ShapeStyle { opacity(HierarchicalShapeStyle.tertiary.strength) }
  public var quaternary: some ShapeStyle { opacity(HierarchicalShapeStyle.quaternary.strength) }
}

public struct AnyShapeStyle: ShapeStyle, @unchecked Sendable {
  private let makePaint: (EnvironmentValues) -> Paint

  public init(_ style: some ShapeStyle) {
    makePaint = style.paint
  }

  init(makePaint: @escaping (EnvironmentValues) -> Paint) {
    self.makePaint = makePaint
  }

  public func _paint(in environment: EnvironmentValues) -> _Paint { makePaint(environment) }
}

public typealias ForegroundStyle = HierarchicalShapeStyle

/// The foreground style, or a fainter level of it.
public struct HierarchicalShapeStyle: ShapeStyle {
  /// The system's colour for this level, and how much of a chosen foreground it keeps.
  private let systemName: String
  fileprivate let strength: Double

  public init() { self.init("primary", opacity: 1) }

  fileprivate init(_ systemName: String, opacity: Double) {
    self.systemName = systemName
    strength = opacity
  }

  public func _paint(in environment: EnvironmentValues) -> _Paint {
    environment.foreground?.paint(in: environment).faded(by: strength)
      ?? Color(system: systemName).paint(in: environment)
  }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var foreground: Self { Self() }
  public static var primary: Self { Self() }
  public static var secondary: Self { Self("secondary", opacity: 0.5) }
  public static var tertiary: Self { Self("tertiary", opacity: 0.25) }
  public static var quaternary: Self { Self("quaternary", opacity: 0.18) }
}

extension ShapeStyle where Self == AnyShapeStyle {
  public static var tint: Self { Self(Color.accentColor) }
  public static var background: Self { Self(Color(.systemBackground)) }
}

/// A material blurs what is behind it, which no format can. It is drawn as a veil of the background's colour.
public struct Material: ShapeStyle {
  public static let ultraThin: Material = .init(opacity: 0.45)
  public static let thin: Material = .init(opacity: 0.6)
  public static let regular: Material = .init(opacity: 0.75)
  public static let thick: Material = .init(opacity: 0.85)
  public static let ultraThick: Material = .init(opacity: 0.95)

  fileprivate let opacity: Double

  public func _paint(in environment: EnvironmentValues) -> _Paint {
    Gap.replaced("a material", by: "a veil without a blur").report(at: nil)
    return Color(.secondarySystemBackground).opacity(opacity).paint(in: environment)
  }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
}

extension EnvironmentValues {
  private enum Foreground {}
  private enum Accent {}

  /// Nil is the system's.
  var foreground: AnyShapeStyle? {
    get { self[type: Foreground.self] }
    set { self[type: Foreground.self] = newValue }
  }

  var accentColor: Color? {
    get { self[type: Accent.self] }
    set { self[type: Accent.self] = newValue }
  }
}

extension View {
  public func foregroundStyle(_ style: some ShapeStyle) -> some View {
    changingEnvironment { $0.setForeground(style) }
  }

  /// The later styles are for the layers of symbols, which are drawn in one colour.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
    foregroundStyle(primary)
  }

  public func foregroundColor(_ color: Color?) -> some View {
    changingEnvironment { $0.foreground = color.map(AnyShapeStyle.init) }
  }

  public func tint(_ color: Color?) -> some View {
    changingEnvironment { environment in
      environment.accentColor = color.map { Color(.fixed($0.resolved(in: environment))) }
    }
  }

  public func accentColor(_ color: Color?) -> some View { tint(color) }
}

extension EnvironmentValues {
  /// A style such as `.secondary` refers to the foreground that it replaces.
  mutating func setForeground(_ style: some ShapeStyle) {
    let outer = foreground
    foreground = AnyShapeStyle { environment in
      var environment = environment
      environment.foreground = outer
      return style.paint(in: environment)
    }
  }
}
