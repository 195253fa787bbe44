import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Keyer {
  /// Moving a gradient's end by this part of its length changes no channel by more than a small part of a level.
  private static let gradientEndPart: Double = 2e-4
  private static let leastGradientEndTolerance: Double = 1e-7

  /// Keys the light appearance. Lowering has left nothing for the dark one but a constant colour.
  mutating func keyed(_ paint: Paint, within remaining: RemainingTolerance) throws(Diagnostic) -> KeyedPaint {
    let brush = paint.light
    let tolerance = trackMaker.colorTolerance(within: remaining)
    let isAlphaInColor = trackMaker.encoding.colors == .fractionsWithAlpha

    let ink: KeyedPaint.Ink
    switch brush.ink {
    case .solid(let color):
      let channels = isAlphaInColor ? color.channels + [brush.alpha] : color.channels
      let dark = paint.dark?.fixedColor
      ink = .solid(
        try trackMaker.colorTrack(channels, tolerance: tolerance), dark: dark == brush.fixedColor ? nil : dark)
    case .gradient(let gradient):
      ink = .gradient(try keyed(gradient, colorTolerance: tolerance))
    }

    guard !isAlphaInColor else { return KeyedPaint(ink) }
    let opacity = try opacityTrack(brush.alpha, fadeCount: brush.alpha.isAnimated ? 1 : 0, within: remaining)
    return KeyedPaint(ink, opacity: opacity)
  }

  private mutating func keyed(_ gradient: Gradient, colorTolerance: Double) throws(Diagnostic) -> KeyedGradient {
    let channels = gradient.stops.flatMap { $0.color.channels + [$0.alpha] }
    let colors = try gradientStops.track(for: channels, tolerance: colorTolerance, madeBy: trackMaker)

    let length = (gradient.end - gradient.start).length
    let tolerance = max(length.peak * Keyer.gradientEndPart, Keyer.leastGradientEndTolerance)
    let start = try trackMaker.track(gradient.start.components, tolerance: tolerance, norm: .euclidean)
    let end = try trackMaker.track(gradient.end.components, tolerance: tolerance, norm: .euclidean)

    var highlight: KeyedGradient.Highlight?
    if case .highlighted(let place) = gradient.kind {
      let point = place.point(from: gradient.start, to: gradient.end)
      highlight = .init(
        place: place, point: try trackMaker.track(point.components, tolerance: tolerance, norm: .euclidean))
    }

    let kind: KeyedGradient.Kind =
      switch gradient.kind {
      case .linear: .linear
      case .angular: .angular
      case .radial, .highlighted: .radial(radius: try trackMaker.track([length], tolerance: tolerance))
      }
    let offsets = gradient.stops.map { $0.offset.rounded(decimals: KeyedGradient.offsetDecimals) }
    return KeyedGradient(kind: kind, start: start, end: end, highlight: highlight, offsets: offsets, colors: colors)
  }
}

/// The tracks of the last few gradients' stops. Stops are costly to fit, and a flower's petals all have the same ones.
struct StopsCache {
  /// Enough for a fill and a stroke in both appearances.
  private static let capacity: Int = 4

  private var recent: [(channels: [Signal], track: Track)] = []

  mutating func track(for channels: [Signal], tolerance: Double, madeBy maker: TrackMaker) throws(Diagnostic) -> Track {
    if let known = recent.first(where: { $0.track.error <= tolerance && $0.channels == channels }) {
      return known.track
    }
    let track = try maker.colorTrack(channels, tolerance: tolerance)
    recent = recent.suffix(StopsCache.capacity - 1) + [(channels, track)]
    return track
  }
}
