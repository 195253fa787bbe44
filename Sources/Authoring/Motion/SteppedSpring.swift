import WhorlSignal
import WhorlSupport

/// One run of `Animation.spring`, which SwiftUI advances in fixed steps rather than by the closed form.
///
/// SwiftUI holds the value between steps, so its graph is a staircase. Whorl follows the smooth curve through the
/// middle of each tread of that staircase.
package final class SteppedSpring: Sendable {
  /// How a run starts. Its value is then 0.
  package struct Launch: Hashable, Sendable {
    package var spring: Spring
    package var target: Double = 1.0
    package var velocity: Double = 0.0
    package var acceleration: Double = 0.0
    /// The response of an interrupted spring, from which this one's eases over `blendDuration`.
    var formerResponse: Double = 0.0
    var blendDuration: Double = 0.0

    package init(_ spring: Spring) {
      self.spring = spring
    }
  }

  /// What SwiftUI knows of a spring between two steps.
  package struct State: Sendable {
    package var value: Double
    package var velocity: Double
    package var acceleration: Double
  }

  static var stepsPerSecond: Double { 300 }
  /// The length of a step, in seconds.
  static var step: Double { 1 / stepsPerSecond }

  let launch: Launch
  /// When the spring rests.
  let duration: Double
  /// The value from the middle of the first tread on, by a clock that starts there.
  package let curve: Curve
  /// The straight curve that leads to the middle of the first tread.
  private let line: Curve
  /// The state after each number of steps, from none on.
  private let states: [State]

  var stepCount: Int { states.count }

  /// Each scene passes a `line` of its own, since threads that shared one would contend for its reference count.
  package init(_ launch: Launch, line: Curve = .linear) throws(Diagnostic) {
    try Self.checkStability(of: launch.spring)
    let simulation = try SpringSimulation(launch)

    self.launch = launch
    self.line = line
    states = simulation.states
    duration = simulation.restTime
    curve = Self.smoothCurve(through: states.map(\.value), until: duration, resolution: simulation.resolution)
  }

  /// Refuses a spring that is so stiff or so damped that each step overshoots by more than the last.
  static func checkStability(of spring: Spring) throws(Diagnostic) {
    let forces = SpringSimulation.Coefficients(response: spring.duration, dampingRatio: spring.dampingRatio)
    guard 2 * forces.damping * step + forces.stiffness * step * step < 4 else {
      let subject = "a spring with duration \(spring.duration.plain) and bounce \(spring.bounce.plain)"
      throw .error(
        "\(subject) diverges in steps of 1/300 s",
        hint: "it does in SwiftUI too: lengthen its duration, or bring its bounce nearer to 0")
    }
  }

  /// What SwiftUI holds at `time`, and a spring that interrupts this one takes over. A step that is due at that very
  /// time has not been taken.
  package func state(at time: Double) -> State {
    let stepsTaken = Int(((time - Signal.instant) * Self.stepsPerSecond).rounded(.up))
    return states[min(max(stepsTaken, 0), states.count - 1)]
  }

  /// The run as pieces of `origin + scale × value` from time 0, without the rest that follows. A straight line leads
  /// from `shownValue` to the middle of the first tread.
  func pieces(leaving shownValue: Double, origin: Double, scale: Double) -> [Piece] {
    let halfStep = Self.step / 2
    let leadIn = Piece(at: 0, base: 0, gain: 1, curve: line, rate: 1 / halfStep)
    let run = Piece(at: halfStep, base: 0, gain: 1, curve: curve)
    return [
      leadIn.scaled(by: origin - shownValue + states[1].value * scale, plus: shownValue),
      run.scaled(by: scale, plus: origin),
    ]
  }

  /// The Catmull-Rom spline through the values after each step, which starts at the value after the first.
  private static func smoothCurve(through values: [Double], until duration: Double, resolution: Double) -> Curve {
    Curve(over: 0...duration - step / 2, resolution: resolution) { time in
      let position = time * stepsPerSecond + 1
      let index = min(max(Int(position), 1), values.count - 3)
      let s = position - Double(index)

      let p0 = values[index - 1]
      let p1 = values[index]
      let p2 = values[index + 1]
      let p3 = values[index + 2]
      let cubic = 3 * (p1 - p2) + p3 - p0
      let quadratic = 2 * p0 - 5 * p1 + 4 * p2 - p3
      return p1 + 0.5 * s * (p2 - p0 + s * (quadratic + s * cubic))
    }
  }
}
