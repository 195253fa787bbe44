extension Signal {
  /// Visits the pieces, cut wherever they cross one of the rising `levels`. `band` counts the levels beneath a piece.
  private func forEachBand(between levels: [Double], _ visit: (_ piece: Piece, _ end: Double, _ band: Int) -> Void) {
    // Without slack, a curve that lands on a level could seem to cross it by a rounding error.
    let slack: Double = 1e-11
    let pieces: [Piece] = pieces
    for (index, piece) in pieces.enumerated() {
      let end: Double = index + 1 < pieces.count ? pieces[index + 1].start : .infinity
      guard piece.curve != nil else {
        visit(piece, end, levels.partitionPoint { $0 + slack >= piece.base })
        continue
      }
      var open: (start: Double, band: Int)?
      func enter(_ band: Int, at time: Double) {
        guard band != open?.band else { return }
        if let open: (start: Double, band: Int), time > open.start {
          visit(piece.starting(at: open.start), time, open.band)
        }
        open = (time, band)
      }
      piece.forEachRun(until: end) { from, to in
        let (first, last): (Double, Double) = (piece.value(at: from), piece.value(at: to))
        let lowest: Int = levels.partitionPoint { $0 > min(first, last) + slack }
        let highest: Int = max(lowest, levels.partitionPoint { $0 >= max(first, last) - slack })
        enter(first < last ? lowest : highest, at: from)
        for step in 0..<highest - lowest {
          let level: Int = first < last ? lowest + step : highest - 1 - step
          enter(first < last ? level + 1 : level, at: piece.crossing(of: levels[level], from: from, to: to))
        }
      }
      if let open: (start: Double, band: Int), end > open.start {
        visit(piece.starting(at: open.start), end, open.band)
      }
    }
  }

  /// A function that may bend or jump at the rising `levels`. It is told how many of them lie beneath the value.
  package func map(
    between levels: [Double], detail: Double = 1, _ function: @escaping @Sendable (_ band: Int, Double) -> Double
  ) -> Signal {
    var result: [Piece] = []
    forEachBand(between: levels) { piece, end, band in
      result.append(
        piece.curve == nil
          ? Piece(at: piece.start, holding: function(band, piece.base))
          : Piece(from: piece.start, to: end, resolution: piece.resolution / detail) {
            function(band, piece.value(at: $0))
          })
    }
    return Signal(pieces: result)
  }

  /// What stays within the limits keeps its curve.
  package func clamped(to low: Double, _ high: Double = .infinity) -> Signal {
    if let constant: Double { return Signal(min(max(constant, low), high)) }
    let range: ClosedRange<Double> = range
    if range.lowerBound >= low - 1e-12 && range.upperBound <= high + 1e-12 { return self }
    var result: [Piece] = []
    forEachBand(between: [low, high]) { piece, _, band in
      result.append(band == 1 ? piece : Piece(at: piece.start, holding: band == 0 ? low : high))
    }
    return Signal(pieces: result)
  }

  /// 1 while the signal is above `level`, and 0 otherwise.
  package func exceeds(_ level: Double) -> Signal { switched(at: level, leastOff: 0) }

  /// Like `exceeds`, but still 0 at the instant at which a curve leaves the level, as a still picture may show that.
  package func rises(above level: Double) -> Signal { switched(at: level, leastOff: 10 * Signal.instant) }

  /// Each piece that is not above the level stays 0 for at least `leastOff` seconds.
  private func switched(at level: Double, leastOff: Double) -> Signal {
    var result: [Piece] = []
    forEachBand(between: [level]) { piece, _, band in
      let earliest: Double = result.last.map { band == 1 && $0.base == 0 ? $0.start + leastOff : 0 } ?? 0
      result.append(Piece(at: max(piece.start, earliest), holding: Double(band)))
    }
    return Signal(pieces: result)
  }

  package static func larger(_ a: Signal, _ b: Signal) -> Signal {
    if let floor: Double = b.constant { return a.clamped(to: floor) }
    if let floor: Double = a.constant { return b.clamped(to: floor) }
    guard !a.isIdentical(to: b) else { return a }
    let leads: Signal = (a - b).exceeds(0)
    return a * leads + b * leads.complement
  }

  package static func smaller(_ a: Signal, _ b: Signal) -> Signal {
    larger(a.scaled(by: -1), b.scaled(by: -1)).scaled(by: -1)
  }

  /// The signal up to `time`, holding its value from then on. A jump at that very time counts only if `inclusive`.
  package func stopped(at time: Double, inclusive: Bool = true) -> Signal {
    guard let pieces: [Piece] = motion?.pieces, let last: Piece = pieces.last, last.start > time - Signal.instant else {
      return self
    }
    // Motion that simply arrives at that very time is the common case.
    if last.start < time + Signal.instant, abs(pieces[pieceCount - 2].value(at: time) - last.base) < 1e-9 {
      return self
    }
    let kept: [Piece] = Array(pieces.prefix { $0.start < time - Signal.instant })
    var final: Double = value(at: time)
    // A spring's snap to its target is no jump to be left out.
    if !inclusive, let before: Double = kept.last?.value(at: time),
      abs(before - final) > 1e-3 * (range.upperBound - range.lowerBound)
    {
      final = before
    }
    return Signal(pieces: kept + [Piece(at: kept.isEmpty ? 0 : time, holding: final)])
  }

  /// The whole part, as a signal of jumps; nil if that takes more than `limit` of them.
  /// Where jumps come less than 2 ms apart, only one in 1/60 s is kept: no screen shows more.
  package func floored(limit: Int) -> Signal? {
    let slack: Double = 1e-9
    let pieces: [Piece] = pieces
    var result: [Piece] = []
    for (index, piece) in pieces.enumerated() {
      guard piece.curve != nil else {
        result.append(Piece(at: piece.start, holding: (piece.base + slack).rounded(.down)))
        continue
      }
      piece.forEachRun(until: pieces[index + 1].start) { from, to in
        let last: Double = piece.value(at: to)
        let direction: Double = last >= piece.value(at: from) ? 1 : -1
        func whole(at time: Double) -> Double { (piece.value(at: time) + slack * direction).rounded(.down) }
        var (time, count): (Double, Double) = (from, whole(at: from))
        while result.count <= limit {
          result.append(Piece(at: time, holding: count))
          let level: Double = direction > 0 ? count + 1 : count
          guard (last - level) * direction > slack else { return }
          let ahead: Double = min(time + 1 / 60, to)
          if abs(whole(at: ahead) - count) > 9 && ahead < to && abs(whole(at: ahead) - whole(at: ahead - 0.002)) > 1,
            abs(whole(at: time + 0.002) - count) > 1
          {
            (time, count) = (ahead, whole(at: ahead))
          } else if abs(last - count) > 1000 && ahead == to {
            return
          } else {
            (time, count) = (piece.crossing(of: level, from: time, to: to), count + direction)
          }
        }
      }
    }
    return result.count <= limit ? Signal(pieces: result) : nil
  }
}
