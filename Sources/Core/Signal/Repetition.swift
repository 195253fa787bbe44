/// A cycle of a signal that is stored once, and played several times in a row.
///
/// Such a signal is stored *folded*: a lead-in, one cycle, and then whatever follows the last cycle. Arithmetic and
/// fitting work on the folded form, so their cost does not grow with the number of cycles.
package struct Repetition: Equatable, Sendable {
  /// When the first cycle starts.
  package let start: Double
  package let period: Double
  /// How many cycles follow the stored one. There is at least one.
  let extraCycles: Int

  /// As many whole cycles as are over by `end`. Nil if that is fewer than two.
  package init?(start: Double, period: Double, until end: Double) {
    let cycles = ((end - start + Signal.instant) / period).rounded(.down)
    guard cycles >= 2, let count = Int(exactly: cycles) else { return nil }
    self.start = start
    self.period = period
    extraCycles = count - 1
  }

  /// The longest time in which each of the signals either repeats or rests. Nil if none of them repeats, or if that
  /// time holds fewer than two of their common periods.
  package init?(commonTo signals: [Signal]) {
    guard signals.contains(where: { $0.repetition != nil }) else { return nil }
    let repetitions = signals.compactMap(\.repetition)
    let earliest = signals.reduce(0) { max($0, $1.repetition?.start ?? $1.restTime) }
    // Where the cycle of one signal starts, that one has a key anyway.
    let start = repetitions.map { $0.firstCycleStart(from: earliest) }.min() ?? earliest
    let end = repetitions.reduce(.infinity) { min($0, $1.end) }

    // Any error in the common period adds up with each cycle, so only rounding errors are forgiven.
    let roundingError = 1e-13
    guard let period = repetitions.map(\.period).commonMultiple(atMost: (end - start) / 2, within: roundingError)
    else { return nil }
    self.init(start: start, period: period, until: end)
  }

  /// When the stored cycle ends.
  var cycleEnd: Double { start + period }
  /// How much shorter the folded signal is.
  var skipped: Double { Double(extraCycles) * period }
  /// When the last cycle ends.
  var end: Double { cycleEnd + skipped }

  private func firstCycleStart(from time: Double) -> Double {
    start + max(((time - start - Signal.instant) / period).rounded(.up), 0) * period
  }

  /// How many cycles are skipped to get from a time to its place in the folded signal.
  func cyclesSkipped(at time: Double) -> Int {
    Int(min(max((time + Signal.instant - start) / period, 0), Double(extraCycles)))
  }

  func foldedTime(of time: Double) -> Double { time - Double(cyclesSkipped(at: time)) * period }
}

extension [Double] {
  /// The shortest time that each of these periods divides, to within `tolerance` seconds. Nil if it is above `limit`.
  package func commonMultiple(atMost limit: Double, within tolerance: Double) -> Double? {
    let mostMultiples = 10_000
    guard let longest = self.max() else { return nil }

    return (1...mostMultiples).lazy
      .map { Double($0) * longest }
      .prefix { $0 <= limit + Signal.instant }
      .first { multiple in allSatisfy { abs(multiple.remainder(dividingBy: $0)) <= tolerance } }
  }
}
