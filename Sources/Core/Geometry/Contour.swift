import Foundation

/// A connected run of cubic segments.
package struct Contour: Hashable, Sendable {
  /// The start, then two handles and an end for each segment.
  package var points: [Point]
  /// A closed contour returns to its start, by a straight line if its last point is elsewhere.
  package var isClosed: Bool

  package init(points: [Point], isClosed: Bool = false) {
    precondition(points.count % 3 == 1, "a contour has a start and three points per segment")
    self.points = points
    self.isClosed = isClosed
  }

  package var start: Point { points[0] }
  package var end: Point { points[points.count - 1] }

  /// Every segment that is drawn, the closing line included.
  package var segments: [Cubic] {
    var result = stride(from: 0, to: points.count - 1, by: 3).map {
      Cubic(points[$0], points[$0 + 1], points[$0 + 2], points[$0 + 3])
    }
    if isClosed && end != start { result.append(Cubic(lineFrom: end, to: start)) }
    return result
  }

  package var length: Double { segments.reduce(0) { $0 + $1.length } }

  package mutating func addLine(to point: Point) {
    addCurve(end, point, point)
  }

  package mutating func addCurve(_ control1: Point, _ control2: Point, _ end: Point) {
    points.append(control1)
    points.append(control2)
    points.append(end)
  }

  /// Adds a quadratic Bézier curve, as the cubic that is exactly the same.
  package mutating func addQuadratic(_ control: Point, _ target: Point) {
    addCurve(end.mixed(with: control, by: 2 / 3), target.mixed(with: control, by: 2 / 3), target)
  }

  /// Continues along the unit circle as `frame` maps it. Angles are radians.
  package mutating func addArc(on frame: Transform, from angle: Double, sweep: Double, segments: Int) {
    let step = sweep / Double(segments)
    // Handles of this length put the middle of each segment on the circle.
    let handle = 4 / 3 * tan(step / 4)

    func vertex(_ index: Int) -> Point {
      let direction = angle + step * Double(index)
      return Point(cos(direction), sin(direction))
    }

    for index in 0..<segments {
      let from = vertex(index)
      let to = vertex(index + 1)
      addCurve(
        frame.apply(to: from + from.perpendicular * handle),
        frame.apply(to: to - to.perpendicular * handle),
        frame.apply(to: to))
    }
  }
}
