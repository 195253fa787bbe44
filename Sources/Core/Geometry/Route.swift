/// A contour measured for matching: its segments that have a length, and how far along each begins.
struct Route {
  /// Enough to tell the ways round apart; comparing all their rotations costs the square of it.
  private static let sampleCount: Int = 48

  let start: Point
  let segments: [Cubic]
  let isClosed: Bool
  /// The fraction of the length at which each segment starts, and then 1.
  let stations: [Double]
  let length: Double
  let bounds: Rect

  init(start: Point, segments: [Cubic], isClosed: Bool) {
    (self.start, self.segments, self.isClosed) = (segments.first?.start ?? start, segments, isClosed)
    var distances: [Double] = [0]
    for segment in segments { distances.append(distances[distances.count - 1] + segment.length) }
    let total: Double = distances[segments.count]
    length = total
    stations = distances.map { $0 / max(total, .leastNormalMagnitude) }
    bounds = segments.reduce(Rect(min: start, max: start)) { $0.union($1.bounds) }
  }

  init(_ contour: Contour) {
    let segments: [Cubic] = contour.segments.filter { !$0.isLine || $0.start != $0.end }
    self.init(start: contour.start, segments: segments, isClosed: contour.isClosed)
  }

  var reversed: Route {
    let backwards: [Cubic] = segments.reversed().map { Cubic($0.end, $0.control2, $0.control1, $0.start) }
    return Route(start: start, segments: backwards, isClosed: isClosed)
  }

  /// Close enough to the contour to tell its inside and its winding.
  var polygon: [Point] {
    segments.flatMap { $0.isLine ? [$0.start] : [0, 0.25, 0.5, 0.75].map($0.point) } + [segments.last?.end ?? start]
  }

  /// Whether the direction turns by more than about 25° where this segment starts.
  func hasCorner(at index: Int) -> Bool {
    let (arriving, leaving): (Point, Point) = headings(at: index)
    return arriving.dot(leaving) < 0.9
  }

  /// The unit directions before and after the start of this segment.
  func headings(at index: Int) -> (arriving: Point, leaving: Point) {
    let arriving: Point = segments[(index + segments.count - 1) % segments.count].direction(at: 1)
    let leaving: Point = segments[index].direction(at: 0)
    return (arriving * (1 / arriving.length), leaving * (1 / leaving.length))
  }

  /// The segment that holds this fraction of the length.
  func segment(at station: Double) -> Int {
    var (low, high): (Int, Int) = (0, segments.count)
    while high - low > 1 {
      let middle: Int = (low + high) / 2
      if stations[middle] <= station { low = middle } else { high = middle }
    }
    return low
  }

  /// How much of its own segment lies before `station`.
  func share(at station: Double, of index: Int) -> Double {
    (station - stations[index]) / max(stations[index + 1] - stations[index], .leastNormalMagnitude)
  }

  /// Where this route should start to travel least from `other`, and how alike they then run (more is better).
  /// Least squared travel is greatest correlation, whatever the offset and scale between the two.
  func bestStart(following other: Route) -> (station: Double, likeness: Double) {
    let (own, others): ([Point], [Point]) = (samples, other.samples)
    func likeness(_ shift: Int) -> Double {
      var sum: Double = 0
      for index in own.indices { sum += own[(index + shift) % own.count].dot(others[index]) }
      return sum / Double(own.count)
    }
    let shift: Int = isClosed || other.isClosed ? own.indices.least { -likeness($0) } ?? 0 : 0
    return (Double(shift) / Double(own.count), likeness(shift))
  }

  /// Roughly evenly spaced, around the middle of the bounds.
  private var samples: [Point] {
    (0..<Route.sampleCount).map {
      guard !segments.isEmpty else { return .zero }
      let station: Double = (Double($0) + 0.5) / Double(Route.sampleCount)
      let index: Int = segment(at: station)
      let (curve, amount): (Cubic, Double) = (segments[index], share(at: station, of: index))
      return (curve.isLine ? curve.start.mixed(with: curve.end, by: amount) : curve.point(at: amount)) - bounds.center
    }
  }
}

extension Rect {
  /// The point with the centre at 0 and the sides at ±0.5.
  func relative(_ point: Point) -> Point {
    Point(size.x > 0 ? (point.x - center.x) / size.x : 0, size.y > 0 ? (point.y - center.y) / size.y : 0)
  }

  func point(atRelative place: Point) -> Point { center + Point(place.x * size.x, place.y * size.y) }
}
