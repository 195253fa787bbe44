/// A contour measured for matching: its segments that have a length, and how far along it each begins.
///
/// A position is a fraction of the contour's whole length. A vertex is named by the index of the segment that it starts.
struct MeasuredContour {
  let start: Point
  let segments: [Cubic]
  let isClosed: Bool
  /// The position of each vertex, and then 1.
  let positions: [Double]
  let length: Double
  let bounds: Rect

  /// This many samples tell the ways round apart. Comparing all their rotations costs the square of it.
  private static let sampleCount: Int = 48
  /// A vertex is a corner if the direction turns by more than about 25°, which has this cosine.
  private static let cornerCosine: Double = 0.9

  /// - Parameter start: Where the contour is if it has no segments.
  init(start: Point, segments: [Cubic], isClosed: Bool) {
    self.start = segments.first?.start ?? start
    self.segments = segments
    self.isClosed = isClosed

    var total = 0.0
    var distances = [total]
    for segment in segments {
      total += segment.length
      distances.append(total)
    }
    length = total
    positions = distances.map { $0 / total.nonzero }
    bounds = segments.reduce(Rect(at: start)) { $0.union($1.bounds) }
  }

  init(_ contour: Contour) {
    let segments = contour.segments.filter { !$0.isLine || $0.start != $0.end }
    self.init(start: contour.start, segments: segments, isClosed: contour.isClosed)
  }

  var reversed: MeasuredContour {
    MeasuredContour(start: start, segments: segments.reversed().map(\.reversed), isClosed: isClosed)
  }

  /// A polygon that is close enough to the contour to tell its inside and its winding.
  var polygon: [Point] {
    let corners = segments.flatMap { $0.isLine ? [$0.start] : [0, 0.25, 0.5, 0.75].map($0.point) }
    return corners + [segments.last?.end ?? start]
  }

  func hasCorner(at vertex: Int) -> Bool {
    let (arriving, leaving) = headings(at: vertex)
    return arriving.dot(leaving) < Self.cornerCosine
  }

  /// The directions before and after a vertex, of length 1.
  func headings(at vertex: Int) -> (arriving: Point, leaving: Point) {
    let arriving = segments[(vertex + segments.count - 1) % segments.count].direction(at: 1)
    let leaving = segments[vertex].direction(at: 0)
    return (arriving * (1 / arriving.length), leaving * (1 / leaving.length))
  }

  /// The segment that holds a position, and the fraction of that segment's length which lies before it.
  func locate(_ position: Double) -> (segment: Int, fraction: Double) {
    var low = 0
    var high = segments.count
    while high - low > 1 {
      let middle = (low + high) / 2
      if positions[middle] <= position { low = middle } else { high = middle }
    }
    return (low, (position - positions[low]) / (positions[low + 1] - positions[low]).nonzero)
  }

  /// Where this contour should start so that its points travel least from those of `other`, and how alike the two then
  /// run: more is better. Least squared travel is greatest correlation, whatever the offset and scale between the two.
  func bestStart(following other: MeasuredContour) -> (position: Double, correlation: Double) {
    let own = samples
    let others = other.samples

    func correlation(shift: Int) -> Double {
      var sum = 0.0
      for index in own.indices { sum += own[(index + shift) % own.count].dot(others[index]) }
      return sum / Double(own.count)
    }

    // Between two open contours, neither start can move.
    let shifts = isClosed || other.isClosed ? own.indices : 0..<0
    let shift = shifts.cheapest { -correlation(shift: $0) } ?? 0
    return (Double(shift) / Double(own.count), correlation(shift: shift))
  }

  /// Points that are roughly evenly spaced along the contour, measured from the middle of its bounds.
  private var samples: [Point] {
    (0..<Self.sampleCount).map { number in
      guard !segments.isEmpty else { return .zero }

      let (index, fraction) = locate((Double(number) + 0.5) / Double(Self.sampleCount))
      let segment = segments[index]
      let point = segment.isLine ? segment.start.mixed(with: segment.end, by: fraction) : segment.point(at: fraction)
      return point - bounds.center
    }
  }
}
