internal import WhorlMotion
internal import WhorlSignal
internal import WhorlSupport

/// One number over time, which can be sampled or fitted with few eased keys.
public struct Motion: Sendable {
  private let signal: Signal
  /// How long the motion lasts, in seconds. The value holds after that.
  public let duration: Double

  /// What SwiftUI does with a value that it animates from `start` to `end`. An endless animation gives one cycle.
  public init(_ animation: Animation, from start: Double = 0, to end: Double = 1) throws(Issue) {
    guard (end - start).isFinite else {
      throw Issue(.error("the motion's ends must be finite", hint: "check from and to"))
    }

    var progress = Channel(0)
    duration = try throwingIssue { () throws(Diagnostic) in
      let parsed = try WhorlMotion.Animation(parsing: animation.spelling)
      return try progress.animate(to: 1, at: 0, with: parsed, horizon: 0, cache: MotionCache())
    }
    signal = progress.signal.stopped(at: duration).scaled(by: end - start, plus: start)
  }

  /// Any continuous function of time.
  ///
  /// - Parameters:
  ///   - duration: How long the motion lasts, which is at most a day.
  ///   - resolution: Seconds so few that the function turns back at most once in them.
  ///   - value: The function, which is called with times from 0 to `duration`.
  public init(
    duration: Double, resolution: Double = 0.01, value: @escaping @Sendable (Double) -> Double
  ) throws(Issue) {
    guard duration > 0 && duration <= WhorlMotion.Animation.longestDuration && resolution > 0 else {
      throw Issue(
        .error("a motion's duration or resolution is out of range", hint: "both are above 0, and at most a day"))
    }

    self.duration = duration
    signal = Signal(pieces: [
      Piece(from: 0, to: duration, resolution: resolution) { value(min($0, duration)) },
      Piece(at: duration, holding: value(duration)),
    ])
  }

  /// The exact value at `time`. A time outside the motion gives the nearest end.
  public func value(at time: Double) -> Double { signal.value(at: time > 0 ? time : 0) }

  /// Keys that stay within `tolerance` of the motion, in the value's own units.
  public func fitted(tolerance: Double) throws(Issue) -> Fit {
    guard tolerance > 0 && tolerance.isFinite else {
      throw Issue(.error("tolerance \(tolerance.plain) is out of range", hint: "it must be above 0"))
    }

    let fit: WhorlSignal.Fit
    do {
      fit = try Fitter().fit([signal], tolerance: tolerance)
    } catch {
      let limit = error == .tooMuchWork ? "\(Fitter.workLimit) calculations" : "\(Fitter.keyLimit) keys"
      throw Issue(.error("the fit needs more than the limit of \(limit)", hint: "raise the tolerance"))
    }

    guard fit.keys.values.allSatisfy(\.isFinite) && fit.error.isFinite else {
      throw Issue(.error("the motion is not finite", hint: "check the function over its whole duration"))
    }
    return Fit(fit)
  }
}
