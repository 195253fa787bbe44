/// A stretch of a signal without jumps: `base + gain × curve((time − origin) × rate)`.
/// It lasts until the next piece starts.
package struct Piece: Sendable {
  package var start: Double
  package var base: Double
  package var gain: Double = 0
  /// Nil for a constant.
  package var curve: Curve?
  package var origin: Double = 0
  package var rate: Double = 1

  package init(at start: Double, holding value: Double) {
    self.start = start
    self.base = value
  }

  /// A piece whose curve's clock reads zero at `start`.
  package init(at start: Double, base: Double, gain: Double, curve: Curve, rate: Double = 1) {
    (self.start, self.origin, self.base, self.gain, self.rate) = (start, start, base, gain, rate)
    self.curve = gain == 0 ? nil : curve
  }

  /// A piece that follows any function of the signal's own time.
  package init(from start: Double, to end: Double, resolution: Double, sample: @escaping @Sendable (Double) -> Double) {
    self.init(at: start, base: 0, gain: 1, curve: Curve(over: start...end, resolution: resolution, sample: sample))
    origin = 0
  }

  package func value(at time: Double) -> Double {
    guard let curve: Curve else { return base }
    return base + gain * curve.sample(clock(at: time))
  }

  func clock(at time: Double) -> Double { (time - origin) * rate }

  /// The curve's resolution in the signal's time.
  var resolution: Double { (curve?.resolution ?? .infinity) / rate }

  func sharesCurve(with other: Piece) -> Bool { curve === other.curve && origin == other.origin && rate == other.rate }

  /// Whether it is the same function as the other.
  func continues(_ other: Piece) -> Bool {
    base == other.base && (curve == nil ? other.curve == nil : gain == other.gain && sharesCurve(with: other))
  }

  package func scaled(by factor: Double, plus offset: Double) -> Piece {
    var copy: Piece = self
    (copy.base, copy.gain) = (base * factor + offset, gain * factor)
    if copy.gain == 0 { copy.curve = nil }
    return copy
  }

  /// The same motion, `speed` times as fast and then `delay` later.
  package func retimed(speed: Double, delay: Double) -> Piece {
    var copy: Piece = self
    (copy.start, copy.origin, copy.rate) = (start / speed + delay, origin / speed + delay, rate * speed)
    return copy
  }

  package func starting(at time: Double) -> Piece {
    var copy: Piece = self
    copy.start = time
    return copy
  }

  /// Visits the stretches up to `end` in which the piece only rises or only falls.
  package func forEachRun(until end: Double, _ visit: (_ from: Double, _ to: Double) -> Void) {
    var from: Double = start
    if let curve: Curve, !curve.turns.isEmpty {
      for turn in curve.turns(from: clock(at: start), to: clock(at: end)) {
        visit(from, origin + turn / rate)
        from = origin + turn / rate
      }
    }
    visit(from, end)
  }

  /// When, within one run, the piece passes `level`.
  package func crossing(of level: Double, from start: Double, to end: Double) -> Double {
    var (early, late): (Double, Double) = (start, end)
    var (before, after): (Double, Double) = (value(at: early) - level, value(at: late) - level)
    var side: Int = 0
    // False position, with the Illinois rule against an end that never moves.
    for _ in 0..<60 where before != after {
      let time: Double = min(max((early * after - late * before) / (after - before), early), late)
      let miss: Double = value(at: time) - level
      if abs(miss) <= 1e-13 * (1 + abs(level)) || late - early < 1e-11 { return time }
      if (miss < 0) == (before < 0) {
        (early, before, after, side) = (time, miss, side < 0 ? after / 2 : after, -1)
      } else {
        (late, after, before, side) = (time, miss, side > 0 ? before / 2 : before, 1)
      }
    }
    return (early + late) / 2
  }
}
