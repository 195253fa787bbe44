extension Signal {
  /// Times found by solving for a crossing agree to this, in seconds.
  private static let slack: Double = 1e-7

  /// The time after which the signals repeat, from time 0 up to `duration`, if that spares more than a few keys.
  /// With `holdsEnd`, the repetition must also be within `allowance` at `duration` itself, where it then stays.
  package static func period(of signals: [Signal], until duration: Double, holdsEnd: Bool, allowance: Double) -> Double?
  {
    guard signals.contains(where: { $0.pieceCount >= 8 }) else { return nil }
    // Where each stretch starts, and each signal's piece in it.
    var (edges, pieces): ([Double], [Piece]) = ([], [])
    forEachStretch(of: signals) { current, start, _ in
      guard start < duration - slack else { return }
      edges.append(start)
      pieces += current
    }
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
      guard end - start > 4 * slack else { return true }
      // The comparison with the first cycle keeps small differences from adding up.
      let middle: Double = (start + end) / 2
      return isSame(at: middle, as: middle.truncatingRemainder(dividingBy: period))
        && (index * signals.count..<(index + 1) * signals.count).allSatisfy {
          pieces[$0].repeats(pieces[$0 - count * signals.count], after: period, from: start, to: end)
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

extension Piece {
  /// Different curves are compared at their resolution, since a spring may do all its moving in a corner of a stretch.
  fileprivate func repeats(_ earlier: Piece, after lag: Double, from start: Double, to end: Double) -> Bool {
    if curve === earlier.curve && abs(rate - earlier.rate) <= 1e-12 * rate
      && (curve == nil || abs(origin - earlier.origin - lag) < Signal.instant)
    {
      return abs(base - earlier.base) + abs(gain - earlier.gain) <= 1e-7
    }
    let count: Int = Int(min((end - start) / min(resolution, earlier.resolution), 200_000)) + 3
    return (0..<count).allSatisfy { step in
      let time: Double = start + (end - start) * (Double(step) + 0.37) / Double(count)
      return abs(value(at: time) - earlier.value(at: time - lag)) <= 1e-7
    }
  }
}
