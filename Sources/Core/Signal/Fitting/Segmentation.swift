/// Continuous motion as a row of eased segments. Times and errors are in the units of the motion that was fitted.
struct Segmentation {
  var segments: [Segment] = []
  /// The worst distance from the motion, sampled.
  var error: Double = 0.0
  /// About how much work the search was, as `Curve` counts it.
  var work: Int = 0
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
