import WhorlGeometry

/// How far a drawing may stick out of a rectangular clip and still count as uncut, as a fraction of the clip's size.
package enum ClipTolerance: Sendable {
  /// The margin is the same all round.
  case ofShorterSide(Double)
  /// The margin is a fraction of the width at the left and right, and of the height at the top and bottom.
  case ofEachSide(Double)
}

extension Path {
  /// A start and five segments: a rectangle may repeat one corner.
  private static let mostPointsOfRectangle: Int = 16

  /// The rectangle that this path outlines, if its sides are upright.
  package var uprightRectangle: Rect? {
    guard contours.count == 1 && contours[0].points.count <= Self.mostPointsOfRectangle else { return nil }

    let box = bounds
    let sides = Contour(points: contours[0].points, isClosed: true).segments.filter { $0.start != $0.end }
    let areUpright = sides.allSatisfy { $0.isLine && ($0.start.x == $0.end.x || $0.start.y == $0.end.y) }
    return sides.count == 4 && areUpright && Set(sides.map(\.start)) == Set(box.corners) ? box : nil
  }

  /// As a clip, this path cuts nothing that lies in the result. Only an upright rectangle has such an area.
  package func uncutArea(tolerance: ClipTolerance) -> Rect? {
    guard let box = uprightRectangle else { return nil }
    switch tolerance {
    case .ofShorterSide(let fraction): return box.outset(by: Point(1, 1) * (min(box.size.x, box.size.y) * fraction))
    case .ofEachSide(let fraction): return box.outset(by: box.size * fraction)
    }
  }
}
