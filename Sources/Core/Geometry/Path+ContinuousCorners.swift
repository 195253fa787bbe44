/// Apple's continuous corner, whose curvature eases in along both edges. It is three cubics.
///
/// The figures are those that others have read from SwiftUI's paths, as distances from the sharp corner in radii.
package enum ContinuousCorner {
  /// With room enough, a corner starts this much further along an edge than a circular one.
  package static let extraLength: Double = 0.528665

  /// Along an edge: where the corner starts, and the two handles of the cubic that leaves the edge.
  fileprivate static let withoutRoom: SIMD3<Double> = .init(1, 0.96, 0.82)
  fileprivate static let withRoom: SIMD3<Double> = .init(1 + extraLength, 1.08849, 0.868407)
  /// The first end and the first handle of the middle cubic, along the edge and away from it. The others mirror them.
  fileprivate static let joint: Point = .init(0.631494, 0.0749114)
  fileprivate static let handle: Point = .init(0.372824, 0.16906)
}

extension Path {
  /// A rectangle around the origin with continuous corners, which runs clockwise from the middle of its right edge.
  /// It always has one structure and is linear in its arguments.
  /// - Parameter easing: For the level edges and the upright ones: from 0, where a corner takes only its radius of the
  ///   edge, to `radius`, where it has all the room that it needs.
  package static func continuousRectangle(size: Point, radius: Double, easing: Point) -> Path {
    var contour = Contour(points: [Point(size.x / 2, 0)], isClosed: true)

    func distances(along direction: Point) -> SIMD3<Double> {
      let eased = direction.x == 0 ? easing.y : easing.x
      return ContinuousCorner.withoutRoom * (radius - eased) + ContinuousCorner.withRoom * eased
    }

    // Each round adds one edge and the corner at its end. `outward` points out of that edge, and `onward` along it.
    var outward = Point(1, 0)
    for _ in 0..<4 {
      let onward = outward.perpendicular
      let corner = Point((outward.x + onward.x) * size.x / 2, (outward.y + onward.y) * size.y / 2)
      func point(back: Double, inward: Double) -> Point { corner - onward * back - outward * inward }

      let before = distances(along: onward)
      let after = distances(along: outward)
      let joint = ContinuousCorner.joint * radius
      let handle = ContinuousCorner.handle * radius

      contour.addLine(to: point(back: before[0], inward: 0))
      contour.addCurve(
        point(back: before[1], inward: 0), point(back: before[2], inward: 0), point(back: joint.x, inward: joint.y))
      contour.addCurve(
        point(back: handle.x, inward: handle.y), point(back: handle.y, inward: handle.x),
        point(back: joint.y, inward: joint.x))
      contour.addCurve(
        point(back: 0, inward: after[2]), point(back: 0, inward: after[1]), point(back: 0, inward: after[0]))
      outward = onward
    }
    return Path(contours: [contour])
  }
}
