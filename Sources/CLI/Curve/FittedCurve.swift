import WhorlMotion
import WhorlSignal
import WhorlSupport

/// An animation's way from 0 to 1, as keys. For an endless animation that is its lead-in and one cycle.
///
/// The keys are meant to stay within 0.1 px of the exact motion over a travel of 300 px. The fit gets 0.075 px of that,
/// rounding values takes up to 0.015 px, and rounding times 0.005 px.
struct FittedCurve {
  static let keyLimit: Int = 20_000
  static let valueDecimals: Int = 4

  /// At a much higher speed, the parts of a spring would be too short for a signal to tell apart.
  private static let speedLimit: Double = 1000
  private static let travel: Double = 300
  private static let fitTolerance: Double = 0.075 / travel
  private static let timeRoundingTolerance: Double = 0.005 / travel
  /// Rounding moves no key, and so no jump, by more than this many seconds.
  private static let largestTimeShift: Double = 1e-4

  /// When the animation ends, or its first cycle does.
  let duration: Double
  /// When an endless animation's cycle starts.
  let cycleStart: Double?
  /// The first key is at time 0, and the last at `duration`. Two keys at one time make a jump.
  let keys: Keys
  private let topSpeed: Double

  /// - Parameter isLinear: Whether only straight segments may join the keys.
  init(_ animation: Animation, isLinear: Bool) throws(Diagnostic) {
    var played = try Self.play(animation, until: 0)
    let cycle = played.channel.endlessCycles.first
    cycleStart = cycle?.start
    duration = cycle.map { $0.start + $0.period } ?? played.duration
    try Self.check(seconds: duration)

    // A jump at the very end of a cycle belongs to the next one.
    if cycle != nil { played = try Self.play(animation, until: duration) }
    let signal = played.channel.signal.stopped(at: duration, inclusive: cycle == nil)

    let fit: Fit
    do {
      fit = try Fitter(linearOnly: isLinear, limit: Self.keyLimit).fit([signal], tolerance: Self.fitTolerance)
    } catch {
      throw .error(
        "the curve needs more than the limit of \(Self.keyLimit) keys", hint: "let it repeat or bounce less")
    }

    var keys = fit.keys
    if let last = keys.last, last.time < duration - Signal.instant {
      keys.append(Key(time: duration, departure: .linear), value: [signal.value(at: duration)])
    }
    self.keys = keys
    topSpeed = fit.topSpeed
  }

  /// How many decimals the keys' times need, if they are written in units of `seconds`.
  func timeDecimals(forUnit seconds: Double) -> Int {
    let allowedShift = min(Self.timeRoundingTolerance / topSpeed, Self.largestTimeShift)
    let shiftWithoutDecimals = seconds / 2
    return min((shiftWithoutDecimals / allowedShift).decadesAboveOne, Double.maximumDecimals)
  }

  /// Refuses a duration or a delay of more than a day.
  static func check(seconds: Double) throws(Diagnostic) {
    if abs(seconds) <= Animation.longestDuration { return }
    throw .error(
      "the animation takes longer than the limit of \(Animation.longestDuration.plain) s",
      hint: "check its speed, its delay and its count")
  }

  /// Animates a value from 0 to 1, as a scene would.
  static func play(
    _ animation: Animation, until horizon: Double
  ) throws(Diagnostic) -> (channel: Channel, duration: Double) {
    try checkSpeeds(of: animation)

    var channel = Channel(0)
    let duration = try channel.animate(to: 1, at: 0, with: animation, horizon: horizon, cache: MotionCache())
    return (channel, duration)
  }

  private static func checkSpeeds(of animation: Animation) throws(Diagnostic) {
    var speed = 1.0
    for case .speed(let factor) in animation.modifiers {
      speed *= factor
      guard speed > speedLimit else { continue }
      throw .error("the speeds multiply to more than the limit of \(speedLimit.plain)", hint: "lower one of them")
    }
  }
}
