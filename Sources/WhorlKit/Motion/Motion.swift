internal import WhorlMotion
internal import WhorlSignal
internal import WhorlSupport

/// One number over time, which can be sampled or fitted with few eased keys.
public struct Motion: Sendable {
  private let signal: Signal
  /// In seconds. The value holds after it.
  public let duration: Double

  /// What SwiftUI does with a value. An endless animation gives one cycle.
  public init(_ animation: Animation, from start: Double = 0, to end: Double = 1) throws(Issue) {
    do throws(Diagnostic) {
      guard (end - start).isFinite else { throw .error("the motion's ends must be finite", hint: "check from and to") }
      var channel: Channel = Channel(0)
      duration = try channel.animate(
        to: 1, at: 0, with: .init(parsing: animation.spelling), horizon: 0, cache: MotionCache())
      signal = channel.signal.stopped(at: duration).scaled(by: end - start, plus: start)
    } catch {
      throw Issue(error)
    }
  }

  /// Any continuous function of time.
  /// - Parameter resolution: Seconds so few that the function turns back at most once in them.
  public init(duration: Double, resolution: Double = 0.01, value: @escaping @Sendable (Double) -> Double) throws(Issue)
  {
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

  public func value(at time: Double) -> Double { signal.value(at: time > 0 ? time : 0) }

  /// Keys that stay within `tolerance` of the motion, in the value's own units.
  public func fitted(tolerance: Double) throws(Issue) -> Fit {
    guard tolerance > 0 && tolerance.isFinite else {
      throw Issue(.error("tolerance \(tolerance.plain) is out of range", hint: "it must be above 0"))
    }
    let fit: WhorlSignal.Fit
    do { fit = try Fitter().fit([signal], allowance: tolerance) } catch {
      throw Issue(.error("the fit needs more than the limit of \(error.limit) keys", hint: "raise the tolerance"))
    }
    guard fit.keys.values.allSatisfy(\.isFinite) && fit.error.isFinite else {
      throw Issue(.error("the motion is not finite", hint: "check the function over its whole duration"))
    }
    return Fit(
      keys: zip(fit.keys.keys, fit.keys.values).map { key, value in
        let easing: Easing = if case .eased(let easing) = key.departure { easing } else { .linear }
        return Fit.Key(time: key.time, value: value, x1: easing.x1, y1: easing.y1, x2: easing.x2, y2: easing.y2)
      }, error: fit.error)
  }
}

/// Keys that follow a ``Motion``.
public struct Fit: Hashable, Sendable {
  public struct Key: Hashable, Sendable {
    public let time: Double
    public let value: Double
    /// The handles of the cubic Bézier easing that leads to the next key, all within 0 to 1.
    public let x1: Double
    public let y1: Double
    public let x2: Double
    public let y2: Double
  }

  /// Times never fall. Two keys at one time make a jump, where the later holds.
  public let keys: [Key]
  /// The worst distance from the motion, measured by dense sampling rather than proven.
  public let error: Double
}
