extension Signal {
  /// Times found by solving for a crossing agree to this, in seconds.
  private static let slack: Double = 1e-7

  /// The time after which the signals repeat, from time 0 up to `duration`, if that spares more than a few keys.
  /// With `holdsEnd`, the repetition must also be within `allowance` at `duration` itself, where it then stays.
  package static func period(of signals: [Signal], until duration: Double, holdsEnd: Bool, allowance: Double) -> Double?
  {
    guard signals.contains(where: { $0.pieceCount >= 8 }) else { return nil }
    var edges: [Double] = []
    forEachStretch(of: signals) { _, start, _ in if start < duration - slack { edges.append(start) } }
    guard edges.count >= 7 else { return nil }
    func isSame(at time: Double, as earlier: Double, within limit: Double = 1e-7) -> Bool {
      signals.allSatisfy { abs($0.value(at: time) - $0.value(at: earlier)) <= limit }
    }
    /// Whether the stretch that starts at an edge is what came `count` stretches, and one period, before.
    func recurs(_ index: Int, count: Int, period: Double) -> Bool {
      let expectedEnd: Double = min(edges[index + 1 - count] + period, duration)
      let (start, end): (Double, Double) = (
        max(edges[index], period), index + 1 < edges.count ? edges[index + 1] : duration
      )
      guard abs(end - expectedEnd) < slack && edges[index] < start + slack else { return false }
      return end - start < 4 * slack
        || [0.11, 0.43, 0.83].allSatisfy { share in
          let time: Double = start + (end - start) * share
          return isSame(at: time, as: time.truncatingRemainder(dividingBy: period))
        }
    }
    var attempts: Int = 0
    // The first stretch may be the end of a longer one, so periods are measured from the second.
    for count in 1...(edges.count - 1) / 2 where attempts < 8 {
      let period: Double = edges[1 + count] - edges[1]
      guard period > 0.002 && edges[count] < period + slack && recurs(count + 1, count: count, period: period) else {
        continue
      }
      attempts += 1
      guard (count..<edges.count).allSatisfy({ recurs($0, count: count, period: period) }) else { continue }
      guard holdsEnd else { return period }
      func holds(_ lateness: Double, within share: Double) -> Bool {
        isSame(
          at: duration, as: (duration + lateness).truncatingRemainder(dividingBy: period), within: allowance * share)
      }
      // Players differ on which side of a jump they stop, unless the track is discrete and can be told to run on.
      let endsClear: Bool = signals.allSatisfy(\.isDiscrete) ? holds(0.003, within: 0.01) : holds(-slack, within: 0.5)
      return endsClear && holds(slack, within: 0.01) ? period : nil
    }
    return nil
  }
}
