import WhorlSignal
import WhorlSupport

extension Keyframe {
  /// One component's value and velocity between two keyframes.
  private struct State {
    var value: Double
    var velocity: Double = 0.0
  }

  /// One component's motion during one keyframe.
  private struct Segment {
    let piece: Piece
    let end: State
  }

  /// A spring without a duration ends within this of its target. SwiftUI's one recorded case fits this precision.
  private static let settlingTolerance: Double = 1e-4
  /// Within this of its target nothing is left of a spring's motion, so no more turns are looked for.
  private static let stillnessTolerance: Double = 1e-9
  /// One sample of a spring's closed form is charged as this many steps, a rough estimate of its cost.
  private static let stepsPerSample: Double = 8.0
  /// Far more steps than `WorkLimiter` lets through, and few enough to be counted in an `Int`.
  private static let mostSteps: Double = 1e9
  /// A cubic whose travel is less than this fraction of a tangent would have Bézier handles too long to be useful.
  private static let shortestRelativeTravel: Double = 1e-3
  /// A cubic turns at most twice, so looking at sixteenths of it is ample.
  private static let cubicResolution: Double = 1.0 / 16

  /// The pieces of each component for a track that leaves `initial` at `start`. The last of each is its rest.
  package static func pieces(
    of track: [Keyframe], from initial: [Double], at start: Double, cache: MotionCache
  ) throws(Diagnostic) -> [[Piece]] {
    try cache.limiter.charge(pieces: track.count * initial.count)

    var pieces = [[Piece]](repeating: [], count: initial.count)
    var states = initial.map { State(value: $0) }
    var time = start
    for (index, keyframe) in track.enumerated() {
      let next = index + 1 < track.count ? track[index + 1] : nil
      let duration = try keyframe.duration(from: states)
      for component in states.indices {
        let segment = try keyframe.segment(
          of: component, from: states[component], at: time, lasting: duration, before: next, cache: cache)
        pieces[component].append(segment.piece)
        states[component] = segment.end
      }
      time += duration
    }

    return zip(pieces, states).map { $0 + [Piece(at: time, holding: $1.value)] }
  }

  /// How long the keyframe takes, which is the same for all components.
  private func duration(from states: [State]) throws(Diagnostic) -> Double {
    switch kind {
    case .move:
      return 0
    case .linear(_, let duration), .cubic(let duration, _, _):
      return duration > Animation.shortestDuration ? duration : 0
    case .spring(_, let duration?, _):
      return duration
    case .spring(let spring, nil, let startVelocity):
      var longest = 0.0
      for (component, state) in states.enumerated() {
        let settling = spring.settlingDuration(
          target: target[component] - state.value, velocity: startVelocity?[component] ?? state.velocity,
          epsilon: Self.settlingTolerance)
        longest = max(longest, settling)
      }
      if longest >= Spring.longestRun { throw spring.neverRests }
      return longest
    }
  }

  private func segment(
    of component: Int, from state: State, at time: Double, lasting duration: Double, before next: Keyframe?,
    cache: MotionCache
  ) throws(Diagnostic) -> Segment {
    let target = target[component]
    let travel = target - state.value

    switch kind {
    case .linear(let unitCurve, _) where duration > 0:
      return Segment(
        piece: Piece(at: time, base: state.value, gain: travel, curve: cache.curve(for: unitCurve), rate: 1 / duration),
        end: State(value: target, velocity: unitCurve.velocity(at: 1) * travel / duration))

    case .cubic(_, let startVelocity, let endVelocity) where duration > 0:
      let leaving = startVelocity?[component] ?? state.velocity
      let handover = next?.entryVelocity(of: component, afterCubicFrom: state.value, to: target, lasting: duration)
      let arriving = endVelocity?[component] ?? handover ?? 0
      let cubic = Self.hermite(
        from: state.value, by: travel, leaving: leaving * duration, arriving: arriving * duration)
      return Segment(
        piece: cubic.retimed(speed: 1 / duration, delay: time), end: State(value: target, velocity: arriving))

    case .spring(let spring, _, let startVelocity):
      let start = State(value: state.value, velocity: startVelocity?[component] ?? state.velocity)
      return try Self.segment(of: spring, from: start, by: travel, at: time, lasting: duration, limiter: cache.limiter)

    case .linear, .cubic, .move:
      return Segment(piece: Piece(at: time, holding: target), end: State(value: target))
    }
  }

  private static func segment(
    of spring: Spring, from start: State, by travel: Double, at time: Double, lasting duration: Double,
    limiter: WorkLimiter
  ) throws(Diagnostic) -> Segment {
    let stillAfter = spring.settlingDuration(target: travel, velocity: start.velocity, epsilon: stillnessTolerance)
    let movingTime = min(duration, stillAfter)
    try limiter.charge(springSteps: Int(min(movingTime / spring.resolution * stepsPerSample, mostSteps)))

    let curve = Curve(over: 0...max(movingTime, Animation.shortestDuration), resolution: spring.resolution) {
      spring.state(at: $0, target: travel, velocity: start.velocity).value
    }
    let isStill = travel == 0 && start.velocity == 0
    let end = spring.state(at: duration, target: travel, velocity: start.velocity)
    return Segment(
      piece: Piece(at: time, base: start.value, gain: isStill ? 0 : 1, curve: curve),
      end: State(value: end.value + start.value, velocity: end.velocity))
  }

  /// The velocity with which a cubic keyframe hands over to this one.
  private func entryVelocity(
    of component: Int, afterCubicFrom cubicStart: Double, to cubicEnd: Double, lasting cubicDuration: Double
  ) -> Double {
    switch kind {
    case .cubic(let duration, let startVelocity, _):
      startVelocity?[component] ?? (target[component] - cubicStart) / (cubicDuration + duration)
    case .linear(let unitCurve, let duration) where duration > Animation.shortestDuration:
      unitCurve.velocity(at: 0) * (target[component] - cubicEnd) / duration
    case .spring(_, _, let startVelocity):
      startVelocity?[component] ?? 0
    case .linear, .move:
      0
    }
  }

  /// A cubic Hermite segment over the times 0 to 1 with the tangents `leaving` and `arriving`. Where it can be, it is
  /// a Bézier easing, which exports as one key.
  private static func hermite(from start: Double, by travel: Double, leaving: Double, arriving: Double) -> Piece {
    let steepest = max(abs(leaving), abs(arriving))
    if steepest == 0 || abs(travel) > shortestRelativeTravel * steepest {
      let easing = travel == 0 ? .linear : Easing(1 / 3, leaving / travel / 3, 2 / 3, 1 - arriving / travel / 3)
      return Piece(at: 0, base: start, gain: travel, curve: Curve(easing))
    }

    return Piece(from: 0, to: 1, resolution: cubicResolution) { u in
      let fromTravel = travel * u * (3 - 2 * u)
      let fromTangents = (1 - u) * (leaving * (1 - u) - arriving * u)
      return start + u * (fromTravel + fromTangents)
    }
  }
}
