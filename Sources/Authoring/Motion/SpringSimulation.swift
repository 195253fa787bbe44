import WhorlSupport

/// The steps that SwiftUI takes for one launch of a spring, until the spring rests.
struct SpringSimulation {
  /// The forces on a unit mass, for each unit of distance and of velocity.
  struct Coefficients {
    /// SwiftUI caps the stiffness, which keeps the steps of a very quick spring stable.
    private static let greatestStiffness: Double = 45_000.0

    let stiffness: Double
    let damping: Double

    init(response: Double, dampingRatio: Double) {
      stiffness = min(4 * .pi * .pi / (response * response), Self.greatestStiffness)
      damping = 2 * dampingRatio * stiffness.squareRoot()
    }
  }

  /// The simulation ends after this many steps in a row with little energy. The spline needs as many to read ahead.
  private static let quietStepsToEnd: Int = 4
  /// Little energy is this fraction of what would carry the spring out of its resting tolerance. The rest is a margin,
  /// since steps keep energy only roughly.
  private static let quietEnergyFraction: Double = 0.9
  /// A value beyond this has diverged.
  private static let largestValue: Double = 1e12
  /// The first whole millisecond after the middle of the first tread, where a run's curve starts.
  private static let shortestRun: Double = 0.002
  /// Room for the steps of a usual spring, which rests within 1.7 s.
  private static let usualStepCount: Int = 512

  private let launch: SteppedSpring.Launch
  private var coefficients: Coefficients
  /// The greatest distance from the target.
  private var travel: Double
  /// The index of the last state that is outside the resting tolerance.
  private var lastAway: Int = 0

  /// The state after each number of steps, from none on.
  private(set) var states: [SteppedSpring.State] = []

  init(_ launch: SteppedSpring.Launch) throws(Diagnostic) {
    self.launch = launch
    coefficients = Coefficients(response: launch.spring.duration, dampingRatio: launch.spring.dampingRatio)
    travel = abs(launch.target)

    var state = SteppedSpring.State(value: 0, velocity: launch.velocity, acceleration: launch.acceleration)
    states.reserveCapacity(Self.usualStepCount)
    states.append(state)

    var quietSteps = 0
    while quietSteps < Self.quietStepsToEnd {
      let elapsed = Double(states.count - 1) * SteppedSpring.step
      guard elapsed < Spring.longestRun && abs(state.value) < Self.largestValue else { throw launch.spring.neverRests }

      blendResponse(after: elapsed)
      advance(&state)
      record(state)
      quietSteps = isQuiet(state) ? quietSteps + 1 : 0
    }
  }

  /// When the smooth curve enters the resting tolerance for good.
  var restTime: Double {
    let outside = distance(of: states[lastAway])
    let inside = distance(of: states[lastAway + 1])
    let fraction = outside > inside ? (outside - restingDistance) / (outside - inside) : 0

    // The curve passes through a state half a step before that state's number of steps is over.
    let steps = Double(lastAway) - 0.5 + max(0, fraction)
    return max((steps * SteppedSpring.step).roundedUpToMilliseconds, Self.shortestRun)
  }

  /// A stretch of time in which the motion turns at most once. Strong damping can turn it sooner than a swing does.
  var resolution: Double {
    let period = 2 * .pi / coefficients.stiffness.squareRoot()
    let decayTime = 2 / coefficients.damping
    return max(SteppedSpring.step / 2, min(period / Spring.samplesPerPeriod, decayTime))
  }

  private var restingDistance: Double { travel * Spring.restingTolerance }

  private func distance(of state: SteppedSpring.State) -> Double { abs(launch.target - state.value) }

  /// Eases the response from the interrupted spring's to this one's, by a smoothstep.
  private mutating func blendResponse(after elapsed: Double) {
    guard launch.blendDuration > 0 && elapsed < launch.blendDuration + SteppedSpring.step else { return }

    let s = min(1, elapsed / launch.blendDuration)
    let change = launch.spring.duration - launch.formerResponse
    let response = launch.formerResponse + change * s * s * (3 - 2 * s)
    coefficients = Coefficients(response: response, dampingRatio: launch.spring.dampingRatio)
  }

  /// Takes one step of velocity Verlet integration, as SwiftUI does.
  private func advance(_ state: inout SteppedSpring.State) {
    let h = SteppedSpring.step
    let midwayVelocity = state.velocity + state.acceleration * h / 2
    state.value += midwayVelocity * h
    state.acceleration = coefficients.stiffness * (launch.target - state.value) - coefficients.damping * midwayVelocity
    state.velocity = midwayVelocity + state.acceleration * h / 2
  }

  private mutating func record(_ state: SteppedSpring.State) {
    states.append(state)
    travel = max(travel, distance(of: state))
    if distance(of: state) > restingDistance { lastAway = states.count - 1 }
  }

  /// Whether the spring has too little energy left to leave its resting tolerance again.
  private func isQuiet(_ state: SteppedSpring.State) -> Bool {
    let distance = distance(of: state)
    let squaredAmplitude = distance * distance + state.velocity * state.velocity / coefficients.stiffness
    return squaredAmplitude <= restingDistance * restingDistance * Self.quietEnergyFraction
  }
}
