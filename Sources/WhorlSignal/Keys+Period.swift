extension Keys {
  /// One component's value. Of two keys at one time, the later holds.
  package func value(at time: Double, component: Int) -> Double {
    let index: Int = max(0, keys.partitionPoint { $0.time > time } - 1)
    let (key, from): (Key, Double) = (keys[index], values[index * dimension + component])
    guard index + 1 < keys.count && time > key.time && key.departure != .hold else { return from }
    let x: Double = (time - key.time) / (keys[index + 1].time - key.time)
    let progress: Double = if case .eased(let easing) = key.departure { easing.value(at: x) } else { x }
    return from + (values[(index + 1) * dimension + component] - from) * progress
  }

  /// The keys of one period, if repeating them from time 0 gives these keys up to `duration`.
  /// With `holdsEnd`, the repetition must also be right at `duration` itself, where it then stays.
  package func repeating(until duration: Double, holdsEnd: Bool) -> (keys: Keys, period: Double)? {
    guard keys.count >= 9 else { return nil }
    let candidates: [Int] = Array((2...keys.count / 2).lazy.filter { isSame(1, 1 + $0) }.prefix(8))
    for count in candidates {
      let period: Double = keys[1 + count].time - keys[1].time
      guard period > 0.002, (1..<keys.count - count - 2).allSatisfy({ isSame($0, $0 + count) }) else { continue }
      var cycle: Keys = Keys(dimension: dimension)
      for index in keys.indices where keys[index].time < period - Keys.slack {
        cycle.append(keys[index], value: value(ofKey: index))
      }
      let next: Int = cycle.keys.count
      guard next > 0 else { continue }
      if keys[next - 1].departure != .hold && !isFlat(after: next - 1) {
        guard keys[next].time < period + Keys.slack else { continue }
        cycle.append(Key(time: period, departure: .linear), value: value(ofKey: next))
      } else {
        cycle.keys[next - 1].departure = .linear
      }
      let edges: [Double] = [0] + cycle.keys.map(\.time) + [period]
      let lastCycle: Double = (duration / period).rounded(.down) * period
      var probes: [Double] = []
      for (from, to) in zip(edges, edges.dropFirst()) where to - from > 4 * Keys.slack {
        let within: Double = from * 0.3 + to * 0.7
        probes += [period + within, lastCycle - period + within, lastCycle + within]
      }
      probes.removeAll { $0 < 0 || $0 >= duration }
      if holdsEnd { probes += isDiscrete ? [duration + Keys.slack, duration + 0.003] : [duration + Keys.slack] }
      let agrees: Bool = probes.allSatisfy { time in
        (0..<dimension).allSatisfy {
          let repeated: Double = cycle.value(at: time.truncatingRemainder(dividingBy: period), component: $0)
          return abs(repeated - value(at: time, component: $0)) < 1e-4
        }
      }
      // Players differ on which side of a jump they stop, unless the track is discrete and can be told to run on.
      let endsClear: Bool = isDiscrete || cycle.distance(0, cycle.keys.count - 1) < 1e-7
      if agrees && (endsClear || !holdsEnd) { return (cycle, period) }
    }
    return nil
  }

  /// Key times found by solving for a crossing agree to this, in seconds.
  private static let slack: Double = 1e-7

  private func isSame(_ a: Int, _ b: Int) -> Bool {
    guard b + 1 < keys.count else { return false }
    let lengths: Double = (keys[a + 1].time - keys[a].time) - (keys[b + 1].time - keys[b].time)
    return keys[a].departure == keys[b].departure && abs(lengths) < Keys.slack && distance(a, b) < 1e-7
  }
}
