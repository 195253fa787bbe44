import WhorlGeometry

/// A stretch of continuous motion as few eased segments.
struct Segmentation {
  struct Segment {
    let end: Double
    let departure: Departure
    let steepest: Double

    init(end: Double, easing: Easing) { (self.end, departure, steepest) = (end, Departure(easing), easing.steepest) }
  }

  /// The share of the allowance that the search aims for.
  static let aim: Double = 0.98

  var segments: [Segment] = []
  /// The worst distance from the motion, sampled.
  var error: Double = 0

  /// What a segment from one time to another is asked, and how it answers.
  typealias Trial = (_ start: Double, _ end: Double, _ guess: Easing?) -> (easing: Easing, error: Double)
  typealias Finish = (_ start: Double, _ end: Double, _ easing: Easing) -> (easing: Easing, error: Double)

  /// Takes the longest segment that fits, again and again, up to `end`. It stops early at `limit` segments.
  mutating func extend(from start: Double, to end: Double, allowance: Double, limit: Int, trial: Trial, finish: Finish)
  {
    var (from, length): (Double, Double) = (start, end - start)
    // A little is kept back for rounding the handles, and more after an estimate has proved too low.
    var aim: Double = Segmentation.aim
    while from < end && segments.count <= limit {
      var good: (end: Double, easing: Easing)?
      var bad: Double = .infinity
      var to: Double = from + length * 3 >= end ? end : from + length * 1.3
      var guess: Easing?
      for round in 0..<80 {
        let (easing, error): (Easing, Double) = trial(from, to, guess)
        // What takes under a microsecond is a jump to any player.
        let ratio: Double = error / (allowance * aim)
        if ratio <= 1 || to - from < 1e-6 || round == 79 { good = (to, easing) } else { bad = to }
        let reached: Double = good?.end ?? from
        if reached == end || (reached == to && ratio > 0.7) || bad - reached < 0.04 * (reached - from) { break }
        // The error grows with about the fourth power of the length, or the second for a straight segment.
        let growth: Double = (0.9 / max(ratio, 1e-4)).squareRoot()
        let estimate: Double = from + (to - from) * (easing.isLinear ? growth : growth.squareRoot())
        let gap: Double = min(bad, end) - reached
        to = bad == .infinity ? min(estimate, end) : min(max(estimate, reached + gap * 0.15), bad - gap * 0.1)
        if round >= 5 && bad < .infinity { to = reached + gap / 2 }
        guess = easing.isLinear ? nil : easing
      }
      guard let good: (end: Double, easing: Easing) else { return }
      let (easing, error): (Easing, Double) = finish(from, good.end, good.easing)
      if error > allowance && good.end - from >= 1e-6 && aim > 0.01 {
        aim *= 0.8
        continue
      }
      segments.append(Segment(end: good.end, easing: easing))
      if good.end - from >= 1e-6 { self.error = max(self.error, error) }
      (from, length, aim) = (good.end, good.end - from, Segmentation.aim)
    }
  }
}

/// The ways to cut motion into segments, for one allowance.
struct Segmenter {
  let allowance: Double
  let isLinearOnly: Bool
  /// The most segments worth making.
  let limit: Int

  /// Follows one curve between two readings of its clock, and ends on `landing`, which is at or near its last value.
  func follow(_ curve: Curve, from start: Double, to end: Double, landing: Double) -> Segmentation {
    var result: Segmentation = Segmentation()
    let sample: @Sendable (Double) -> Double = curve.sample
    let isExact: Bool = curve.easing != nil && abs(landing - sample(end)) < 1e-9
    func run(_ from: Double, _ to: Double, _ guess: Easing?, finishing: Bool) -> (easing: Easing, error: Double) {
      let first: Double = sample(from)
      let travel: Double = (to == end ? landing : sample(to)) - first
      return attempt(
        guess, finishing: finishing, travel: abs(travel), span: (to - from) / curve.resolution,
        progress: { (sample(from + $0 * (to - from)) - first) / travel },
        miss: { abs(first + travel * $1 - sample(from + $0 * (to - from))) })
    }
    var from: Double = start
    for stop in stops(of: curve, from: start, to: end) {
      if isExact, let easing: Easing = curve.easing?.part(from: from, to: stop), easing.isLinear || !isLinearOnly {
        let isWhole: Bool = easing.isLinear || (easing == curve.easing && easing.hasFewDecimals)
        let (kept, error): (Easing, Double) = isWhole ? (easing, 0) : run(from, stop, easing, finishing: true)
        result.segments.append(Segmentation.Segment(end: stop, easing: kept))
        result.error = max(result.error, error)
      } else {
        result.extend(
          from: from, to: stop, allowance: allowance, limit: limit, trial: { run($0, $1, $2, finishing: false) },
          finish: { run($0, $1, $2, finishing: true) })
      }
      from = stop
    }
    return result
  }

  /// Follows components that move independently, with one easing for all. Each segment runs along its chord.
  func follow(_ pieces: [Piece], from start: Double, to end: Double, norm: Norm) -> Segmentation {
    let resolution: Double = pieces.reduce(.infinity) { min($0, $1.resolution) }
    func run(_ from: Double, _ to: Double, _ guess: Easing?, finishing: Bool) -> (easing: Easing, error: Double) {
      let first: [Double] = pieces.map { $0.value(at: from) }
      let chord: [Double] = pieces.indices.map { pieces[$0].value(at: to) - first[$0] }
      let square: Double = chord.reduce(0) { $0 + $1 * $1 }
      func moved(_ index: Int, _ x: Double) -> Double { pieces[index].value(at: from + x * (to - from)) - first[index] }
      return attempt(
        guess, finishing: finishing, travel: square.squareRoot(), span: (to - from) / resolution,
        progress: { x in chord.indices.reduce(0) { $0 + moved($1, x) * chord[$1] } / square },
        miss: { x, y in norm.measure(count: chord.count) { chord[$0] * y - moved($0, x) } })
    }
    var result: Segmentation = Segmentation()
    result.extend(
      from: start, to: end, allowance: allowance, limit: limit, trial: { run($0, $1, $2, finishing: false) },
      finish: { run($0, $1, $2, finishing: true) })
    return result
  }

  /// Fits one segment that spans `span` resolutions or, when finishing, rounds the easing that was found for it.
  @inline(__always) private func attempt(
    _ guess: Easing?, finishing: Bool, travel: Double, span: Double, progress: (Double) -> Double,
    miss: (Double, Double) -> Double
  ) -> (easing: Easing, error: Double) {
    let samples: Int = Int(min(max(24, span * 3), 2000))
    let line: Easing = Easing(1 / 3, 1 / 3, 2 / 3, 2 / 3)
    if finishing, let guess: Easing {
      if guess.isLinear { return (.linear, SegmentSolver.error(of: line, samples: samples, miss: miss)) }
      return SegmentSolver.rounded(guess, allowance: allowance, samples: samples, miss: miss)
    }
    let mustBeStraight: Bool = isLinearOnly || travel < allowance / 100
    let straight: Double = SegmentSolver.estimatedError(
      of: line, samples: samples, givingUpAt: mustBeStraight ? .infinity : allowance,
      miss: miss)
    if mustBeStraight || straight <= allowance * Segmentation.aim { return (.linear, straight) }
    let start: SIMD4<Double> = guess.map { SIMD4($0.x1, $0.y1, $0.x2, $0.y2) } ?? Segmenter.tangents(of: progress)
    let easing: Easing = SegmentSolver.easing(from: start, precision: allowance / travel * 0.5, progress: progress)
    return (easing, SegmentSolver.estimatedError(of: easing, samples: samples, miss: miss))
  }

  /// A first guess: handles along the tangents at both ends.
  private static func tangents(of progress: (Double) -> Double) -> SIMD4<Double> {
    let (leaving, arriving): (Double, Double) = (max(0, progress(0.02) * 50), max(0, (1 - progress(0.98)) * 50))
    let isEarly: Bool = progress(0.5) > 0.5
    let first: Double = min(isEarly ? 0.28 : 0.42, 0.7 / max(leaving, 1e-9))
    let second: Double = min(isEarly ? 0.42 : 0.28, 0.7 / max(arriving, 1e-9))
    return SIMD4(first, first * leaving, 1 - second, 1 - second * arriving)
  }

  /// The turns that need a key, then the end. An easing inside the unit square cannot turn back.
  private func stops(of curve: Curve, from start: Double, to end: Double) -> [Double] {
    guard !curve.turns.isEmpty else { return [end] }
    var stops: [Double] = []
    var anchor: Double = curve.sample(start)
    let candidates: [Double] = curve.turns(from: start, to: end) + [end]
    for (turn, next) in zip(candidates, candidates.dropFirst()) {
      let value: Double = curve.sample(turn)
      guard min(abs(value - anchor), abs(value - curve.sample(next))) > allowance * 0.9 else { continue }
      stops.append(turn)
      anchor = value
    }
    return stops + [end]
  }
}

extension Easing {
  var hasFewDecimals: Bool {
    let scaled: SIMD4<Double> = SIMD4(x1, y1, x2, y2) * 10_000
    let excess: SIMD4<Double> = scaled - scaled.rounded(.toNearestOrEven)
    return max(excess.max(), -excess.min()) < 1e-9
  }
}
