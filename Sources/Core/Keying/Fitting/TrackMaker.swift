import WhorlComposition
import WhorlSignal
import WhorlSupport

/// Makes one property's track: fits its signals, then rounds the keys' values and times as far as the tolerance allows.
struct TrackMaker {
  /// The fit may use this part of a track's tolerance. What it leaves is for rounding.
  private static let fitPart: Double = 0.85
  /// Rounding values may use this part of what is there for it. A track's still value gets as much of the whole.
  private static let valuesPart: Double = 0.5
  /// Rounding gets at least this part, even after a fit that missed.
  private static let leastRoundingPart: Double = 0.05
  /// Rounding may move a key by at most this many seconds, which keeps every jump within 1 ms of its time.
  private static let timeTolerance: Double = 0.0005
  /// Where there are cuts, keys must stay on them.
  private static let timeToleranceWithCuts: Double = 1e-7
  /// Keeps a track that only jumps from dividing by zero.
  private static let leastSpeed: Double = 1e-12
  /// A period divides a loop if it leaves less than this many seconds over.
  private static let periodTolerance: Double = 1e-6

  let fitter: Fitter
  let encoding: TrackEncoding
  let metadata: Metadata
  /// Rising times that no moving segment may cross.
  let cuts: [Double]

  /// A track with one component for each signal. `tolerance` is in the signals' own units.
  func track(
    _ signals: [Signal], in legal: ClosedRange<Double> = .anyNumber, tolerance: Double, norm: Norm = .largest,
    mayHavePeriod: Bool = true
  ) throws(Diagnostic) -> Track {
    let isAnimated = signals.contains { $0.isAnimated }
    if let limit = encoding.largestValue, signals.contains(where: { $0.peak > limit }) {
      throw .error(
        "a length, a scale or an angle is beyond the format's limit of \(limit.plain)",
        hint: "check the scene's scales and sizes")
    }

    var still = signals.map { legal.nearest(to: $0.value(at: metadata.poster)) }
    let stillRounding = Rounding.round(
      &still, dimension: signals.count, norm: norm, tolerance: isAnimated ? tolerance * Self.valuesPart : tolerance)

    guard isAnimated else { return Track(still: still, decimals: stillRounding.decimals, error: stillRounding.error) }

    let period = mayHavePeriod ? period(of: signals, tolerance: tolerance) : nil
    let fit = try fit(signals, period: period, tolerance: tolerance * Self.fitPart, norm: norm)
    var keys = fit.keys
    // On a curve that stands upright, a clamp finds its crossing an instant late, and a key there lies beyond it.
    if !keys.values.allSatisfy(legal.contains) { keys.values = keys.values.map(legal.nearest) }

    // The values get their part of what the fit left, and the times get what the values leave.
    let left = max(tolerance - fit.error, tolerance * Self.leastRoundingPart)
    let values = Rounding.round(&keys.values, dimension: signals.count, norm: norm, tolerance: left * Self.valuesPart)
    let seconds = (left - values.error) / max(fit.topSpeed, Self.leastSpeed)
    let times = roundTimes(of: &keys, period: period, tolerance: seconds)
    keys.dropCrowdedKeys()
    keys.simplify()

    let decimals = max(stillRounding.decimals, values.decimals)
    let error = fit.error + values.error + times.error * fit.topSpeed
    guard keys.count > 1 else { return Track(still: keys.values, decimals: decimals, error: error) }

    let motion = Track.Motion(keys: keys, period: period, timeDecimals: times.decimals, exact: signals)
    return Track(still: still, motion: motion, decimals: decimals, error: error)
  }

  /// The period with which the signals repeat from time 0, if the format can use one.
  private func period(of signals: [Signal], tolerance: Double) -> Double? {
    guard encoding.hasPeriods && cuts.isEmpty,
      let period = Signal.period(
        of: signals, until: metadata.duration, holdsEnd: metadata.loop != .forever, tolerance: tolerance)
    else { return nil }

    // A track with a period runs on through the loop's seam, so it must be in step there.
    let dividesLoop = abs(metadata.duration.remainder(dividingBy: period)) < Self.periodTolerance
    return metadata.loop == .once || dividesLoop ? period : nil
  }

  private func fit(_ signals: [Signal], period: Double?, tolerance: Double, norm: Norm) throws(Diagnostic) -> Fit {
    let cycle = period.map { end in signals.map { $0.stopped(at: end, inclusive: false) } } ?? signals
    var fit: Fit
    do {
      fit = try fitter.fit(cycle, tolerance: tolerance, norm: norm, cuts: cuts)
    } catch {
      throw Diagnostic(error)
    }
    fit.confine(to: cycle)
    fit.keys.simplify()
    return fit
  }

  /// Rounds the times in the format's unit. The tolerance and the error are in seconds.
  private func roundTimes(of keys: inout Keys, period: Double?, tolerance: Double) -> (decimals: Int, error: Double) {
    let unit =
      switch encoding.timeUnit {
      case .seconds(let seconds): seconds
      case .fraction: period ?? metadata.duration
      }
    let seconds = min(tolerance, cuts.isEmpty ? Self.timeTolerance : Self.timeToleranceWithCuts)

    let rounding = Rounding(count: keys.count, tolerance: seconds / unit) { keys[$0].time / unit }
    for index in keys.indices {
      keys[index].time = rounding.applied(to: keys[index].time / unit) * unit
    }
    return (rounding.decimals, rounding.error * unit)
  }
}

extension ClosedRange<Double> {
  static var anyNumber: Self { -Double.infinity ... .infinity }
  static var lengths: Self { 0 ... .infinity }
  static var fractions: Self { 0...1 }

  fileprivate func nearest(to number: Double) -> Double { Swift.min(Swift.max(number, lowerBound), upperBound) }
}

extension Keys {
  /// Of three or more keys that rounding brought to one time, only the outer two matter. At time 0, only the last does.
  fileprivate mutating func dropCrowdedKeys() {
    func isCrowded(_ index: Int) -> Bool {
      let previousTime = index == 0 ? 0 : self[index - 1].time
      return index + 1 < count && self[index].time == previousTime && self[index].time == self[index + 1].time
    }
    guard indices.contains(where: isCrowded) else { return }

    var kept = Keys(dimension: dimension)
    for index in indices where !isCrowded(index) {
      kept.append(self[index], value: value(ofKey: index))
    }
    self = kept
  }
}

extension Fit {
  /// Keeps every key within its signal's range.
  ///
  /// A range is found by sampling, and a clamp trusts it. A key on a wiggle that the samples missed must not make an
  /// opacity or a size illegal.
  fileprivate mutating func confine(to signals: [Signal]) {
    var furthestMove = 0.0
    for (component, signal) in signals.enumerated() where signal.isAnimated {
      let range = signal.range
      for index in stride(from: component, to: keys.values.count, by: signals.count) {
        let confined = min(max(keys.values[index], range.lowerBound), range.upperBound)
        furthestMove = max(furthestMove, abs(confined - keys.values[index]))
        keys.values[index] = confined
      }
    }
    error += furthestMove
  }
}
