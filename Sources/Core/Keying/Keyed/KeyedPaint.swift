import WhorlComposition
import WhorlGeometry

/// A paint as keys.
package struct KeyedPaint: Sendable {
  package indirect enum Ink: Sendable {
    /// Red, green and blue, then alpha if the format keeps it there. `dark` replaces a constant colour in the dark
    /// appearance.
    case solid(Track, dark: Color?)
    case gradient(KeyedGradient)
  }

  package var ink: Ink
  /// Alpha, if the format keeps it apart from the colour.
  package var opacity: Track?

  package init(_ ink: Ink, opacity: Track? = nil) {
    self.ink = ink
    self.opacity = opacity
  }

  package var gradient: KeyedGradient? {
    guard case .gradient(let gradient) = ink else { return nil }
    return gradient
  }

  /// The track of the one colour, or of all the stops' colours.
  package var colors: Track {
    switch ink {
    case .solid(let color, _): color
    case .gradient(let gradient): gradient.colors
    }
  }

  mutating func replaceGradientEnds(by transform: (Track) -> Track) {
    guard var gradient else { return }
    gradient.start = transform(gradient.start)
    gradient.end = transform(gradient.end)
    ink = .gradient(gradient)
  }
}

package struct KeyedGradient: Sendable {
  package enum Kind: Sendable {
    case linear
    /// The radius is the distance from the start to the end, for formats that need it so.
    case radial(radius: Track)
    /// Only in a format whose plan does not turn it into wedges.
    case angular
  }

  /// A radial gradient's highlight, both as the model has it and as a point.
  package struct Highlight: Sendable {
    package let place: Gradient.Highlight
    package let point: Track
  }

  package static let highlightDecimals: Int = 4
  package static let offsetDecimals: Int = 5
  package static let channelsPerStop: Int = 4

  package let kind: Kind
  package var start: Track
  package var end: Track
  package var highlight: Highlight?
  package let offsets: [Double]
  /// Red, green, blue and alpha for each offset in turn. They are one track, since Lottie gives them one easing.
  package let colors: Track

  package var isRadial: Bool {
    if case .radial = kind { true } else { false }
  }

  /// Where a stop's red, green and blue lie among the components of `colors`.
  package static func rgbComponents(ofStop stop: Int) -> Range<Int> {
    stop * channelsPerStop..<alphaComponent(ofStop: stop)
  }

  package static func alphaComponent(ofStop stop: Int) -> Int { stop * channelsPerStop + 3 }
}
