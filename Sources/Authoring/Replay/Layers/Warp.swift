import WhorlGeometry

/// The perspective at one time.
struct Warp {
  /// A point at the eye or behind it would have no place, so none is enlarged more than 1 / `leastDepth` times.
  private static let leastDepth: Double = 0.05
  /// A curve is cut into parts along which the depth changes by no more than this, and by at most `mostParts`.
  private static let mostDepthInPart: Double = 0.25
  private static let mostParts: Double = 8

  let anchor: Point
  /// How much further from the eye a point is for each pixel, as a part of the anchor's distance.
  let tilt: Point

  /// Curves are cut according to the steepest tilt at any time, so that the path keeps its structure.
  func applied(to path: Path, steepestTilt: Double) -> Path {
    Path(
      contours: path.contours.map { contour in
        var warped = Contour(points: [applied(to: contour.start)], isClosed: contour.isClosed)
        for segment in contour.segments.prefix(contour.points.count / Path.pointsPerSegment) {
          for part in Self.parts(of: segment, steepestTilt: steepestTilt) {
            warped.addCurve(
              handle(part.control1, of: part.start), handle(part.control2, of: part.end), applied(to: part.end))
          }
        }
        return warped
      })
  }

  /// A line stays a line, and needs no cutting.
  private static func parts(of segment: Cubic, steepestTilt: Double) -> [Cubic] {
    let reach = [segment.control1, segment.control2, segment.end].reduce(0) { max($0, ($1 - segment.start).length) }
    let count = min((reach * steepestTilt / mostDepthInPart).rounded(.up), mostParts)
    guard !segment.isLine && count > 1 else { return [segment] }
    return (0..<Int(count)).map { segment.part(from: Double($0) / count, to: Double($0 + 1) / count) }
  }

  private func depth(of point: Point) -> Double { max(1 + tilt.dot(point - anchor), Self.leastDepth) }

  private func applied(to point: Point) -> Point { anchor + (point - anchor) * (1 / depth(of: point)) }

  /// A handle follows the warp's derivative at its vertex, which is far closer than warping the handle as a point.
  private func handle(_ handle: Point, of vertex: Point) -> Point {
    let depth = depth(of: vertex)
    let arm = handle - vertex
    let deepening = depth > Self.leastDepth ? tilt.dot(arm) / depth : 0
    return applied(to: vertex) + (arm - (vertex - anchor) * deepening) * (1 / depth)
  }
}
