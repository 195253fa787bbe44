/// An outline made of contours.
package struct Path: Hashable, Sendable {
  package var contours: [Contour]

  package init(contours: [Contour] = []) {
    self.contours = contours
  }

  package var isEmpty: Bool { contours.isEmpty }
  /// Each segment adds its end and two handles.
  package static let pointsPerSegment: Int = 3

  /// Handles included.
  package var pointCount: Int { contours.reduce(0) { $0 + $1.points.count } }
  package var length: Double { contours.reduce(0) { $0 + $1.length } }

  /// The tight bounds of the curves, not of their handles.
  package var bounds: Rect {
    var result = Rect.empty
    for contour in contours {
      result.include(contour.start)
      for segment in contour.segments { result = result.union(segment.bounds) }
    }
    return result
  }

  /// The bounds of the points and their handles, which are cheap to find and never too small.
  package var controlBounds: Rect {
    var bounds = Rect.empty
    for contour in contours {
      for point in contour.points { bounds.include(point) }
    }
    return bounds
  }

  /// No point of the path is further than this from the origin.
  package var reach: Double {
    contours.reduce(0) { farthest, contour in contour.points.reduce(farthest) { max($0, $1.length) } }
  }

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
    var result = paths[0].mapPoints { $0 * weights[0] }
    for (path, weight) in zip(paths, weights).dropFirst() where weight != 0 {
      for (contourIndex, contour) in path.contours.enumerated() {
        for (index, point) in contour.points.enumerated() {
          result.contours[contourIndex].points[index] = result.contours[contourIndex].points[index] + point * weight
        }
      }
    }
    return result
  }
}
