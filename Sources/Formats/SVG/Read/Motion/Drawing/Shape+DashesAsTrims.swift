import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal

extension Shape {
  /// Authors round a line's length, so the next dash may peep in by this part of it and still count as unseen.
  private static let peepTolerance: Double = 1e-4
  /// Each contour becomes a shape of its own, so there may be only so many.
  private static let mostTrimmedContours: Int = 32

  /// Shapes that draw this one with trims, if no contour ever shows more than one dash. Players agree on trims, and
  /// differ on dashes.
  var withDashesAsTrims: [Shape]? {
    guard let stroke, let dashes, dashes.lengths.count == 2 else { return nil }
    // A dash of no length still shows its caps, which an empty trim does not.
    guard style.cap == .butt || dashes.lengths[0].range.lowerBound > 0 else { return nil }

    guard case .path(let path) = outline, path.contours.count > 1 else {
      let hasOneContour = outline.isEllipse || outline.isRect || outline.path(at: 0).contours.count == 1
      return hasOneContour && !outline.changesStructure ? trimmed(as: dashes).map { [$0] } : nil
    }

    // Dashes start again on each contour. Separate strokes look like one only while nothing shows through them.
    let isOpaque = [stroke.light, stroke[.dark]].allSatisfy { $0.alpha == 1 && $0.fixedColor != nil }
    guard isOpaque && path.contours.count <= Self.mostTrimmedContours else { return nil }

    let strokes = path.contours.compactMap { contour in
      var part = self
      part.fill = nil
      part.outline = .path(Path(contours: [contour]))
      return part.trimmed(as: dashes)
    }
    return strokes.count == path.contours.count ? (halves.map { [$0.filled] } ?? []) + strokes : nil
  }

  /// For an outline of one contour: the shape with a trim in place of the one dash that shows.
  private func trimmed(as dashes: Dashes) -> Shape? {
    guard let length = outline.length.constant, length > Vector.leastSize else { return nil }
    let dash = dashes.lengths[0]
    let gap = dashes.lengths[1]
    let margin = length * Self.peepTolerance

    // This is where the first dash ends that does not end before the contour's start.
    var end = dash - dashes.offset
    if let period = (dash + gap).constant, period > Vector.leastSize,
      end.range.lowerBound < -margin || end.range.upperBound > period + margin
    {
      guard end.peak / period <= Shape.mostTrimLaps else { return nil }
      end = end.scaled(by: 1 / period).fractionalPart.scaled(by: period)
    }

    let start = end - dash
    let showsEarlierDash = (start - gap).range.upperBound > margin
    let showsLaterDash = (end + gap).range.lowerBound < length - margin
    guard !showsEarlierDash && !showsLaterDash else { return nil }

    var shape = self
    shape.dashes = nil
    shape.trimStart = start.scaled(by: 1 / length).clamped(to: 0, 1)
    shape.trimEnd = end.scaled(by: 1 / length).clamped(to: 0, 1)
    return shape
  }
}

extension Outline {
  fileprivate var changesStructure: Bool {
    switch self {
    case .ellipse, .rect, .path: false
    case .choice, .morph: true
    }
  }
}
