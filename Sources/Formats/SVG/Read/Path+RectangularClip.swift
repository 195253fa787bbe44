import WhorlGeometry

/// How far a drawing may stick out of a rectangular clip and still count as uncut, as a fraction of the clip's size.
package enum ClipTolerance: Sendable {
  /// The margin is the same all round.
  case ofShorterSide(Double)
  /// The margin is a fraction of the width at the left and right, and of the height at the top and bottom.
  case ofEachSide(Double)
}

extension Path {
  /// As a clip, this path cuts nothing that lies in the result. Only an upright rectangle has such an area.
  package func uncutArea(tolerance: ClipTolerance) -> Rect? {
    guard let box = uprightRectangle else { return nil }
    switch tolerance {
    case .ofShorterSide(let fraction): return box.outset(by: Point(1, 1) * (min(box.size.x, box.size.y) * fraction))
    case .ofEachSide(let fraction): return box.outset(by: box.size * fraction)
    }
  }
}
