import Foundation
import WhorlSupport

/// A damped spring of unit mass, with the closed form that SwiftUI's `Spring` evaluates.
package struct Spring: Hashable, Sendable {
  /// The duration of a SwiftUI spring that is given none.
  package static let defaultDuration: Double = 0.5
  /// A spring is over, and at its target, once it stays within this fraction of its travel.
  static let restingTolerance: Double = 1e-4
  /// The longest that a spring may take to rest, in seconds.
  static let longestRun: Double = 600.0
  /// A spring is looked at this many times in each period, which is often enough to see each of its turns.
  static let samplesPerPeriod: Double = 12.0

  private static let responseRange: ClosedRange<Double> = 1e-4...longestRun
  private static let largestDampingRatio: Double = 1e6
  /// Within this of critical damping, as a fraction of the frequency, the other formulas would divide by almost zero.
  private static let criticalDampingTolerance: Double = 1e-6

  /// The undamped frequency, in radians a second.
  package let frequency: Double
  /// A spring swings with a ratio below 1, and creeps with one above.
  package let dampingRatio: Double

  package init(duration: Double, bounce: Double) throws(Diagnostic) {
    guard bounce < 1 else {
      throw .error("a spring with bounce \(bounce.plain) never rests", hint: "keep bounce below 1; 0.3 is lively")
    }
    guard bounce > -1 else {
      throw .error("a spring with bounce \(bounce.plain) never arrives", hint: "keep bounce above -1")
    }
    try self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / (1 + bounce))
  }

  package init(response: Double, dampingRatio: Double) throws(Diagnostic) {
    guard Self.responseRange.contains(response) else {
      throw .error("a spring's duration of \(response.plain) is out of range", hint: "use 0.0001 to 600 seconds")
    }
    guard dampingRatio > 0 && dampingRatio <= Self.largestDampingRatio else {
      throw .error("a spring with damping \(dampingRatio.plain) never rests", hint: "1 arrives without a bounce")
    }
    self.frequency = 2 * .pi / response
    self.dampingRatio = dampingRatio
  }

  package init(
    mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false
  ) throws(Diagnostic) {
    // The test is negated so that it catches NaN as well.
    for (name, value) in [("mass", mass), ("stiffness", stiffness), ("damping", damping)] where !(value > 0) {
      throw .error("a spring with \(name) \(value.plain) never rests", hint: "\(name) must be above 0")
    }

    let response = 2 * .pi / (stiffness / mass).squareRoot()
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    try self.init(response: response, dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
  }

  /// The spring whose envelope has shrunk to `epsilon` of its travel after `settlingDuration`. It is never overdamped.
  package init(settlingDuration: Double, dampingRatio: Double, epsilon: Double = 0.001) throws(Diagnostic) {
    let ratio = min(dampingRatio, 1)
    guard settlingDuration > 0 && ratio > epsilon && epsilon > 0 else {
      throw .error(
        "a spring cannot settle to within \(epsilon.plain) in \(settlingDuration.plain) s with damping \(dampingRatio.plain)",
        hint: "all three are above 0, and epsilon is the smallest")
    }

    // The angle is the frequency times the settling duration.
    var angle = -log(epsilon)
    if ratio < 1 {
      angle = log(ratio / (epsilon * (1 - ratio * ratio).squareRoot())) / ratio
    } else {
      // The envelope is (1 + angle) e^(−angle). Each round gains about a digit.
      for _ in 0..<20 { angle = log((1 + angle) / epsilon) }
    }
    try self.init(response: 2 * .pi * settlingDuration / angle, dampingRatio: ratio)
  }

  /// The period of the undamped spring, which SwiftUI also calls its response.
  package var duration: Double { 2 * .pi / frequency }
  package var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
  package var stiffness: Double { frequency * frequency }
  package var damping: Double { 2 * dampingRatio * frequency }

  /// A stretch of time in which the spring's motion turns at most once.
  var resolution: Double { duration / Self.samplesPerPeriod }

  /// The rate β in the envelope e^(−βt).
  private var decay: Double { dampingRatio * frequency }

  /// Where the spring is at `time` and how fast it moves, if it leaves 0 for `target` with `velocity`.
  package func state(at time: Double, target: Double, velocity: Double) -> (value: Double, velocity: Double) {
    let (even, odd) = solutions(at: time)
    return (
      value: target - target * even - (decay * target - velocity) * odd,
      velocity: velocity * even + (stiffness * target - decay * velocity) * odd
    )
  }

  /// The two solutions of the spring's equation: e^(−βt)·cos(gt) and e^(−βt)·sin(gt)/g, where g is the damped
  /// frequency, or their counterparts for a spring that does not swing.
  private func solutions(at time: Double) -> (even: Double, odd: Double) {
    let g = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    if g < Self.criticalDampingTolerance * frequency {
      let envelope = exp(-decay * time)
      return (envelope, envelope * time)
    }
    if dampingRatio < 1 {
      let envelope = exp(-decay * time)
      return (envelope * cos(g * time), envelope * sin(g * time) / g)
    }

    let slow = exp((g - decay) * time)
    let fast = exp(-(g + decay) * time)
    return ((slow + fast) / 2, (slow - fast) / (2 * g))
  }

  /// SwiftUI's `Spring.settlingDuration`: when the spring has come to stay within `epsilon` of `target`.
  package func settlingDuration(target: Double = 1, velocity: Double = 0, epsilon: Double = 0.001) -> Double {
    // SwiftUI estimates a swinging spring by its envelope.
    if dampingRatio < 1 {
      let amplitude = abs(decay * target - velocity) + abs(target)
      return max(0, log(amplitude / epsilon) / decay)
    }

    // It scans any other in tenths of a second, until the spring has stayed near for a little over a second.
    let tenthsToStayNear = 11
    var settled = 0
    var tenth = 0
    while tenth <= settled + tenthsToStayNear && Double(tenth) < Self.longestRun * 10 {
      let value = state(at: Double(tenth) / 10, target: target, velocity: velocity).value
      tenth += 1
      if abs(value - target) >= epsilon { settled = tenth }
    }
    return Double(settled) / 10
  }

  /// The error for a spring that is still moving after `longestRun`.
  var neverRests: Diagnostic {
    .error(
      "a spring with duration \(duration.plain) and bounce \(bounce.plain) does not rest within the limit of 600 s",
      hint: "bring its bounce nearer to 0, or shorten its duration")
  }
}
