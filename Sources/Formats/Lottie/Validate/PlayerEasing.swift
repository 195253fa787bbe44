import WhorlSupport

/// A cubic Bézier from (0, 0) to (1, 1), as a keyframe's `o` and `i` give it.
struct PlayerEasing: Equatable, CustomStringConvertible {
  let leaving: SIMD2<Double>
  let arriving: SIMD2<Double>

  var description: String {
    "cubic-bezier(\([leaving.x, leaving.y, arriving.x, arriving.y].map(\.plain).joined(separator: ", ")))"
  }

  /// The progress that the curve covers, sampled, if that is more than 0 to 1.
  var overshoot: ClosedRange<Double>? {
    guard min(leaving.y, arriving.y) < 0 || max(leaving.y, arriving.y) > 1 else { return nil }
    var (low, high): (Double, Double) = (0, 1)
    for step in 1..<64 {
      let progress: Double = point(at: Double(step) / 64).y
      (low, high) = (min(low, progress), max(high, progress))
    }
    return low < 0 || high > 1 ? low...high : nil
  }

  /// The largest difference in progress at one time, sampled.
  func gap(to other: PlayerEasing) -> Double {
    (1..<16).reduce(0) { max($0, abs(progress(at: Double($1) / 16) - other.progress(at: Double($1) / 16))) }
  }

  private func point(at t: Double) -> SIMD2<Double> {
    let s: Double = 1 - t
    let inner: SIMD2<Double> = s * leaving + t * arriving
    return (3 * s * t) * inner + t * t * t
  }

  private func progress(at time: Double) -> Double {
    var (t, step): (Double, Double) = (0.5, 0.25)
    for _ in 0..<18 { (t, step) = (point(at: t).x < time ? t + step : t - step, step / 2) }
    return point(at: t).y
  }
}
