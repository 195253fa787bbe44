import WhorlGeometry

/// The distinct paths of a keyed composition, rounded. Nodes refer to them by index.
struct PathTable {
  private(set) var all: [RoundedPath] = []
  private var indices: [Path: Int] = [:]
  /// How each path that does not move was last rounded.
  private var stillPaths: [Path: (index: Int, error: Double)] = [:]

  /// Like `add`, but a path that is there already is not rounded more coarsely again, so that formats can share it.
  mutating func add(still path: Path, tolerance: Double) -> (index: Int, error: Double) {
    if let known = stillPaths[path], known.error <= tolerance { return known }
    let added = add(path, tolerance: tolerance)
    stillPaths[path] = added
    return added
  }

  /// Rounds the path within the tolerance, and adds it unless its like is there.
  /// The error is the furthest that rounding moved a point.
  mutating func add(_ path: Path, tolerance: Double) -> (index: Int, error: Double) {
    let points = path.contours.flatMap(\.points)
    let rounding = Rounding(count: 2 * points.count, dimension: 2, norm: .euclidean, tolerance: tolerance) { index in
      index.isMultiple(of: 2) ? points[index / 2].x : points[index / 2].y
    }
    let rounded = path.mapPoints { Point(rounding.applied(to: $0.x), rounding.applied(to: $0.y)) }

    if let known = indices[rounded] { return (known, rounding.error) }
    indices[rounded] = all.count
    all.append(RoundedPath(path: rounded, decimals: rounding.decimals))
    return (all.count - 1, rounding.error)
  }
}
