// Finds out whether signals repeat, so that a file can hold one cycle and loop it.
//
// The signals are cut into their common stretches. If they repeat, then so do the stretches, some number of them to a
// cycle. Each such number gives a candidate period. A candidate is tried on one stretch first, and then on all of them.

extension Signal {
  /// The time after which the signals repeat, from time 0 up to `duration`, if that saves more than a few keys.
  /// With `holdsEnd`, the repetition must also be within `tolerance` at `duration` itself, where it then stays.
  package static func period(of signals: [Signal], until duration: Double, holdsEnd: Bool, tolerance: Double) -> Double?
  {
    guard let period = PeriodSearch(signals, until: duration)?.shortestPeriod() else { return nil }
    guard holdsEnd else { return period }
    return canStopRepeating(signals, every: period, at: duration, tolerance: tolerance) ? period : nil
  }

  /// Whether a player that repeats one cycle, and freezes at `duration`, is left with the right values.
  private static func canStopRepeating(
    _ signals: [Signal], every period: Double, at duration: Double, tolerance: Double
  ) -> Bool {
    /// Whether stopping this many seconds late is right, within a fraction of the tolerance.
    func isRight(lateBy lateness: Double, fraction: Double) -> Bool {
      let frozenTime = (duration + lateness).truncatingRemainder(dividingBy: period)
      return signals.areEqual(at: duration, and: frozenTime, within: tolerance * fraction)
    }
    // The fit needs nearly all of the tolerance. Before the end, a spring's snap to its target may take more of it.
    let negligibleFraction = 0.01
    let snapFraction = 0.5
    // The SVG writer lets a discrete track run on for 2 ms.
    let runOn = 0.003

    // Players differ on which side of a jump they stop, unless the track is discrete and can be told to run on.
    let isClearOfJumps =
      signals.allSatisfy(\.isDiscrete)
      ? isRight(lateBy: runOn, fraction: negligibleFraction)
      : isRight(lateBy: -PeriodSearch.timeTolerance, fraction: snapFraction)
    return isClearOfJumps && isRight(lateBy: PeriodSearch.timeTolerance, fraction: negligibleFraction)
  }
}

/// The stretches of some signals, compared with one another.
private struct PeriodSearch {
  /// Times that were found by solving for a crossing agree to this, in seconds.
  static let timeTolerance: Double = 1e-7
  /// Values that are meant to be the same agree to this.
  static let valueTolerance: Double = 1e-7

  /// With fewer stretches, writing all of them costs little more than writing one cycle.
  private static let fewestStretches: Int = 7
  /// In seconds. No screen could show a shorter cycle.
  private static let shortestPeriod: Double = 0.002
  /// Each attempt compares every stretch, so their number is limited to keep the search linear.
  private static let mostAttempts: Int = 8

  private let signals: [Signal]
  private let duration: Double
  /// When each stretch starts.
  private var starts: [Double] = []
  /// Each signal's piece in the first stretch, then in the second, and so on.
  private var pieces: [Piece] = []

  /// Nil if a period would save too little.
  init?(_ signals: [Signal], until duration: Double) {
    guard signals.contains(where: { $0.pieceCount > Self.fewestStretches }) else { return nil }
    self.signals = signals
    self.duration = duration

    Signal.forEachStretch(of: signals) { current, start, _ in
      guard start < duration - Self.timeTolerance else { return }
      starts.append(start)
      pieces += current
    }
    guard starts.count >= Self.fewestStretches else { return nil }
  }

  func shortestPeriod() -> Double? {
    var attempts = 0
    for cycleLength in 1...(starts.count - 1) / 2 where attempts < Self.mostAttempts {
      // The first stretch may be the end of a longer one, so periods are measured from the second.
      let period = starts[1 + cycleLength] - starts[1]
      func repeats(_ stretch: Int) -> Bool { self.repeats(stretch, cycleLength: cycleLength, period: period) }

      guard period > Self.shortestPeriod, starts[cycleLength] < period + Self.timeTolerance, repeats(cycleLength + 1)
      else { continue }

      attempts += 1
      if (cycleLength..<starts.count).allSatisfy(repeats) { return period }
    }
    return nil
  }

  /// Whether a stretch is the same as the one that came `cycleLength` stretches, and one period, before it.
  private func repeats(_ stretch: Int, cycleLength: Int, period: Double) -> Bool {
    let start = max(starts[stretch], period)
    let end = stretch + 1 < starts.count ? starts[stretch + 1] : duration
    let expectedEnd = min(starts[stretch + 1 - cycleLength] + period, duration)
    guard abs(end - expectedEnd) < Self.timeTolerance else { return false }

    // In a sliver, no time is safely clear of the jumps at its ends.
    guard end - start > 4 * Self.timeTolerance else { return true }

    // The comparison with the first cycle keeps small differences from adding up.
    let middle = (start + end) / 2
    let middleInFirstCycle = middle.truncatingRemainder(dividingBy: period)
    guard signals.areEqual(at: middle, and: middleInFirstCycle, within: Self.valueTolerance) else { return false }

    return (stretch * signals.count..<(stretch + 1) * signals.count).allSatisfy { index in
      pieces[index].repeats(pieces[index - cycleLength * signals.count], after: period, from: start, to: end)
    }
  }
}

extension [Signal] {
  fileprivate func areEqual(at time: Double, and otherTime: Double, within tolerance: Double) -> Bool {
    allSatisfy { abs($0.value(at: time) - $0.value(at: otherTime)) <= tolerance }
  }
}

extension Piece {
  /// Whether, between two times, this piece does what `earlier` did `lag` seconds before.
  fileprivate func repeats(_ earlier: Piece, after lag: Double, from start: Double, to end: Double) -> Bool {
    let relativeRoundingError = 1e-12
    let hasSameRate = abs(rate - earlier.rate) <= relativeRoundingError * rate
    let hasSamePhase = isConstant || abs(origin - earlier.origin - lag) < Signal.instant
    if curve === earlier.curve && hasSameRate && hasSamePhase {
      return abs(base - earlier.base) + abs(gain - earlier.gain) <= PeriodSearch.valueTolerance
    }

    // Different curves are compared at their resolution, since a spring may do all its moving in a corner of a stretch.
    // The samples are off centre, because all symmetric easings agree in the middle.
    let count = Int(min((end - start) / min(resolution, earlier.resolution), Curve.mostSamples)) + 3
    let offCenter = 0.37
    return (0..<count).allSatisfy { step in
      let time = start + (end - start) * (Double(step) + offCenter) / Double(count)
      return abs(value(at: time) - earlier.value(at: time - lag)) <= PeriodSearch.valueTolerance
    }
  }
}
