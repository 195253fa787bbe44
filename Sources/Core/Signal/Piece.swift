/// A stretch of a signal without jumps: `base + gain × curve((time − origin) × rate)`.
/// A piece lasts until the next one starts.
package struct Piece: Sendable {
  package var start: Double
  package var base: Double
  package var gain: Double = 0.0
  /// Nil for a constant.
  package var curve: Curve?
  /// The time at which the curve's clock reads zero.
  package var origin: Double = 0.0
  /// How far the curve's clock advances in a second.
  package var rate: Double = 1.0

  package init(at start: Double, holding value: Double) {
    self.start = start
    base = value
  }

  /// A piece whose curve's clock reads zero at `start`.
  package init(at start: Double, base: Double, gain: Double, curve: Curve, rate: Double = 1) {
    self.start = start
    self.base = base
    self.gain = gain
    self.curve = gain == 0 ? nil : curve
    self.rate = rate
    origin = start
  }

  /// A piece that follows any continuous function of the signal's own time.
  /// - Parameter resolution: A time so short that the function turns back at most once in it.
  package init(
    from start: Double, to end: Double, resolution: Double, cost: Int = Curve.usualCost,
    sample: @escaping @Sendable (Double) -> Double
  ) {
    let curve = Curve(over: start...end, resolution: resolution, cost: cost, sample: sample)
    self.init(at: start, base: 0, gain: 1, curve: curve)
    origin = 0
  }

  /// A piece that follows a function of the value of `leader`'s curve.
  init(
    from start: Double, to end: Double, detail: Double, following leader: Piece,
    function: @escaping @Sendable (Double) -> Double
  ) {
    let derivation = Curve.Derivation(source: leader.bareCurve, function: function)
    let curve = Curve(over: start...end, resolution: leader.resolution / detail, derivation: derivation)
    self.init(at: start, base: 0, gain: 1, curve: curve)
    origin = 0
  }

  var isConstant: Bool { curve == nil }

  /// How much work one sample is.
  package var cost: Int { curve?.cost ?? 0 }

  /// The piece's curve on its clock, without its base and gain.
  var bareCurve: Piece {
    var copy = self
    copy.base = 0
    copy.gain = 1
    return copy
  }

  /// The curve's resolution in the signal's time. A constant's is infinite.
  var resolution: Double { (curve?.resolution ?? .infinity) / rate }

  package func value(at time: Double) -> Double {
    guard let curve else { return base }
    return base + gain * curve.sample(clock(at: time))
  }

  /// What the curve's clock reads at a time of the signal.
  func clock(at time: Double) -> Double { (time - origin) * rate }

  /// The time of the signal at which the curve's clock has this reading.
  func time(atClock reading: Double) -> Double { origin + reading / rate }

  /// Whether the two follow the same curve on the same clock.
  func sharesCurve(with other: Piece) -> Bool { curve === other.curve && origin == other.origin && rate == other.rate }

  /// Whether the two are the same function of time, wherever they start.
  func continues(_ other: Piece) -> Bool {
    guard base == other.base else { return false }
    return isConstant ? other.isConstant : gain == other.gain && sharesCurve(with: other)
  }

  package func scaled(by factor: Double, plus offset: Double) -> Piece {
    var copy = self
    copy.base = base * factor + offset
    copy.gain = gain * factor
    if copy.gain == 0 { copy.curve = nil }
    return copy
  }

  /// The same motion, `speed` times as fast and then `delay` later.
  package func retimed(speed: Double, delay: Double) -> Piece {
    var copy = self
    copy.start = start / speed + delay
    copy.origin = origin / speed + delay
    copy.rate = rate * speed
    return copy
  }

  /// The same function of time, taking over at another moment.
  package func starting(at time: Double) -> Piece {
    var copy = self
    copy.start = time
    return copy
  }

  /// Visits the runs up to `end`. A run is a stretch in which the piece only rises or only falls.
  package func forEachRun(until end: Double, _ visit: (_ from: Double, _ to: Double) -> Void) {
    var from = start
    if let curve, !curve.turns.isEmpty {
      for turn in curve.turns(from: clock(at: start), to: clock(at: end)) {
        let to = time(atClock: turn)
        visit(from, to)
        from = to
      }
    }
    visit(from, end)
  }

  /// When, within one run, the piece passes `level`.
  ///
  /// The method is false position with the Illinois rule: an end of the bracket that stays put twice running has its
  /// height halved, so that both ends close in. If that has not converged after 60 rounds, the bracket's middle is used.
  package func crossing(of level: Double, from start: Double, to end: Double) -> Double {
    enum End { case early, late }
    // Both are just above the rounding errors of typical values and times.
    let valueTolerance = 1e-13 * (1 + abs(level))
    let timeTolerance = 1e-11

    var early = (time: start, height: value(at: start) - level)
    var late = (time: end, height: value(at: end) - level)
    var lastMoved: End?

    for _ in 0..<60 where early.height != late.height {
      let secant = (early.time * late.height - late.time * early.height) / (late.height - early.height)
      let time = min(max(secant, early.time), late.time)
      let height = value(at: time) - level
      if abs(height) <= valueTolerance || late.time - early.time < timeTolerance { return time }

      if (height < 0) == (early.height < 0) {
        early = (time, height)
        if lastMoved == .early { late.height /= 2 }
        lastMoved = .early
      } else {
        late = (time, height)
        if lastMoved == .late { early.height /= 2 }
        lastMoved = .late
      }
    }
    return (early.time + late.time) / 2
  }
}

extension [Piece] {
  var cost: Int { reduce(0) { $0 + $1.cost } }

  /// The resolution of the piece that turns most often. It is infinite if all are constants.
  var finestResolution: Double { reduce(.infinity) { Swift.min($0, $1.resolution) } }
}
