import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Fits signals and rounds the keys, each number to the fewest decimals that its allowance permits.
struct TrackMaker {
  let fitter: Fitter
  let capabilities: Capabilities
  let metadata: Metadata
  let cuts: [Double]

  /// A jump may move by this many seconds, which keeps it within 1 ms of its time.
  private static let jumpSlack: Double = 0.0005

  func track(
    _ signals: [Signal], allowance: Double, norm: Norm = .largest, isOwnPeriodAllowed: Bool = true
  ) throws(Diagnostic) -> Track {
    var track: Track = Track(still: signals.map { $0.value(at: metadata.poster) }, decimals: 0)
    let isAnimated: Bool = signals.contains { $0.isAnimated }
    (track.decimals, track.error) = TrackMaker.round(
      &track.still, dimension: signals.count, norm: norm, allowance: isAnimated ? allowance / 2 : allowance)
    guard isAnimated else { return track }
    let period: Double? = isOwnPeriodAllowed ? period(of: signals, allowance: allowance) : nil
    let cycle: [Signal] = period.map { end in signals.map { $0.stopped(at: end, inclusive: false) } } ?? signals
    var fit: Fit
    do { fit = try fitter.fit(cycle, allowance: allowance * 0.85, norm: norm, cuts: cuts) } catch { throw .tooManyKeys }
    fit.confine(to: cycle)
    fit.keys.simplify()
    let spare: Double = max(allowance - fit.error, allowance * 0.05)
    let (decimals, valueError): (Int, Double) = TrackMaker.round(
      &fit.keys.values, dimension: signals.count, norm: norm, allowance: spare * 0.5)
    let slack: Double = min((spare - valueError) / max(fit.topSpeed, 1e-12), TrackMaker.jumpSlack)
    let (timeDecimals, timeError): (Int, Double) = roundTimes(of: &fit.keys, period: period, slack: slack)
    fit.keys.thinOut()
    fit.keys.simplify()
    track.decimals = max(track.decimals, decimals)
    track.error = fit.error + valueError + timeError * fit.topSpeed
    if fit.keys.keys.count > 1 {
      track.motion = Track.Motion(keys: fit.keys, period: period, timeDecimals: timeDecimals, exact: signals)
    } else {
      track.still = fit.keys.values
    }
    return track
  }

  private func period(of signals: [Signal], allowance: Double) -> Double? {
    guard capabilities.hasPeriods && cuts.isEmpty,
      let period: Double = Signal.period(
        of: signals, until: metadata.duration, holdsEnd: metadata.loop != .forever, allowance: allowance),
      metadata.loop == .once || abs(metadata.duration.remainder(dividingBy: period)) < 1e-6
    else { return nil }
    return period
  }

  /// Channels stay within one level in 255, and within what is left of the opacity's budget where alpha is among them.
  func colorAllowance(budget: Double) -> Double { capabilities.opacity == .nested ? budget : 1 / 255 }

  func color(_ channels: [Signal], budget: Double) throws(Diagnostic) -> Track {
    let allowance: Double = colorAllowance(budget: budget)
    guard capabilities.hasByteColors else {
      return try track(
        channels, allowance: channels.contains { $0.isAnimated } ? allowance * 0.95 : min(allowance, 0.00051))
    }
    // Whole levels cost up to half of the allowance. A stop's alpha is not held to them.
    var track: Track = try track(channels, allowance: channels.contains { $0.isAnimated } ? allowance * 0.48 : 1e-5)
    func level(_ index: Int, _ value: Double) -> Double {
      channels.count > 3 && index % 4 == 3 ? value.rounded(decimals: 4) : (value * 255).rounded() / 255
    }
    for index in track.still.indices { track.still[index] = level(index, track.still[index]) }
    if let values: [Double] = track.keys?.values { track.keys?.values = values.enumerated().map(level) }
    (track.decimals, track.error) = (4, track.error + 0.5 / 255)
    return track
  }

  private func roundTimes(of keys: inout Keys, period: Double?, slack: Double) -> (decimals: Int, error: Double) {
    let unit: Double =
      if case .seconds(let seconds) = capabilities.timeUnit { seconds } else { period ?? metadata.duration }
    // Keys must stay on the cuts.
    let allowance: Double = (cuts.isEmpty ? slack : min(slack, 1e-7)) / unit
    let (decimals, error): (Int, Double) = TrackMaker.decimals(
      count: keys.keys.count, dimension: 1, norm: .largest, allowance: allowance
    ) { keys.keys[$0].time / unit }
    let scale: Double = .powerOfTen(decimals)
    for index in keys.keys.indices {
      keys.keys[index].time = ((keys.keys[index].time / unit * scale).rounded() / scale + 0) * unit
    }
    return (decimals, error * unit)
  }

  private static func round(_ values: inout [Double], dimension: Int, norm: Norm, allowance: Double) -> (Int, Double) {
    let (decimals, error): (Int, Double) = decimals(
      count: values.count, dimension: dimension, norm: norm, allowance: allowance
    ) { values[$0] }
    let scale: Double = .powerOfTen(decimals)
    for index in values.indices { values[index] = (values[index] * scale).rounded() / scale + 0 }
    return (decimals, error)
  }

  /// The fewest decimals at which no value of `dimension` numbers moves by more than the allowance.
  @inline(__always) static func decimals(
    count: Int, dimension: Int, norm: Norm, allowance: Double, number: (Int) -> Double
  ) -> (decimals: Int, error: Double) {
    var (decimals, scale): (Int, Double) = (0, 1)
    while true {
      var worst: Double = 0
      let isLast: Bool = decimals == Double.maximumDecimals
      for start in stride(from: 0, to: count, by: dimension) {
        let error: Double = norm.measure(count: dimension) {
          let exact: Double = number(start + $0)
          return (exact * scale).rounded() / scale - exact
        }
        worst = max(worst, error)
        if worst > allowance && !isLast { break }
      }
      if worst <= allowance || isLast { return (decimals, worst) }
      (decimals, scale) = (decimals + 1, scale * 10)
    }
  }
}

extension Keys {
  /// Of three or more keys that rounding brought to one time, only the outer two matter.
  fileprivate mutating func thinOut() {
    func isCrowded(_ index: Int) -> Bool {
      index + 1 < keys.count && keys[index].time == keys[index + 1].time
        && keys[index].time == (index == 0 ? 0 : keys[index - 1].time)
    }
    guard keys.indices.contains(where: isCrowded) else { return }
    var result: Keys = Keys(dimension: dimension)
    for index in keys.indices where !isCrowded(index) { result.append(keys[index], value: value(ofKey: index)) }
    self = result
  }
}

extension Fit {
  /// A signal's range is found by sampling, and a clamp trusts it. A key on a wiggle that the samples missed must not
  /// make an opacity or a size illegal.
  fileprivate mutating func confine(to signals: [Signal]) {
    var moved: Double = 0
    for (component, signal) in signals.enumerated() where signal.isAnimated {
      let range: ClosedRange<Double> = signal.range
      for index in stride(from: component, to: keys.values.count, by: signals.count) {
        let value: Double = min(max(keys.values[index], range.lowerBound), range.upperBound)
        (moved, keys.values[index]) = (max(moved, abs(value - keys.values[index])), value)
      }
    }
    error += moved
  }
}
