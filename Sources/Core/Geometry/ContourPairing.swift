/// A contour and its role in its path.
struct ContourPiece {
  private(set) var route: Route
  /// Positive when it runs clockwise, and zero when it encloses nothing.
  private(set) var area: Double
  /// Its centre and its diagonal, relative to the bounds of the whole path.
  let place: Point
  let size: Double
  var isHole: Bool = false

  init(_ route: Route, polygon: [Point], frame: Rect) {
    self.route = route
    let sum: Double = zip(polygon, polygon.dropFirst()).reduce(0) {
      $0 + ($1.0 - route.start).cross($1.1 - route.start)
    }
    area = abs(sum) > 1e-9 * route.length * route.length ? sum / 2 : 0
    place = frame.relative(route.bounds.center)
    size = route.bounds.size.length / max(frame.size.length, .leastNormalMagnitude)
  }

  mutating func reverse() { (route, area) = (route.reversed, -area) }

  /// How poor a partner `other` is. A hole never turns into a solid.
  func distance(to other: ContourPiece) -> Double {
    guard isHole == other.isHole else { return .infinity }
    return (place - other.place).length + 2 * abs(size - other.size)
      + (route.isClosed == other.route.isClosed ? 0 : 0.5)
  }

  /// Positive when the two run the same way round, and larger for larger contours.
  func agreement(with other: ContourPiece) -> Double {
    if route.isClosed && other.route.isClosed && area * other.area != 0 {
      return (area * other.area > 0 ? 1 : -1) * abs(area * other.area).squareRoot()
    }
    return route.bestStart(following: other.route).likeness - route.reversed.bestStart(following: other.route).likeness
  }
}

/// Decides which earlier contour each contour of a path continues, and which way it runs.
/// The time is quadratic in the number of contours, with a small factor, and linear in their segments.
struct ContourPairing {
  private(set) var pieces: [ContourPiece]
  /// For each piece, an index into `earlier`.
  private(set) var partners: [Int?]
  private let earlier: [ContourPiece]

  init(_ path: Path, frame: Rect, following earlier: [ContourPiece]) {
    let routes: [Route] = path.contours.map(Route.init)
    let polygons: [[Point]] = routes.map(\.polygon)
    let boxes: [Rect] = routes.map(\.bounds)
    self.earlier = earlier
    pieces = zip(routes, polygons).map { ContourPiece($0, polygon: $1, frame: frame) }
    partners = routes.map { _ in nil }
    for inner in routes.indices where routes[inner].isClosed {
      for outer in routes.indices where boxes[outer].touches(boxes[inner]) && boxes[outer] != boxes[inner] {
        guard routes[outer].isClosed && boxes[outer].union(boxes[inner]) == boxes[outer] else { continue }
        if ContourPairing.polygon(polygons[outer], encloses: routes[inner].start) { pieces[inner].isHole.toggle() }
      }
    }
    if pieces.count <= earlier.count {
      partners = ContourPairing.choices(of: pieces, among: earlier)
    } else {
      for (index, choice) in ContourPairing.choices(of: earlier, among: pieces).enumerated() {
        if let choice: Int { partners[choice] = index }
      }
    }
  }

  /// Reverses the pieces that run against their partners. With `keepingWinding`, pieces that may overlap are reversed
  /// all together or not at all, since that leaves a nonzero fill as it was.
  mutating func orient(keepingWinding: Bool) {
    let agreements: [Double] = zip(pieces, partners).map { piece, partner in
      partner.map { piece.agreement(with: earlier[$0]) } ?? 0
    }
    for group in keepingWinding ? overlappingGroups : pieces.indices.map({ [$0] }) {
      let isBackwards: Bool = group.reduce(0) { $0 + agreements[$1] } < 0
      for index in group {
        if isBackwards { pieces[index].reverse() }
        // A loop that still runs against its partner would turn inside out, so one shrinks and the other grows.
        if let partner: Int = partners[index], pieces[index].route.isClosed, earlier[partner].route.isClosed,
          pieces[index].area * earlier[partner].area < 0
        {
          partners[index] = nil
        }
      }
    }
  }

  private var overlappingGroups: [[Int]] {
    // A straight line winds around nothing.
    let boxes: [Rect] = pieces.map { $0.area == 0 && $0.route.polygon.count <= 2 ? .empty : $0.route.bounds }
    var waiting: [Int] = Array(pieces.indices)
    var groups: [[Int]] = []
    while let first: Int = waiting.popLast() {
      var (group, visited): ([Int], Int) = ([first], 0)
      while visited < group.count {
        let box: Rect = boxes[group[visited]]
        let split: Int = waiting.partition { box.touches(boxes[$0]) }
        group += waiting[split...]
        waiting.removeSubrange(split...)
        visited += 1
      }
      groups.append(group)
    }
    return groups
  }

  /// The largest chooses first, as its motion is seen most.
  private static func choices(of choosers: [ContourPiece], among offers: [ContourPiece]) -> [Int?] {
    var result: [Int?] = choosers.map { _ in nil }
    var free: [Int] = Array(offers.indices)
    for index in choosers.indices.sorted(by: { choosers[$0].size > choosers[$1].size }) {
      let chooser: ContourPiece = choosers[index]
      result[index] = free.indices.least { chooser.distance(to: offers[free[$0]]) }.map { free.remove(at: $0) }
    }
    return result
  }

  private static func polygon(_ polygon: [Point], encloses point: Point) -> Bool {
    let crossings: Int = zip(polygon, polygon.dropFirst()).count { a, b in
      (a.y > point.y) != (b.y > point.y) && ((b - a).cross(point - a) > 0) == (b.y > a.y)
    }
    return crossings % 2 == 1
  }
}
