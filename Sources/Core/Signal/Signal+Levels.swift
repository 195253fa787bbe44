// Functions that bend or jump where a signal passes a level. The signal is cut at the exact time of each crossing, so
// that every piece of the result is smooth. Rising levels divide the values into bands: band 0 is below the first level,
// band 1 is between the first two, and so on.

extension Signal {
  /// A function that may bend or jump at the rising `levels`. The function is given the value and its band.
  /// - Parameter detail: How many times more often the result may turn back than the signal does.
  package func map(
    between levels: [Double], detail: Double = 1, _ function: @escaping @Sendable (_ band: Int, Double) -> Double
  ) -> Signal {
    guard repetition == nil else { return onOneCycle { $0.map(between: levels, detail: detail, function) } }

    var result: [Piece] = []
    forEachBand(between: levels) { piece, end, band in
      guard !piece.isConstant else { return result.append(Piece(at: piece.start, holding: function(band, piece.base))) }
      result.append(
        Piece(from: piece.start, to: end, resolution: piece.resolution / detail, cost: piece.cost + 1) {
          function(band, piece.value(at: $0))
        }
      )
    }
    return Signal(pieces: result)
  }

  /// The signal held within two limits. What stays within them keeps its curve.
  package func clamped(to low: Double, _ high: Double = .infinity) -> Signal {
    if let constant { return Signal(min(max(constant, low), high)) }

    let roundingError = 1e-12
    let range = range
    if range.lowerBound >= low - roundingError && range.upperBound <= high + roundingError { return self }
    guard repetition == nil else { return onOneCycle { $0.clamped(to: low, high) } }

    var result: [Piece] = []
    forEachBand(between: [low, high]) { piece, _, band in
      switch band {
      case 0: result.append(Piece(at: piece.start, holding: low))
      case 1: result.append(piece)
      default: result.append(Piece(at: piece.start, holding: high))
      }
    }
    return Signal(pieces: result)
  }

  /// The signal less a whole number, so that it stays within 0 to 1. It jumps wherever this one passes a whole number.
  package var fractionalPart: Signal {
    if let constant { return Signal(constant - constant.rounded(.down)) }
    guard repetition == nil else { return onOneCycle(\.fractionalPart) }

    let lowest = range.lowerBound.rounded(.down)
    let wholeNumbers = Array(stride(from: lowest + 1, to: range.upperBound, by: 1))
    var result: [Piece] = []
    forEachBand(between: wholeNumbers) { piece, _, band in
      result.append(piece.scaled(by: 1, plus: -lowest - Double(band)))
    }
    return Signal(pieces: result).clamped(to: 0, 1)
  }

  /// 1 while the signal is above `level`, and 0 otherwise.
  package func exceeds(_ level: Double) -> Signal { switched(at: level, shortestOff: 0) }

  /// Like `exceeds`, but still 0 at the instant at which a curve leaves the level, as a still picture may show that.
  package func rises(above level: Double) -> Signal { switched(at: level, shortestOff: 10 * Signal.instant) }

  /// For a signal that jumps among the whole numbers below `count`: one signal for each of them, which is 1 while that
  /// number shows, and 0 otherwise.
  package func switches(count: Int) -> [Signal] {
    var lists = Array(repeating: [Piece(at: 0, holding: 0)], count: count)
    var shown: Int?
    for piece in pieces {
      if let shown { lists[shown].append(Piece(at: piece.start, holding: 0)) }
      lists[Int(piece.base)].append(Piece(at: piece.start, holding: 1))
      shown = Int(piece.base)
    }
    return lists.map(Signal.init(pieces:))
  }

  package static func larger(_ a: Signal, _ b: Signal) -> Signal {
    if let floor = b.constant { return a.clamped(to: floor) }
    if let floor = a.constant { return b.clamped(to: floor) }
    if a.isIdentical(to: b) { return a }

    let isFirstLarger = (a - b).exceeds(0)
    return a * isFirstLarger + b * isFirstLarger.complement
  }

  package static func smaller(_ a: Signal, _ b: Signal) -> Signal {
    larger(a.scaled(by: -1), b.scaled(by: -1)).scaled(by: -1)
  }

  /// 1 above the level and 0 elsewhere, where each 0 lasts at least `shortestOff` seconds.
  private func switched(at level: Double, shortestOff: Double) -> Signal {
    guard repetition == nil else { return onOneCycle { $0.switched(at: level, shortestOff: shortestOff) } }

    var result: [Piece] = []
    forEachBand(between: [level]) { piece, _, band in
      var earliest = 0.0
      if band == 1, let last = result.last, last.base == 0 { earliest = last.start + shortestOff }
      result.append(Piece(at: max(piece.start, earliest), holding: Double(band)))
    }
    return Signal(pieces: result)
  }

  /// Visits the pieces, cut wherever they cross a level, each with its end and its band.
  private func forEachBand(between levels: [Double], _ visit: (_ piece: Piece, _ end: Double, _ band: Int) -> Void) {
    let pieces = pieces
    for (index, piece) in pieces.enumerated() {
      let end = index + 1 < pieces.count ? pieces[index + 1].start : .infinity

      var current: (start: Double, band: Int)?
      func finishCurrent(at time: Double) {
        if let current, time > current.start { visit(piece.starting(at: current.start), time, current.band) }
      }

      piece.forEachBandEntered(between: levels, until: end) { time, band in
        guard band != current?.band else { return }
        finishCurrent(at: time)
        current = (time, band)
      }
      finishCurrent(at: end)
    }
  }
}

extension Piece {
  /// Without this, a curve that comes to rest on a level could seem to cross it by a rounding error.
  private static let levelTolerance: Double = 1e-11

  /// Visits the band in which each run starts, and each band that the run then crosses into.
  fileprivate func forEachBandEntered(
    between levels: [Double], until end: Double, _ visit: (_ time: Double, _ band: Int) -> Void
  ) {
    guard !isConstant else { return visit(start, levels.partitionPoint { $0 + Piece.levelTolerance >= base }) }

    forEachRun(until: end) { from, to in
      let first = value(at: from)
      let last = value(at: to)
      let lowest = levels.partitionPoint { $0 > min(first, last) + Piece.levelTolerance }
      let highest = max(lowest, levels.partitionPoint { $0 >= max(first, last) - Piece.levelTolerance })

      if first < last {
        visit(from, lowest)
        for level in lowest..<highest { visit(crossing(of: levels[level], from: from, to: to), level + 1) }
      } else {
        visit(from, highest)
        for level in (lowest..<highest).reversed() { visit(crossing(of: levels[level], from: from, to: to), level) }
      }
    }
  }
}
