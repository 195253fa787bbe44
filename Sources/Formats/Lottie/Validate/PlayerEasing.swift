import WhorlSupport

/// A cubic Bézier from (0, 0) to (1, 1), as a keyframe's `o` and `i` give it: x is time, and y is progress.
///
/// This is a deliberate twin of the easing that the writer fits with. The validator shares no arithmetic with the
/// writer, so that one mistake cannot hide in both.
struct PlayerEasing: Equatable, CustomStringConvertible {
  /// The curve is smooth, so this many samples find its extremes well enough for a finding.
  private static let overshootSamples: Int = 64
  private static let differenceSamples: Int = 16
  /// This many halvings find a time to a few millionths.
  private static let bisectionSteps: Int = 18

  /// The handle at the start, a keyframe's `o`.
  let leaving: SIMD2<Double>
  /// The handle at the end, a keyframe's `i`.
  let arriving: SIMD2<Double>

  var description: String {
    "cubic-bezier(\([leaving.x, leaving.y, arriving.x, arriving.y].map(\.plain).joined(separator: ", ")))"
  }

  /// Whether the x of both handles is within 0 to 1, as the specification demands.
  var hasHandlesInRange: Bool { min(leaving.x, arriving.x) >= 0 && max(leaving.x, arriving.x) <= 1 }

  var withHandlesInRange: PlayerEasing {
    func clamped(_ handle: SIMD2<Double>) -> SIMD2<Double> { SIMD2(min(max(handle.x, 0), 1), handle.y) }
    return PlayerEasing(leaving: clamped(leaving), arriving: clamped(arriving))
  }

  /// The sampled range of progress that the curve covers, if that is more than 0 to 1.
  var overshoot: ClosedRange<Double>? {
    guard min(leaving.y, arriving.y) < 0 || max(leaving.y, arriving.y) > 1 else { return nil }

    var lowest = 0.0
    var highest = 1.0
    for sample in 1..<Self.overshootSamples {
      let progress = point(at: Double(sample) / Double(Self.overshootSamples)).y
      lowest = min(lowest, progress)
      highest = max(highest, progress)
    }
    return lowest < 0 || highest > 1 ? lowest...highest : nil
  }

  /// The largest sampled difference in progress at one time.
  func largestDifference(from other: PlayerEasing) -> Double {
    (1..<Self.differenceSamples).reduce(0) { largest, sample in
      let time = Double(sample) / Double(Self.differenceSamples)
      return max(largest, abs(progress(at: time) - other.progress(at: time)))
    }
  }

  private func point(at t: Double) -> SIMD2<Double> {
    let s = 1 - t
    let handles = s * leaving + t * arriving
    return (3 * s * t) * handles + t * t * t
  }

  func progress(at time: Double) -> Double {
    var t = 0.5
    var step = 0.25
    for _ in 0..<Self.bisectionSteps {
      t += point(at: t).x < time ? step : -step
      step /= 2
    }
    return point(at: t).y
  }
}
