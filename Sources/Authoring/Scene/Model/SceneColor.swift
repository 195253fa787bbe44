import WhorlGeometry

/// A colour or a gradient, which may differ in the dark appearance.
package struct SceneColor: Hashable, Sendable {
  /// The colour or gradient of one appearance.
  package struct Style: Hashable, Sendable {
    package enum Kind: Sendable { case solid, linear, radial, angular }

    package var kind: Kind
    /// A gradient's colours, evenly spaced. A solid colour has one stop.
    package var stops: [Color]
    /// Where a gradient starts, as a unit point of the shape's frame. That is the centre, unless it is linear.
    package var start: Point
    /// Where a gradient ends, as a unit point of the shape's frame.
    package var end: Point

    package init(_ kind: Kind, stops: [Color], start: Point, end: Point) {
      self.kind = kind
      self.stops = stops
      self.start = start
      self.end = end
    }

    package init(_ color: Color) {
      self.init(.solid, stops: [color], start: .zero, end: .zero)
    }
  }

  package var light: Style
  package var dark: Style
  /// Whether the two appearances come closer in a file that holds both: see `Paint.onAnyPage`.
  var staysLegible: Bool = false

  package init(light: Style, dark: Style) {
    self.light = light
    self.dark = dark
  }

  /// A solid colour. Without `dark`, it is the same in both appearances.
  package init(_ light: Color, dark: Color? = nil) {
    let lightStyle = Style(light)
    self.init(light: lightStyle, dark: dark.map { Style($0) } ?? lightStyle)
  }

  /// The colour with the alpha of every stop multiplied by `factor`.
  package func opacity(_ factor: Double) -> SceneColor {
    mapStops { $0.opacity(factor) }
  }

  /// The colour with this alpha in every stop.
  package func replacingAlpha(with alpha: Double) -> SceneColor {
    mapStops { Color(red: $0.red, green: $0.green, blue: $0.blue, alpha: alpha) }
  }

  private func mapStops(_ transform: (Color) -> Color) -> SceneColor {
    var mapped = self
    mapped.light.stops = light.stops.map(transform)
    mapped.dark.stops = dark.stops.map(transform)
    return mapped
  }
}
