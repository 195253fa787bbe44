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

  /// The contours of a path that has these bounds.
  static func all(in path: Path, bounds: Rect) -> [PlacedContour] {
    let contours = path.contours.map(MeasuredContour.init)
    let polygons = contours.map(\.polygon)

    func isInside(_ inner: MeasuredContour, _ outer: Int) -> Bool {
      let outerBounds = contours[outer].bounds
      guard outerBounds.holds(inner.bounds) && outerBounds != inner.bounds && contours[outer].isClosed else {
        return false
      }
      return polygons[outer].encloses(inner.start)
    }

    return zip(contours, polygons).map { contour, polygon in
      let depth = contour.isClosed ? contours.indices.count { isInside(contour, $0) } : 0
      return PlacedContour(contour, polygon: polygon, pathBounds: bounds, isHole: !depth.isMultiple(of: 2))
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
