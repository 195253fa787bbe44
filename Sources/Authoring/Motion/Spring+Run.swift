import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Spring {
  /// The closed form from 0 to 1, until the spring rests.
  struct Run {
    let curve: Curve
    let duration: Double
  }

  /// The most samples that a run may need, which bounds the search for its turns.
  private static let mostSamples: Double = 200_000.0
  /// Bisection stops once it has found a moment to within this many seconds.
  private static let timeTolerance: Double = 1e-6

  /// The spring's run from 0 to 1, which it starts with `velocity`.
  func run(velocity: Double) throws(Diagnostic) -> Run {
    let duration = try restTime(velocity: velocity).roundedUpToMilliseconds
    let curve = Curve(over: 0...duration, resolution: resolution) { state(at: $0, target: 1, velocity: velocity).value }
    return Run(curve: curve, duration: duration)
  }

  /// The last moment at which the spring is further from 1 than `restingTolerance`.
  private func restTime(velocity: Double) throws(Diagnostic) -> Double {
    func isAway(at time: Double) -> Bool {
      abs(state(at: time, target: 1, velocity: velocity).value - 1) > Self.restingTolerance
    }
    func hasEnergyToLeave(at time: Double) -> Bool {
      let state = state(at: time, target: 1, velocity: velocity)
      return Point(state.value - 1, state.velocity / frequency).length > Self.restingTolerance
    }

    // The distance swings, but the energy only falls, so bisection finds when too little of it is left.
    let exhausted = Self.bisect(from: 0, to: Self.longestRun, while: hasEnergyToLeave)
    guard exhausted < Self.longestRun && exhausted / resolution < Self.mostSamples else { throw neverRests }

    // The steps back from there are short, since the last swing may only just leave the tolerance.
    let step = resolution / 16
    var time = exhausted
    while time > 0 && !isAway(at: time) { time -= step }
    return Self.bisect(from: max(time, 0), to: time + step, while: isAway)
  }

  /// The moment between `start` and `end` at which `condition` stops holding.
  private static func bisect(from start: Double, to end: Double, while condition: (Double) -> Bool) -> Double {
    var early = start
    var late = end
    while late - early > timeTolerance {
      let middle = (early + late) / 2
      if condition(middle) {
        early = middle
      } else {
        late = middle
      }
    }
    return late
  }
}

extension Double {
  /// Firefox keeps time in whole milliseconds, so springs end on one.
  var roundedUpToMilliseconds: Double {
    // A time that only rounding has pushed past a whole millisecond stays on it.
    let tolerance = 1e-6
    return (self * 1000 - tolerance).rounded(.up) / 1000
  }
}
