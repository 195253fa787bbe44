import Foundation
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A damped spring of unit mass, with the closed form that SwiftUI's `Spring` evaluates.
package struct Spring: Hashable, Sendable {
  /// Undamped, in radians a second.
  package let frequency: Double
  package let dampingRatio: Double

  /// A spring is over, and at its target, once it stays within this share of its travel.
  package static let restingShare: Double = 1e-4
  /// The longest that a spring may take to rest, in seconds.
  package static let longestRun: Double = 600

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
    guard response >= 1e-4 && response <= Spring.longestRun else {
      throw .error("a spring's duration of \(response.plain) is out of range", hint: "use 0.0001 to 600 seconds")
    }
    guard dampingRatio > 0 && dampingRatio <= 1e6 else {
      throw .error("a spring with damping \(dampingRatio.plain) never rests", hint: "1 arrives without a bounce")
    }
    self.frequency = 2 * .pi / response
    self.dampingRatio = dampingRatio
  }

  package init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) throws(Diagnostic)
  {
    for (name, value) in [("mass", mass), ("stiffness", stiffness), ("damping", damping)] where !(value > 0) {
      throw .error("a spring with \(name) \(value.plain) never rests", hint: "\(name) must be above 0")
    }
    let ratio: Double = damping / (2 * (stiffness * mass).squareRoot())
    try self.init(
      response: 2 * .pi / (stiffness / mass).squareRoot(), dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
  }

  package var duration: Double { 2 * .pi / frequency }
  package var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
  package var stiffness: Double { frequency * frequency }
  package var damping: Double { 2 * dampingRatio * frequency }

  /// A stretch of time in which its motion turns at most once.
  var resolution: Double { duration / 12 }

  /// How far it has moved towards `target`, from 0, and how fast it is moving.
  package func state(at time: Double, target: Double, velocity: Double) -> (value: Double, velocity: Double) {
    let decay: Double = dampingRatio * frequency
    let split: Double = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    // These are e^(−βt)·cos(gt) and e^(−βt)·sin(gt)/g, or their counterparts for a spring that does not swing.
    let (even, odd): (Double, Double)
    if split < 1e-6 * frequency {
      (even, odd) = (exp(-decay * time), exp(-decay * time) * time)
    } else if dampingRatio < 1 {
      (even, odd) = (exp(-decay * time) * cos(split * time), exp(-decay * time) * sin(split * time) / split)
    } else {
      let (slow, fast): (Double, Double) = (exp((split - decay) * time), exp(-(split + decay) * time))
      (even, odd) = ((slow + fast) / 2, (slow - fast) / (2 * split))
    }
    return (
      target - target * even - (decay * target - velocity) * odd,
      velocity * even + (stiffness * target - decay * velocity) * odd
    )
  }

  /// SwiftUI's `Spring.settlingDuration`: an estimate for a swinging spring, and a scan in tenths for the others.
  package func settlingDuration(target: Double = 1, velocity: Double = 0, epsilon: Double = 0.001) -> Double {
    let decay: Double = dampingRatio * frequency
    if dampingRatio < 1 { return max(0, log((abs(decay * target - velocity) + abs(target)) / epsilon) / decay) }
    var (settled, tenth): (Int, Int) = (0, 0)
    while tenth <= settled + 11 && Double(tenth) < Spring.longestRun * 10 {
      let value: Double = state(at: Double(tenth) / 10, target: target, velocity: velocity).value
      tenth += 1
      if abs(value - target) >= epsilon { settled = tenth }
    }
    return Double(settled) / 10
  }

  /// The closed form from 0 to 1, and the time at which it rests.
  func progress(velocity: Double) throws(Diagnostic) -> (curve: Curve, duration: Double) {
    func isAway(_ time: Double) -> Bool {
      abs(state(at: time, target: 1, velocity: velocity).value - 1) > Spring.restingShare
    }
    func hasEnergy(_ time: Double) -> Bool {
      let (value, speed): (Double, Double) = state(at: time, target: 1, velocity: velocity)
      return Point(value - 1, speed / frequency).length > Spring.restingShare
    }
    // Its energy only falls, so the last moment away from the target is found by walking back from when that is spent.
    let spent: Double = Spring.boundary(from: 0, to: Spring.longestRun, while: hasEnergy)
    guard spent < Spring.longestRun, spent / resolution < 200_000 else { throw neverRests }
    var time: Double = spent
    while time > 0 && !isAway(time) { time -= resolution / 16 }
    let rest: Double = Spring.boundary(from: max(time, 0), to: time + resolution / 16, while: isAway)
      .wholeMillisecondsUp
    return (Curve(over: 0...rest, resolution: resolution) { state(at: $0, target: 1, velocity: velocity).value }, rest)
  }

  var neverRests: Diagnostic {
    .error(
      "a spring with duration \(duration.plain) and bounce \(bounce.plain) does not rest within the limit of 600 s",
      hint: "bring its bounce nearer to 0, or shorten its duration")
  }

  private static func boundary(from start: Double, to end: Double, while holds: (Double) -> Bool) -> Double {
    var (early, late): (Double, Double) = (start, end)
    while late - early > 1e-6 {
      if holds((early + late) / 2) { early = (early + late) / 2 } else { late = (early + late) / 2 }
    }
    return late
  }
}

extension Double {
  /// Firefox keeps time in whole milliseconds, so springs end on one.
  var wholeMillisecondsUp: Double { (self * 1000 - 1e-6).rounded(.up) / 1000 }
}
