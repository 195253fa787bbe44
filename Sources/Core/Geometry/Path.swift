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

  package mutating func addLine(to point: Point) { addCurve(end, point, point) }

  package mutating func addCurve(_ control1: Point, _ control2: Point, _ end: Point) {
    points.append(control1)
    points.append(control2)
    points.append(end)
  }

  package mutating func addQuadratic(_ control: Point, _ target: Point) {
    addCurve(end.mixed(with: control, by: 2 / 3), target.mixed(with: control, by: 2 / 3), target)
  }

  /// Every segment that is drawn, the closing line included.
  package var segments: [Cubic] {
    var result: [Cubic] = stride(from: 0, to: points.count - 1, by: 3).map {
      Cubic(points[$0], points[$0 + 1], points[$0 + 2], points[$0 + 3])
    }
    if isClosed && end != start { result.append(Cubic(lineFrom: end, to: start)) }
    return result
  }

  package var length: Double { segments.reduce(0) { $0 + $1.length } }
}

/// An outline made of contours.
package struct Path: Hashable, Sendable {
  package var contours: [Contour]

  package init(contours: [Contour] = []) { self.contours = contours }

  package var isEmpty: Bool { contours.isEmpty }
  package var length: Double { contours.reduce(0) { $0 + $1.length } }

  package var bounds: Rect {
    contours.reduce(.empty) { rect, contour in
      contour.segments.reduce(rect.union(Rect(min: contour.start, max: contour.start))) { $0.union($1.bounds) }
    }
  }

  /// No point of the path is further than this from the origin.
  package var reach: Double { contours.reduce(0) { $1.points.reduce($0) { max($0, $1.length) } } }

  package func mapPoints(_ change: (Point) -> Point) -> Path {
    Path(contours: contours.map { Contour(points: $0.points.map(change), isClosed: $0.isClosed) })
  }

  package func transformed(by transform: Transform) -> Path { mapPoints(transform.apply) }

  /// Whether the two can be blended point by point.
  package func hasStructure(of other: Path) -> Bool {
    contours.elementsEqual(other.contours) { $0.points.count == $1.points.count && $0.isClosed == $1.isClosed }
  }

  /// The point-by-point weighted sum of paths of one structure.
  package static func blend(_ paths: [Path], weights: [Double]) -> Path {
    var result: Path = paths[0].mapPoints { $0 * weights[0] }
    for (path, weight) in zip(paths, weights).dropFirst() where weight != 0 {
      for (c, contour) in path.contours.enumerated() {
        for (p, point) in contour.points.enumerated() {
          result.contours[c].points[p] = result.contours[c].points[p] + point * weight
        }
      }
    }
    return result
  }
}
