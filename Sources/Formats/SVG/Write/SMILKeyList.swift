import WhorlSignal

/// The keys within one span of time, as SMIL lists them: times run from exactly 0 to 1, and a hold is a repeated value.
struct SMILKeyList {
  struct Entry {
    /// The index of the key whose value this is.
    let key: Int
    /// A fraction of the span.
    let time: Double
    var departure: Departure

    var easing: Easing? {
      guard case .eased(let easing) = departure else { return nil }
      return easing
    }
  }

  /// Fractions that differ by less are the same but for rounding errors.
  private static let roundingError: Double = 1e-9

  private let keys: Keys
  /// Whether the value changes by jumps alone. Such a list needs no repeated values, and need not reach 1.
  let isDiscrete: Bool
  private(set) var entries: [Entry] = []

  /// A key within `timeTolerance` seconds of the span's start or end counts as on it.
  init(
    _ keys: Keys, from start: Double, to end: Double, timeTolerance: Double = Signal.instant,
    includesJumpAtEnd: Bool = true
  ) {
    self.keys = keys
    isDiscrete = keys.isDiscrete
    entries.reserveCapacity(keys.count + 2)

    // The list starts with the last key that is not after the start or, if there is none, with a wait for the first.
    let first = keys.index(at: start + timeTolerance)
    if keys[first].time > start + timeTolerance { holdValue(ofKey: first, until: 0) }

    for index in first..<keys.count where index == first || keys[index].time <= end + timeTolerance {
      let isAtEnd = keys[index].time > end - timeTolerance
      let isJump = index > first && (keys[index - 1].departure == .hold || keys[index - 1].time == keys[index].time)
      if isJump && isAtEnd && !includesJumpAtEnd { break }

      let fraction = isAtEnd ? 1 : (keys[index].time - start) / (end - start)
      let time = entries.isEmpty ? 0 : fraction
      if let last = entries.last, last.departure == .hold { holdValue(ofKey: last.key, until: time) }
      entries.append(Entry(key: index, time: time, departure: keys[index].departure))
    }

    entries[entries.count - 1].departure = .linear
    if let last = entries.last, last.time < 1 { holdValue(ofKey: last.key, until: 1) }
  }

  func value(of entry: Entry) -> ArraySlice<Double> { keys.value(ofKey: entry.key) }

  /// Whether the times are those that SMIL assumes without `keyTimes`.
  var isEvenlySpaced: Bool {
    let intervals = Double(isDiscrete ? entries.count : entries.count - 1)
    return !entries.indices.contains { abs(entries[$0].time - Double($0) / intervals) > SMILKeyList.roundingError }
  }

  private mutating func holdValue(ofKey key: Int, until time: Double) {
    if !isDiscrete { entries.append(Entry(key: key, time: time, departure: .linear)) }
  }
}
