/// Continuous motion as a row of eased segments. Times and errors are in the units of the motion that was fitted.
struct Segmentation {
  var segments: [Segment] = []
  /// The worst distance from the motion, sampled.
  var error: Double = 0.0
}

/// The way from one key to the next. It starts where the segment before it ends.
struct Segment {
  /// What takes under a microsecond is a jump to any player, so such a segment's error does not count.
  static let shortestLength: Double = 1e-6

  let end: Double
  let departure: Departure
  let steepestSlope: Double

  init(end: Double, easing: Easing) {
    self.end = end
    departure = Departure(easing)
    steepestSlope = easing.steepestSlope
  }
}

/// Remembers how parts of curves were fitted, since many signals in a scene follow the same spring.
struct SegmentationCache {
  private struct Key: Hashable {
    let curve: ObjectIdentifier
    /// The start, the end and the end value, to eight decimals: a spring that is played later has other rounding errors.
    let numbers: SIMD3<Double>

    init(_ part: CurvePart) {
      curve = ObjectIdentifier(part.curve)
      // Adding zero turns −0 into 0.
      numbers = (SIMD3(part.start, part.end, part.endValue) * 1e8).rounded(.toNearestOrEven) + 0
    }
  }

  private struct Entry {
    /// The curve is held so that no other can take its identity.
    let curve: Curve
    let tolerance: Double
    let segmentation: Segmentation
  }

  /// A fit that was made for a tolerance this many times finer is not reused, as it would cost keys.
  private static let mostOverfitting: Double = 3.0

  private var entries: [Key: [Entry]] = [:]

  func segmentation(of part: CurvePart, tolerance: Double) -> Segmentation? {
    let entry = entries[Key(part)]?.first {
      $0.segmentation.error <= tolerance && $0.tolerance > tolerance / Self.mostOverfitting
    }
    return entry?.segmentation
  }

  mutating func insert(_ segmentation: Segmentation, of part: CurvePart, tolerance: Double) {
    entries[Key(part), default: []].append(Entry(curve: part.curve, tolerance: tolerance, segmentation: segmentation))
  }
}
