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
}
