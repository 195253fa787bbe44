/// A continuous function on a clock of its own, such as a spring or an easing.
///
/// A curve has an identity: signals that share a curve share its fit. It also knows where it turns back, which is what
/// makes ranges, clamps and the fitter's keys exact instead of sampled.
package final class Curve: Sendable {
  /// A curve as a function of another's value. The colours of a gradient are many functions of one spring.
  struct Derivation {
    /// The other curve, on this one's clock.
    let source: Piece
    let function: @Sendable (Double) -> Double
  }

  package let sample: @Sendable (Double) -> Double
  /// Set when the curve is exactly this easing, over 0 to 1.
  package let easing: Easing?
  /// A stretch of its clock so short that the curve turns at most once in it.
  package let resolution: Double
  /// The readings of its clock at which the curve turns back, and its landmarks, in rising order.
  package let turns: [Double]

  /// The fit of the whole curve, where that is one easing which can be written as it is.
  let exactFit: Segmentation?
  let derivation: Derivation?
  /// How much work one sample is, counted in simple steps such as a sum of two curves.
  let cost: Int

  /// A spring or an easing.
  package static let usualCost: Int = 2
  /// However smooth a curve is said to be, it is looked at in this many places.
  private static let fewestSamples: Double = 16.0
  /// This bounds the work for a very long or very finely resolved curve.
  static let mostSamples: Double = 200_000.0

  /// - Parameter landmarks: Readings that need a key although the curve does not turn, as where it stands upright.
  package convenience init(
    over domain: ClosedRange<Double>, resolution: Double, landmarks: [Double] = [], cost: Int = Curve.usualCost,
    sample: @escaping @Sendable (Double) -> Double
  ) {
    self.init(over: domain, resolution: resolution, landmarks: landmarks, derivation: nil, cost: cost, sample: sample)
  }

  convenience init(over domain: ClosedRange<Double>, resolution: Double, derivation: Derivation) {
    self.init(
      over: domain, resolution: resolution, landmarks: [], derivation: derivation, cost: 1 + derivation.source.cost
    ) {
      derivation.function(derivation.source.value(at: $0))
    }
  }

  private init(
    over domain: ClosedRange<Double>, resolution: Double, landmarks: [Double], derivation: Derivation?, cost: Int,
    sample: @escaping @Sendable (Double) -> Double
  ) {
    self.sample = sample
    self.derivation = derivation
    self.cost = min(cost, Fitter.workLimit)
    self.resolution = min(resolution, (domain.upperBound - domain.lowerBound) / Curve.fewestSamples)
    easing = nil
    exactFit = nil

    let found = Curve.findTurns(of: sample, over: domain, resolution: self.resolution)
    turns = landmarks.isEmpty ? found : (found + landmarks).sorted()
  }

  package init(_ easing: Easing) {
    self.easing = easing
    derivation = nil
    cost = Curve.usualCost
    sample = { easing.value(at: $0) }
    resolution = 1 / Curve.fewestSamples

    let isWritable = easing.staysInUnitSquare && easing.hasFewDecimals
    exactFit = isWritable ? Segmentation(segments: [Segment(end: 1, easing: easing)]) : nil

    // Only an easing that overshoots can turn. Steep handles may put two turns close together, hence the finer search.
    turns = easing.staysInUnitSquare ? [] : Curve.findTurns(of: sample, over: 0...1, resolution: resolution / 4)
  }

  package static let linear: Curve = .init(.linear)

  /// The turns strictly between two readings of the clock.
  func turns(from start: Double, to end: Double) -> ArraySlice<Double> {
    let first = turns.partitionPoint { $0 > start + Signal.instant }
    let last = turns.partitionPoint { $0 >= end - Signal.instant }
    return turns[first..<max(first, last)]
  }

  /// Samples the function at its resolution, and searches for the exact turn wherever the samples change direction.
  private static func findTurns(
    of sample: (Double) -> Double, over domain: ClosedRange<Double>, resolution: Double
  ) -> [Double] {
    // One more sample, this fraction of an interval inside each end, catches a turn in the first or last interval.
    let inset = 0.02
    // A smaller relative change is rounding noise, and has no direction.
    let noise = 1e-12

    let span = domain.upperBound - domain.lowerBound
    guard span > 0 else { return [] }
    let count = Int(min((span / resolution).rounded(.up), mostSamples))

    var turns: [Double] = []
    var timeBeforeLast = domain.lowerBound
    var last = (time: domain.lowerBound, value: sample(domain.lowerBound))
    var lastDirection = 0.0

    for step in 0...count + 1 {
      let position =
        switch step {
        case 0: inset
        case count: Double(count) - inset
        default: Double(min(step, count))
        }
      let time = domain.lowerBound + span * position / Double(count)
      let value = sample(time)
      guard abs(value - last.value) > noise * (1 + abs(value)) else { continue }

      let direction = value > last.value ? 1.0 : -1.0
      if direction == -lastDirection {
        let earliest = max(timeBeforeLast, turns.last ?? timeBeforeLast)
        turns.append(findPeak(from: earliest, to: time) { lastDirection * sample($0) })
      }
      timeBeforeLast = last.time
      last = (time, value)
      lastDirection = direction
    }
    return turns
  }

  /// Golden-section search for the highest point. `near` and `far` bracket it, in either order.
  private static func findPeak(from start: Double, to end: Double, of height: (Double) -> Double) -> Double {
    let goldenSection = 0.381966011250105
    // These leave a few millionths of the bracket. A peak is flat, so its height is then right to about 11 digits.
    let rounds = 26

    var near = start
    var far = end
    var best = near + (far - near) * goldenSection
    var bestHeight = height(best)

    for _ in 0..<rounds {
      let probe = best + (far - best) * goldenSection
      let probeHeight = height(probe)
      if probeHeight > bestHeight {
        near = best
        best = probe
        bestHeight = probeHeight
      } else {
        far = near
        near = probe
      }
    }
    return best
  }
}
