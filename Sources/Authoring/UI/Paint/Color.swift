import WhorlGeometry
import WhorlRecording

typealias ResolvedColor = WhorlGeometry.Color

public struct Color: Hashable, Sendable {
  public enum RGBColorSpace: Sendable { case sRGB, sRGBLinear, displayP3 }

  indirect enum Base: Hashable {
    case fixed(ResolvedColor)
    /// One that the request has under a name.
    case named(Asset, source: SourceLine? = nil)
    case accent
    case mixed(Color, with: Color, amount: Double)
  }

  let base: Base
  private var alpha: Double = 1

  init(_ base: Base) {
    self.base = base
  }

  public init(_ space: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    let own: ColorSpace =
      switch space {
      case .sRGB: .sRGB
      case .sRGBLinear: .linearSRGB
      case .displayP3: .displayP3
      }
    base = .fixed(ResolvedColor(SIMD3(red, green, blue), in: own, alpha: min(max(opacity, 0), 1)))
  }

  public init(_ space: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(space, red: white, green: white, blue: white, opacity: opacity)
  }

  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    base = .fixed(ResolvedColor(hue: 360 * hue, saturation: saturation, brightness: brightness, alpha: opacity))
  }

  public init(_ name: String, bundle: Bundle? = nil, file: String = #filePath, line: Int = #line) {
    base = .named(.color(name), source: SourceLine(file, line))
  }

  public func opacity(_ opacity: Double) -> Color {
    var faded = self
    faded.alpha *= opacity
    return faded
  }

  public func mix(with other: Color, by amount: Double) -> Color { Color(.mixed(self, with: other, amount: amount)) }

  public var gradient: AnyGradient { AnyGradient(color: self) }

  func resolved(in environment: EnvironmentValues) -> ResolvedColor {
    var color = base.resolved(in: environment)
    color.alpha = min(max(color.alpha * alpha, 0), 1)
    return color
  }
}

extension Color.Base {
  /// What a name that the request lacks is drawn in.
  private static let placeholder: ResolvedColor = .init(hex: 0x8E8E93)

  private static func color(named asset: Asset, in environment: EnvironmentValues, source: SourceLine?) -> ResolvedColor
  {
    let stage = Stage.current
    guard let color = stage.request.colors[asset] else {
      stage.journal.report(missing: asset, at: source)
      return placeholder
    }
    guard let other = stage.request.otherColors[asset], other != color else { return color }
    return (environment.colorScheme == .dark) == stage.request.isDark ? color : other
  }

  fileprivate func resolved(in environment: EnvironmentValues) -> ResolvedColor {
    switch self {
    case .fixed(let color):
      return color
    case .named(let asset, let source):
      return Self.color(named: asset, in: environment, source: source)
    case .accent:
      return (environment.accentColor ?? Color(system: "accentColor")).resolved(in: environment)
    case .mixed(let first, let second, let amount):
      let (from, to) = (first.resolved(in: environment), second.resolved(in: environment))
      return ResolvedColor(
        oklab: from.oklab + (to.oklab - from.oklab) * amount, alpha: from.alpha + (to.alpha - from.alpha) * amount)
    }
  }
}

extension Color: View {
  public var body: some View { Rectangle().fill(self) }
}

extension Color: ShapeStyle {
  public func _paint(in environment: EnvironmentValues) -> _Paint { Paint(resolved(in: environment)) }
}
