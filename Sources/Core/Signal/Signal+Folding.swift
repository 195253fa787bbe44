// Moving between a signal's real time and its folded form, which `Repetition` describes.

extension Signal {
  /// The pieces that play from `start` until just before `end`. The first of them starts at `start`.
  package func pieces(from start: Double, to end: Double) -> [Piece] {
    guard let motion else { return [Piece(at: start, holding: fixedValue)] }
    guard let repetition = motion.repetition else { return motion.pieces.playing(from: start, to: end) }

    var result: [Piece] = []
    for cycle in repetition.cyclesSkipped(at: start)...repetition.cyclesSkipped(at: max(start, end)) {
      // The first cycle comes with the lead-in, and the last with all that follows it.
      let delay = Double(cycle) * repetition.period
      let from = max(start - delay, cycle == 0 ? 0 : repetition.start)
      let to = min(end - delay, cycle == repetition.extraCycles ? .infinity : repetition.cycleEnd)
      guard to > from + Signal.instant || result.isEmpty else { continue }
      result += motion.pieces.playing(from: from, to: to).map { $0.retimed(speed: 1, delay: delay) }
    }
    result[0].start = start
    return result
  }

  /// The signal without the extra cycles of `repetition`, during which it must repeat or rest. It holds its value from
  /// the real time `limit` on.
  package func folded(by repetition: Repetition, until limit: Double = .infinity) -> Signal {
    guard let motion else { return self }
    if motion.repetition == repetition && limit == .infinity { return Signal(pieces: motion.pieces) }

    let tail = pieces(from: repetition.end, to: limit) + closingPieces(at: limit)
    let early = tail.map { $0.retimed(speed: 1, delay: -repetition.skipped) }
    return Signal(pieces: pieces(from: 0, to: repetition.cycleEnd) + early)
  }

  /// The signal that this one is the folded form of.
  package func unfolded(by repetition: Repetition) -> Signal {
    guard let motion, restTime > repetition.start + Signal.instant else { return self }
    return Signal(folded: motion.pieces, by: repetition)
  }

  /// Applies a function of the signals' values at each moment, to only one cycle if they have a common one.
  static func onOneCycle(of signals: [Signal], _ function: ([Signal]) -> Signal) -> Signal {
    guard let repetition = Repetition(commonTo: signals) else { return function(signals) }
    return function(signals.map { $0.folded(by: repetition) }).unfolded(by: repetition)
  }

  /// Applies a function of the signal's value at each moment, to only one cycle if it repeats.
  func onOneCycle(_ function: (Signal) -> Signal) -> Signal {
    guard let repetition else { return function(self) }
    return function(folded(by: repetition)).unfolded(by: repetition)
  }

  /// The same motion, `delay` seconds later. A negative delay drops the beginning.
  package func delayed(by delay: Double) -> Signal {
    guard isAnimated && delay != 0 else { return self }
    if let repetition,
      let later = Repetition(start: repetition.start + delay, period: repetition.period, until: repetition.end + delay),
      later.start >= 0, later.extraCycles == repetition.extraCycles
    {
      return folded(by: repetition).delayed(by: delay).unfolded(by: later)
    }

    let kept = pieces(from: max(-delay, 0), to: .infinity).map { $0.retimed(speed: 1, delay: delay) }
    return Signal(pieces: [Piece(at: 0, holding: value(at: 0))] + kept)
  }

  /// A signal that ends in a period, with that period going on until after `time`. Any other stays as it is.
  package func repeating(until time: Double) -> Signal {
    guard let repetition, time >= repetition.end - Signal.instant,
      let longer = Repetition(start: repetition.start, period: repetition.period, until: time + repetition.period)
    else { return self }
    return folded(by: repetition).unfolded(by: longer)
  }

  /// The constant that ends a part of the signal at `time`, if that is finite.
  func closingPieces(at time: Double) -> [Piece] {
    time < .infinity ? [Piece(at: time, holding: value(at: time))] : []
  }
}

extension [Piece] {
  /// The index of the piece that is playing at `time`.
  package func index(at time: Double) -> Int {
    Swift.max(0, partitionPoint { $0.start > time + Signal.instant } - 1)
  }

  /// The pieces that play from `start` until just before `end`. The first of them starts at `start`.
  package func playing(from start: Double, to end: Double) -> [Piece] {
    let first = index(at: start)
    let last = Swift.max(first, partitionPoint { $0.start >= end - Signal.instant } - 1)
    var result = Array(self[first...last])
    result[0].start = start
    return result
  }
}
