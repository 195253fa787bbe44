import WhorlGeometry
import WhorlSignal

/// What a fill or a stroke is painted with, in each appearance.
package struct Paint: Sendable {
  package var light: Brush
  /// Nil where it is the same as `light`.
  package var dark: Brush?

  package init(_ light: Brush, dark: Brush? = nil) {
    self.light = light
    self.dark = dark
  }

  package init(_ color: Color) { self.init(Brush(color)) }

  package subscript(appearance: Appearance) -> Brush { appearance == .dark ? dark ?? light : light }

  package func map(_ change: (Brush) -> Brush) -> Paint { Paint(change(light), dark: dark.map(change)) }
}

/// A colour or a gradient, and its opacity. Channels are sRGB.
package struct Brush: Sendable {
  package enum Ink: Sendable {
    /// Red, green and blue.
    case solid([Signal])
    indirect case gradient(Gradient)
  }

  package var ink: Ink
  package var alpha: Signal

  package init(_ ink: Ink, alpha: Signal = 1) {
    self.ink = ink
    self.alpha = alpha
  }

  package init(_ color: Color) {
    self.init(.solid([Signal(color.red), Signal(color.green), Signal(color.blue)]), alpha: Signal(color.alpha))
  }

  /// The colour of a solid brush whose red, green and blue never change, without its alpha.
  package var fixedColor: Color? {
    guard case .solid(let channels) = ink, let red: Double = channels[0].constant,
      let green: Double = channels[1].constant, let blue: Double = channels[2].constant
    else { return nil }
    return Color(red: red, green: green, blue: blue)
  }

  /// The colour channels, and a gradient's ends.
  var inkSignals: [Signal] {
    switch ink {
    case .solid(let channels): channels
    case .gradient(let gradient):
      gradient.channels + [gradient.start.x, gradient.start.y, gradient.end.x, gradient.end.y]
    }
  }

  package func map(_ change: (Signal) -> Signal) -> Brush {
    switch ink {
    case .solid(let channels): return Brush(.solid(channels.map(change)), alpha: change(alpha))
    case .gradient(var gradient):
      (gradient.start, gradient.end) = (gradient.start.map(change), gradient.end.map(change))
      gradient.channels = gradient.channels.map(change)
      return Brush(.gradient(gradient), alpha: change(alpha))
    }
  }
}

/// Stops blend in sRGB, and the outer ones extend. The ends are in the shape's coordinates.
package struct Gradient: Sendable {
  package var isRadial: Bool
  /// For a radial gradient, the centre.
  package var start: Vector
  /// For a radial gradient, a point on its outer circle.
  package var end: Vector
  /// Never falling, within 0 to 1.
  package var offsets: [Double]
  /// Red, green, blue and alpha for each offset.
  package var channels: [Signal]

  package init(isRadial: Bool, start: Vector, end: Vector, offsets: [Double], channels: [Signal]) {
    (self.isRadial, self.start, self.end, self.offsets, self.channels) = (isRadial, start, end, offsets, channels)
  }
}
