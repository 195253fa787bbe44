/// Keys for a signal, with what is known about their error.
package struct Fit: Sendable {
  package var keys: Keys
  /// The worst distance from the signal, sampled densely rather than proven.
  package var error: Double = 0
  /// The fastest that the keys move, in the norm's units a second.
  package var topSpeed: Double = 0
}

/// Turns signals into few eased keys. It fits each stretch of a curve once, however many signals follow it.
package final class Fitter {
  package struct TooManyKeys: Error { package let limit: Int }

  private struct Stretch: Hashable {
    let curve: ObjectIdentifier
    let bounds: SIMD3<Double>
  }

  private struct Known {
    /// Held so that no other curve can take its identity.
    let curve: Curve
    let allowance: Double
    let segmentation: Segmentation
  }

  package static let keyLimit: Int = 200_000

  private let isLinearOnly: Bool
  private let limit: Int
  @exclusivity(unchecked) private var made: Int = 0
  private var known: [Stretch: [Known]] = [:]

  /// `limit` is the most keys that it makes over its life.
  package init(linearOnly: Bool = false, limit: Int = Fitter.keyLimit) {
    self.isLinearOnly = linearOnly
    self.limit = limit
  }

  /// Keys within `allowance` of the signals. No segment that moves crosses one of the rising `cuts`.
  /// Each jump is two keys at one time: `Keys.simplify()` removes what is not needed.
  package func fit(
    _ signals: [Signal], allowance: Double, norm: Norm = .largest, cuts: [Double] = []
  ) throws(TooManyKeys) -> Fit {
    var fit: Fit = Fit(keys: Keys(dimension: signals.count))
    fit.keys.keys.reserveCapacity(18)
    fit.keys.values.reserveCapacity(18 * signals.count)
    try Signal.forEachStretch(of: signals) { pieces, start, end throws(TooManyKeys) in
      var from: Double = start
      for cut in cuts where cut > start + Signal.instant && cut < end - Signal.instant {
        try add(pieces, of: signals, from: from, to: cut, allowance: allowance, norm: norm, to: &fit)
        from = cut
      }
      try add(pieces, of: signals, from: from, to: end, allowance: allowance, norm: norm, to: &fit)
    }
    return fit
  }

  private func add(
    _ pieces: [Piece], of signals: [Signal], from start: Double, to end: Double, allowance: Double, norm: Norm,
    to fit: inout Fit
  ) throws(TooManyKeys) {
    let count: Int = pieces.count
    func addKey(at time: Double, _ value: (_ component: Int) -> Double) {
      fit.keys.keys.append(Key(time: time, departure: .linear))
      for index in 0..<count { fit.keys.values.append(value(index)) }
    }
    let last: Int = fit.keys.values.count - count
    if last < 0 || norm.measure(count: count, { fit.keys.values[last + $0] - pieces[$0].value(at: start) }) > 1e-8 {
      addKey(at: start) { pieces[$0].value(at: start) }
    }
    made += 1
    guard made <= limit else { throw TooManyKeys(limit: limit) }
    guard pieces.contains(where: { $0.curve != nil }) else {
      if end < .infinity { addKey(at: end) { pieces[$0].base } }
      return
    }
    // A spring snaps to its target by a hair. Ending on what follows spares a jump.
    let gap: Double = norm.measure(count: count) { signals[$0].value(at: end) - pieces[$0].value(at: end) }
    let segmentation: Segmentation
    var (origin, rate, lever, lands): (Double, Double, Double, Bool) = (0, 1, 1, false)
    if let (index, size): (Int, Double) = Fitter.leader(of: pieces, from: start, to: end, norm: norm),
      let curve: Curve = pieces[index].curve
    {
      let leader: Piece = pieces[index]
      let ownGap: Double = abs(signals[index].value(at: end) - leader.value(at: end)) * size / abs(leader.gain)
      (origin, rate, lever, lands) = (leader.origin, leader.rate, size, gap < allowance * 0.8 && gap < ownGap + 1e-9)
      let landing: Double =
        ((lands ? signals[index].value(at: end) : leader.value(at: end)) - leader.base) / leader.gain
      segmentation = follow(
        curve, from: leader.clock(at: start), to: leader.clock(at: end), landing: landing, allowance: allowance / size)
    } else {
      segmentation = Segmenter(allowance: allowance, isLinearOnly: isLinearOnly, limit: limit - made)
        .follow(pieces, from: start, to: end, norm: norm)
    }
    made += segmentation.segments.count - 1
    guard made < limit else { throw TooManyKeys(limit: limit) }
    fit.error = max(fit.error, segmentation.error * lever)
    for (number, segment) in segmentation.segments.enumerated() {
      let previous: Int = fit.keys.keys.count - 1
      let isLast: Bool = number == segmentation.segments.count - 1
      let time: Double = isLast ? end : origin + segment.end / rate
      fit.keys.keys[previous].departure = segment.departure
      if isLast && lands {
        addKey(at: end) { signals[$0].value(at: end) }
      } else {
        addKey(at: time) { pieces[$0].value(at: time) }
      }
      let seconds: Double = max(time - fit.keys.keys[previous].time, 1e-6)
      fit.topSpeed = max(
        fit.topSpeed, fit.keys.distance(previous, previous + 1, norm: norm) * segment.steepest / seconds)
    }
  }

  private func follow(_ curve: Curve, from: Double, to: Double, landing: Double, allowance: Double) -> Segmentation {
    if let whole: Segmentation = curve.whole, !isLinearOnly && from < 1e-12 && to > 1 - 1e-12 && abs(landing - 1) < 1e-9
    {
      return whole
    }
    let segmenter: Segmenter = Segmenter(allowance: allowance, isLinearOnly: isLinearOnly, limit: limit - made)
    if curve.easing?.staysInUnitSquare == true && !isLinearOnly {
      return segmenter.follow(curve, from: from, to: to, landing: landing)
    }
    let stretch: Stretch = Stretch(
      curve: ObjectIdentifier(curve), bounds: (SIMD3(from, to, landing) * 1e8).rounded(.toNearestOrEven) + 0)
    // A fit that is much finer than needed would cost keys.
    for entry in known[stretch] ?? [] where entry.segmentation.error <= allowance && entry.allowance > allowance / 3 {
      return entry.segmentation
    }
    let result: Segmentation = segmenter.follow(curve, from: from, to: to, landing: landing)
    known[stretch, default: []].append(Known(curve: curve, allowance: allowance, segmentation: result))
    return result
  }

  /// When the components move along one straight line: the one that moves most, and how far the whole value moves
  /// for each unit of that one's curve.
  private static func leader(of pieces: [Piece], from start: Double, to end: Double, norm: Norm) -> (Int, Double)? {
    guard let first: Int = pieces.firstIndex(where: { $0.curve != nil }) else { return nil }
    if pieces.allSatisfy({ $0.curve == nil || $0.sharesCurve(with: pieces[first]) }) {
      return (first, norm.measure(count: pieces.count) { pieces[$0].gain })
    }
    let probes: [[Double]] = pieces.map { piece in
      let origin: Double = piece.value(at: start)
      return [0.02, 0.07, 0.19, 0.37, 0.58, 0.83, 1].map { piece.value(at: start + (end - start) * $0) - origin }
    }
    let squares: [Double] = probes.map { $0.reduce(0) { $0 + $1 * $1 } }
    guard let top: Double = squares.max(), top > 0, let index: Int = squares.firstIndex(of: top) else { return nil }
    let ratios: [Double] = probes.map { zip($0, probes[index]).reduce(0) { $0 + $1.0 * $1.1 } / top }
    for (probe, ratio) in zip(probes, ratios) {
      guard zip(probe, probes[index]).allSatisfy({ abs($0 - $1 * ratio) <= 1e-8 * top.squareRoot() }) else {
        return nil
      }
    }
    return (index, norm.measure(count: ratios.count) { ratios[$0] * pieces[index].gain })
  }

  /// Whether one easing can carry all the signals at every moment.
  package static func moveTogether(_ signals: [Signal]) -> Bool {
    var together: Bool = true
    Signal.forEachStretch(of: signals) { pieces, start, end in
      guard together && pieces.contains(where: { $0.curve != nil }) else { return }
      together = leader(of: pieces, from: start, to: end, norm: .largest) != nil
    }
    return together
  }
}
