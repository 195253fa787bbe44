/// A contour and its role in its path: where it lies, how large it is, and whether it is a hole.
struct PlacedContour {
  private(set) var measured: MeasuredContour
  /// Positive when the contour runs clockwise, and zero when it encloses nothing.
  private(set) var area: Double
  /// The centre and the diagonal of its bounds, relative to the bounds of the whole path.
  let relativeCenter: Point
  let relativeSize: Double
  /// Whether it is closed, and lies inside an odd number of other closed contours.
  let isHole: Bool

  /// An area below this fraction of the squared length is a rounding error, as for a line that is traced out and back.
  private static let negligibleArea: Double = 1e-9

  /// Beside the distance between two contours, a difference in size counts this much. It was found by trial.
  private static let sizeWeight: Double = 2.0
  /// Opening or closing a contour counts as much as moving it across half the path.
  private static let openingCost: Double = 0.5

  /// A hole that touches its outline may seem to reach beyond it by this part of the path's size.
  private static let touchingDistance: Double = 1e-3
  private static let voteCount: Int = 5
  /// How far along an edge it is tested. Shapes tend to touch at the ends and in the middle of edges.
  private static let votingPlace: Double = 0.37

  /// The contours of a path that has these bounds.
  static func all(in path: Path, bounds: Rect) -> [PlacedContour] {
    let contours = path.contours.map(MeasuredContour.init)
    let polygons = contours.map(\.polygon)

    func isInside(_ inner: Int, _ outer: Int) -> Bool {
      let outerBounds = contours[outer].bounds.outset(by: bounds.size * touchingDistance)
      guard inner != outer && contours[outer].isClosed && outerBounds.holds(contours[inner].bounds) else {
        return false
      }

      // A hole may touch its outline, so several of its edges get a vote.
      let edgeCount = polygons[inner].count - 1
      guard edgeCount > 0 else { return polygons[outer].encloses(contours[inner].start) }
      let votes = (0..<voteCount).count { vote in
        let edge = vote * edgeCount / voteCount
        let from = polygons[inner][edge]
        return polygons[outer].encloses(from + (polygons[inner][edge + 1] - from) * votingPlace)
      }
      return 2 * votes > voteCount && polygons[inner] != polygons[outer]
    }

    return contours.indices.map { index in
      let depth = contours[index].isClosed ? contours.indices.count { isInside(index, $0) } : 0
      return PlacedContour(
        contours[index], polygon: polygons[index], pathBounds: bounds, isHole: !depth.isMultiple(of: 2))
    }
  }

  private init(_ contour: MeasuredContour, polygon: [Point], pathBounds: Rect, isHole: Bool) {
    measured = contour
    self.isHole = isHole
    relativeCenter = pathBounds.relative(contour.bounds.center)
    relativeSize = contour.bounds.size.length / pathBounds.size.length.nonzero

    // The shoelace formula.
    let doubleArea = zip(polygon, polygon.dropFirst()).reduce(0) { sum, edge in
      sum + (edge.0 - contour.start).cross(edge.1 - contour.start)
    }
    area = abs(doubleArea) > Self.negligibleArea * contour.length * contour.length ? doubleArea / 2 : 0
  }

  mutating func reverse() {
    measured = measured.reversed
    area = -area
  }

  /// How poor a partner `other` is. A hole never turns into a solid.
  func cost(ofBecoming other: PlacedContour) -> Double {
    guard isHole == other.isHole else { return .infinity }

    let distance = (relativeCenter - other.relativeCenter).length
    let resizing = Self.sizeWeight * abs(relativeSize - other.relativeSize)
    return distance + resizing + (measured.isClosed == other.measured.isClosed ? 0 : Self.openingCost)
  }

  /// Positive when the two run the same way round, and larger for larger contours.
  func agreement(with other: PlacedContour) -> Double {
    let product = area * other.area
    if measured.isClosed && other.measured.isClosed && product != 0 {
      return (product > 0 ? 1 : -1) * abs(product).squareRoot()
    }

    let forwards = measured.bestStart(following: other.measured).correlation
    let backwards = measured.reversed.bestStart(following: other.measured).correlation
    return forwards - backwards
  }

  /// Whether both are loops, and one runs clockwise and the other anticlockwise.
  func windsAgainst(_ other: PlacedContour) -> Bool {
    measured.isClosed && other.measured.isClosed && area * other.area < 0
  }
}

extension [Point] {
  /// Whether a ray from the point to the right crosses this closed polygon an odd number of times.
  fileprivate func encloses(_ point: Point) -> Bool {
    let crossings = zip(self, dropFirst()).count { from, to in
      let spansRay = (from.y > point.y) != (to.y > point.y)
      return spansRay && ((to - from).cross(point - from) > 0) == (to.y > from.y)
    }
    return !crossings.isMultiple(of: 2)
  }
}
