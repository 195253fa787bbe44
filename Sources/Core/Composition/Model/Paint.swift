import WhorlGeometry
import WhorlSignal

/// What a fill or a stroke is painted with, in each appearance.
package struct Paint: Animated, Equatable, Sendable {
  package var light: Brush
  /// Nil where the dark appearance is the same as the light one.
  package var dark: Brush?
  /// Whether a file that holds both appearances shows `onAnyPage` instead.
  package var staysLegible: Bool

  /// How far each colour moves towards the other one. Black and white become greys whose contrast is at least 3 to 1
  /// both on white and on a dark page.
  private static let concessions: (light: Double, dark: Double) = (light: 0.4, dark: 0.42)

  package init(_ light: Brush, dark: Brush? = nil, staysLegible: Bool = false) {
    self.light = light
    self.dark = dark
    self.staysLegible = staysLegible
  }

  package init(_ color: Color) { self.init(Brush(color)) }

  package subscript(appearance: Appearance) -> Brush {
    switch appearance {
    case .light: light
    case .dark: dark ?? light
    }
  }

  /// The paint for a file that follows the reader's system, and so cannot know the colour of the page around it.
  package var onAnyPage: Paint {
    guard staysLegible, let dark, case .solid(let inLight) = light.ink, case .solid(let inDark) = dark.ink else {
      return self
    }
    return Paint(
      Brush(.solid(inLight.mixed(with: inDark, by: Self.concessions.light)), alpha: light.alpha),
      dark: Brush(.solid(inDark.mixed(with: inLight, by: Self.concessions.dark)), alpha: dark.alpha))
  }

  /// The paint with its alpha multiplied by `factor`.
  package func faded(by factor: Signal) -> Paint {
    mapBrushes { Brush($0.ink, alpha: $0.alpha * factor) }
  }

  package func mapBrushes(_ transform: (Brush) -> Brush) -> Paint {
    Paint(transform(light), dark: dark.map(transform), staysLegible: staysLegible)
  }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Paint {
    mapBrushes { $0.mapSignals(transform) }
  }
}

/// A colour or a gradient, and its opacity.
package struct Brush: Animated, Equatable, Sendable {
  /// An ink is boxed, because shapes are copied often and each holds up to four.
  package indirect enum Ink: Equatable, Sendable {
    case solid(RGB)
    case gradient(Gradient)
  }

  package var ink: Ink
  package var alpha: Signal

  package init(_ ink: Ink, alpha: Signal = 1) {
    self.ink = ink
    self.alpha = alpha
  }

  package init(_ color: Color) { self.init(.solid(RGB(color)), alpha: Signal(color.alpha)) }

  /// The colour without its alpha, if the brush is solid and its red, green and blue never change.
  package var fixedColor: Color? {
    guard case .solid(let color) = ink else { return nil }
    return color.constant
  }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Brush {
    switch ink {
    case .solid(let color): Brush(.solid(color.mapSignals(transform)), alpha: transform(alpha))
    case .gradient(let gradient): Brush(.gradient(gradient.mapSignals(transform)), alpha: transform(alpha))
    }
  }
}

/// An sRGB colour without alpha that may change. Channels run from 0 to 1.
package struct RGB: Animated, Equatable, Sendable {
  package var red: Signal
  package var green: Signal
  package var blue: Signal

  package init(red: Signal, green: Signal, blue: Signal) {
    self.red = red
    self.green = green
    self.blue = blue
  }

  /// Takes the colour's channels, and leaves out its alpha.
  package init(_ color: Color) {
    self.init(red: Signal(color.red), green: Signal(color.green), blue: Signal(color.blue))
  }

  /// `channel` is asked for 0, 1 and 2, which are red, green and blue.
  package init(channel: (Int) -> Signal) {
    self.init(red: channel(0), green: channel(1), blue: channel(2))
  }

  package var channels: [Signal] { [red, green, blue] }

  /// The colour, if it never changes.
  package var constant: Color? {
    red.isAnimated || green.isAnimated || blue.isAnimated ? nil : value(at: 0)
  }

  package func value(at time: Double) -> Color {
    Color(red: red.value(at: time), green: green.value(at: time), blue: blue.value(at: time))
  }

  package func mixed(with other: RGB, by amount: Double) -> RGB {
    RGB { channels[$0].mixed(with: other.channels[$0], by: Signal(amount)) }
  }

  package func mapSignals(_ transform: (Signal) -> Signal) -> RGB {
    RGB(red: transform(red), green: transform(green), blue: transform(blue))
  }
}
