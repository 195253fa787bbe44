import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Keyer {
  /// A path's points may be rounded by this part of the tolerance that reaches its shape.
  private static let pathPart: Double = 0.7
  /// Rounding a path also changes its length, which moves a dash or a trim along it. This is an estimate of how many
  /// times further than any point.
  private static let slidePerPointError: Double = 8
  /// Any tolerance under a half keeps the index of a choice whole.
  private static let choiceTolerance: Double = 0.01

  /// `tracks` holds the properties that move points, which are fitted already.
  mutating func keyed(
    _ shape: Shape, tracks: Tracks, bounds: Rect, within remaining: inout RemainingTolerance
  ) throws(Diagnostic) -> KeyedShape {
    var result = KeyedShape(try outline(of: shape, tracks: tracks, within: &remaining))
    result.blend = shape.blend
    result.bounds = bounds

    if let fill = shape.fill {
      result.fill = KeyedFill(paint: try keyed(fill, within: remaining), rule: shape.fillRule)
    }
    if let stroke = shape.stroke {
      result.stroke = KeyedStroke(
        paint: try keyed(stroke, within: remaining), width: tracks[.lineWidth]?.unless(1),
        cap: shape.style.cap, join: shape.style.join, miterLimit: shape.style.miterLimit,
        trimStart: tracks[.trimStart]?.unless(0), trimEnd: tracks[.trimEnd]?.unless(1),
        trimOffset: tracks[.trimOffset]?.unless(0), dashes: tracks[.dashes], dashOffset: tracks[.dashOffset]?.unless(0))
    }
    if shape.blur.constant != 0 { result.blur = try blurTrack(shape.blur, within: remaining).unless(0) }
    return result
  }

  private mutating func outline(
    of shape: Shape, tracks: Tracks, within remaining: inout RemainingTolerance
  ) throws(Diagnostic) -> KeyedShape.Outline {
    if let size = tracks[.size] {
      return shape.outline.isEllipse
        ? .ellipse(size: size) : .rect(size: size, cornerRadius: tracks[.cornerRadius]?.unless(0))
    }

    let slide = tracks[.dashes] != nil || shape.isTrimmed ? Keyer.slidePerPointError : 1
    let tolerance = remaining.pixels * Keyer.pathPart / remaining.pixelsPerUnit / slide
    let rounded: (track: PathTrack, error: Double)
    if case .choice(let choices, let index) = shape.outline {
      let indices = try trackMaker.track([index], tolerance: Keyer.choiceTolerance)
      rounded = pathTrack(following: indices, tolerance: tolerance) { choices[Int($0[0])] }
    } else if case .morph(let morph) = shape.outline, let weights = tracks[.weights] {
      rounded = pathTrack(following: weights, tolerance: tolerance, draw: morph.path(for:))
    } else {
      let added = paths.add(still: shape.outline.path(at: 0), tolerance: tolerance)
      rounded = (PathTrack(constant: added.index), added.error)
    }

    remaining.pixels -= rounded.error * remaining.pixelsPerUnit * slide
    return .path(rounded.track)
  }

  /// A track with the path that `draw` makes for each value of `source`, and the furthest that rounding moved a point.
  private mutating func pathTrack(
    following source: Track, tolerance: Double, draw: ([Double]) -> Path
  ) -> (track: PathTrack, error: Double) {
    var worstError = 0.0
    var known: [[Double]: Int] = [:]
    let track = PathTrack(following: source) { value in
      if let index = known[value] { return index }
      let added = paths.add(draw(value), tolerance: tolerance)
      known[value] = added.index
      worstError = max(worstError, added.error)
      return added.index
    }
    return (track, worstError)
  }
}
