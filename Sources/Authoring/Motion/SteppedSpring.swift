import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// One run of `Animation.spring`, which SwiftUI advances in fixed steps rather than by the closed form.
///
/// SwiftUI holds the value between steps. Whorl follows the smooth curve through the middle of each of those treads.
package final class SteppedSpring: Sendable {
  package static let step: Double = 1 / 300
  private static let stiffnessCap: Double = 45_000

  /// Where a run starts: its value is 0.
  package struct Launch: Hashable, Sendable {
    package var spring: Spring
    package var target: Double = 1
    package var velocity: Double = 0
    package var acceleration: Double = 0
    /// The response eases from that of an interrupted spring over `blendDuration`.
    package var formerResponse: Double = 0
    package var blendDuration: Double = 0

    package init(_ spring: Spring) { self.spring = spring }
  }

  /// Value, velocity and acceleration after each number of steps.
  private let states: [SIMD3<Double>]
  /// The value from the middle of the first tread on, by a clock that starts there.
  package let curve: Curve
  private let line: Curve
  package let launch: Launch
  /// When it rests.
  package let duration: Double

  package var stepCount: Int { states.count }

  /// `line` is the straight curve of its lead-in. Threads that share one would fight over its reference count.
  package init(_ launch: Launch, line: Curve = .linear) throws(Diagnostic) {
    self.line = line
    try SteppedSpring.checkStability(of: launch.spring)
    let h: Double = SteppedSpring.step
    var (x, v, a): (Double, Double, Double) = (0, launch.velocity, launch.acceleration)
    var states: [SIMD3<Double>] = [SIMD3(x, v, a)]
    states.reserveCapacity(512)
    var (k, c): (Double, Double) = SteppedSpring.coefficients(launch.spring.duration, launch.spring.dampingRatio)
    var (travel, lastAway, quiet): (Double, Int, Int) = (abs(launch.target), 0, 0)
    while quiet < 4 {
      let elapsed: Double = Double(states.count - 1) * h
      guard elapsed < Spring.longestRun, abs(x) < 1e12 else { throw launch.spring.neverRests }
      if elapsed < launch.blendDuration + h && launch.blendDuration > 0 {
        let s: Double = min(1, elapsed / launch.blendDuration)
        let response: Double =
          launch.formerResponse + (launch.spring.duration - launch.formerResponse) * s * s * (3 - 2 * s)
        (k, c) = SteppedSpring.coefficients(response, launch.spring.dampingRatio)
      }
      let midway: Double = v + a * h / 2
      x += midway * h
      a = k * (launch.target - x) - c * midway
      v = midway + a * h / 2
      states.append(SIMD3(x, v, a))
      let distance: Double = abs(launch.target - x)
      travel = max(travel, distance)
      let near: Double = travel * Spring.restingShare
      if distance > near { lastAway = states.count - 1 }
      quiet = distance * distance + v * v / k <= near * near * 0.9 ? quiet + 1 : 0
    }
    let (outside, inside): (Double, Double) = (
      abs(launch.target - states[lastAway].x), abs(launch.target - states[lastAway + 1].x)
    )
    let fraction: Double = outside > inside ? (outside - travel * Spring.restingShare) / (outside - inside) : 0
    self.duration = max(((Double(lastAway) - 0.5 + max(0, fraction)) * h).wholeMillisecondsUp, 0.002)
    self.launch = launch
    self.states = states
    let values: [Double] = states.map { $0[0] }
    let resolution: Double = max(h / 2, min(2 * .pi / k.squareRoot() / 12, 2 / c))
    self.curve = Curve(over: 0...duration - h / 2, resolution: resolution) { time in
      // Catmull-Rom through the treads' middles.
      let position: Double = time * 300 + 1
      let index: Int = min(max(Int(position), 1), values.count - 3)
      let s: Double = position - Double(index)
      let (p, q, r, t): (Double, Double, Double, Double) = values.withUnsafeBufferPointer {
        ($0[index &- 1], $0[index], $0[index &+ 1], $0[index &+ 2])
      }
      return q + 0.5 * s * (r - p + s * (2 * p - 5 * q + 4 * r - t + s * (3 * (q - r) + t - p)))
    }
  }

  /// What SwiftUI holds at `time`, and a spring that interrupts this one takes over. A step that is due at that very
  /// time has not been taken.
  package func state(at time: Double) -> (value: Double, velocity: Double, acceleration: Double) {
    let steps: Int = Int(((time - Signal.instant) * 300).rounded(.up))
    let state: SIMD3<Double> = states[min(max(steps, 0), states.count - 1)]
    return (state.x, state.y, state.z)
  }

  /// The run as pieces from time 0, without the rest that follows. A straight line leads from `shown` to the middle of
  /// the first tread.
  func pieces(from shown: Double, origin: Double, scale: Double) -> [Piece] {
    let half: Double = SteppedSpring.step / 2
    let lead: Piece = Piece(at: 0, base: 0, gain: 1, curve: line, rate: 1 / half)
    return [
      lead.scaled(by: origin - shown + states[1].x * scale, plus: shown),
      Piece(at: half, base: 0, gain: 1, curve: curve).scaled(by: scale, plus: origin),
    ]
  }

  /// The run from rest, in units of its travel.
  var pieces: [Piece] { pieces(from: 0, origin: 0, scale: 1) }

  static func checkStability(of spring: Spring) throws(Diagnostic) {
    let (k, c): (Double, Double) = coefficients(spring.duration, spring.dampingRatio)
    guard 2 * c * step + k * step * step < 4 else {
      throw .error(
        "a spring with duration \(spring.duration.plain) and bounce \(spring.bounce.plain) diverges in steps of 1/300 s",
        hint: "it does in SwiftUI too: lengthen its duration, or bring its bounce nearer to 0")
    }
  }

  private static func coefficients(_ response: Double, _ dampingRatio: Double) -> (stiffness: Double, damping: Double) {
    let stiffness: Double = min(4 * .pi * .pi / (response * response), stiffnessCap)
    return (stiffness, 2 * dampingRatio * stiffness.squareRoot())
  }
}
