extension Signal {
  /// A jump below this fraction of the signal's range is a spring's snap to its target, which is 1/10,000 of its travel.
  private static let largestSnap: Double = 1e-3

  /// The signal up to `time`, holding its value from then on. A jump at that very time counts only if `inclusive`.
  package func stopped(at time: Double, inclusive: Bool = true) -> Signal {
    guard isAnimated else { return self }
    if let repetition { return stopped(at: time, inclusive: inclusive, repetition: repetition) }

    let pieces = pieces
    let last = pieces[pieces.count - 1]
    guard last.start > time - Signal.instant else { return self }

    // Motion that simply arrives at that very time is the common case.
    let roundingError = 1e-9
    if last.start < time + Signal.instant, abs(pieces[pieces.count - 2].value(at: time) - last.base) < roundingError {
      return self
    }

    let kept = Array(pieces.prefix { $0.start < time - Signal.instant })
    var finalValue = value(at: time)
    if !inclusive, let beforeJump = kept.last?.value(at: time) {
      let isJump = abs(beforeJump - finalValue) > Signal.largestSnap * (range.upperBound - range.lowerBound)
      if isJump { finalValue = beforeJump }
    }
    return Signal(pieces: kept + [Piece(at: kept.isEmpty ? 0 : time, holding: finalValue)])
  }

  /// Keeps the cycles that are over by `time` folded, and plays out only the one that it cuts.
  private func stopped(at time: Double, inclusive: Bool, repetition: Repetition) -> Signal {
    let limit = time + repetition.period
    let end = min(time, repetition.end)
    guard let shorter = Repetition(start: repetition.start, period: repetition.period, until: end) else {
      return Signal(pieces: pieces(from: 0, to: limit) + closingPieces(at: limit)).stopped(
        at: time, inclusive: inclusive)
    }
    return folded(by: shorter, until: limit)
      .stopped(at: time - shorter.skipped, inclusive: inclusive)
      .unfolded(by: shorter)
  }
}
