import WhorlGeometry
import WhorlText

/// A property's value.
package enum Value {
  case number(Double)
  case pair(Point)
  /// Top, leading, bottom and trailing.
  case insets(SIMD4<Double>)
  case color(SceneColor)
  /// Text, a word from a fixed list, or an id.
  case text(String)
  case flag(Bool)
  case path(Path)
  case font(Typeface)
  case drawing(Drawing)

  package var number: Double? { if case .number(let value) = self { value } else { nil } }
  package var pair: Point? { if case .pair(let value) = self { value } else { nil } }
  package var color: SceneColor? { if case .color(let value) = self { value } else { nil } }
  package var text: String? { if case .text(let value) = self { value } else { nil } }
  package var flag: Bool? { if case .flag(let value) = self { value } else { nil } }
  package var path: Path? { if case .path(let value) = self { value } else { nil } }
  package var drawing: Drawing? { if case .drawing(let value) = self { value } else { nil } }

  /// The components of a number, a pair or insets.
  package var numbers: [Double]? {
    switch self {
    case .number(let value): [value]
    case .pair(let point): [point.x, point.y]
    case .insets(let sides): [sides[0], sides[1], sides[2], sides[3]]
    default: nil
    }
  }
}

/// A colour or a gradient, which may differ in the dark appearance.
package struct SceneColor: Hashable, Sendable {
  package struct Style: Hashable, Sendable {
    package enum Kind: Sendable { case solid, linear, radial }

    package var kind: Kind = .solid
    /// Evenly spaced; one for a solid colour.
    package var stops: [Color]
    /// Unit points of the shape's frame.
    package var start: Point = .zero
    package var end: Point = .zero

    package init(_ color: Color) { stops = [color] }

    package init(_ kind: Kind, stops: [Color], start: Point, end: Point) {
      (self.kind, self.stops, self.start, self.end) = (kind, stops, start, end)
    }
  }

  package var light: Style
  package var dark: Style

  package init(light: Style, dark: Style) {
    self.light = light
    self.dark = dark
  }

  package init(_ light: Color, dark: Color? = nil) {
    let style: Style = Style(light)
    self.init(light: style, dark: dark.map { Style($0) } ?? style)
  }

  package func opacity(_ factor: Double) -> SceneColor {
    var copy: SceneColor = self
    copy.light.stops = light.stops.map { $0.opacity(factor) }
    copy.dark.stops = dark.stops.map { $0.opacity(factor) }
    return copy
  }
}
