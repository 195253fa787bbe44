import WhorlSignal
import WhorlSupport

/// One of SwiftUI's four kinds of keyframe, for a value of one or more components.
package struct Keyframe: Sendable {
  package enum Kind: Sendable {
    case linear(UnitCurve, duration: Double)
    /// Velocities are in the value's units a second, one for each component.
    case cubic(duration: Double, startVelocity: [Double]?, endVelocity: [Double]?)
    /// It stops at `duration` wherever it has reached. Without one, it runs until it settles.
    case spring(Spring, duration: Double?, startVelocity: [Double]?)
    case move
  }

  package var kind: Kind
  package var target: [Double]

  package init(_ kind: Kind, to target: [Double]) {
    self.kind = kind
    self.target = target
  }

  /// The pieces of each component for a track that leaves `initial` at `start`. The last of each is its rest.
  package static func pieces(
    of track: [Keyframe], from initial: [Double], at start: Double, cache: MotionCache
  ) throws(Diagnostic) -> [[Piece]] {
    var result: [[Piece]] = initial.map { _ in [] }
    var (values, time): ([Double], Double) = (initial, start)
    var velocities: [Double] = initial.map { _ in 0 }
    try cache.spend(pieces: track.count * initial.count)
    for (index, keyframe) in track.enumerated() {
      let next: Keyframe? = index + 1 < track.count ? track[index + 1] : nil
      let duration: Double = keyframe.duration(from: values, velocities: velocities)
      if case .spring(let spring, nil, _) = keyframe.kind, duration >= Spring.longestRun { throw spring.neverRests }
      for component in initial.indices {
        let (from, to): (Double, Double) = (values[component], keyframe.target[component])
        var (piece, value, velocity): (Piece, Double, Double) = (Piece(at: time, holding: to), to, 0)
        switch keyframe.kind {
        case .linear(let unit, _) where duration > 0:
          piece = Piece(at: time, base: from, gain: to - from, curve: cache.curve(unit), rate: 1 / duration)
          velocity = unit.velocity(at: 1) * (to - from) / duration
        case .cubic(_, let startVelocity, let endVelocity) where duration > 0:
          velocity = endVelocity?[component] ?? next?.entry(component, after: (from, to), taking: duration) ?? 0
          let leaving: Double = startVelocity?[component] ?? velocities[component]
          piece = hermite(from: from, to: to, tangents: (leaving * duration, velocity * duration))
            .retimed(speed: 1 / duration, delay: time)
        case .spring(let spring, _, let startVelocity):
          let leaving: Double = startVelocity?[component] ?? velocities[component]
          // Beyond this nothing is left of the motion, so there are no more turns to find.
          let active: Double = min(
            duration, spring.settlingDuration(target: to - from, velocity: leaving, epsilon: 1e-9))
          try cache.spend(steps: Int(min(active / spring.resolution * 8, 1e9)))
          let curve: Curve = Curve(over: 0...max(active, 1e-6), resolution: spring.resolution) {
            spring.state(at: $0, target: to - from, velocity: leaving).value
          }
          piece = Piece(at: time, base: from, gain: to == from && leaving == 0 ? 0 : 1, curve: curve)
          (value, velocity) = spring.state(at: duration, target: to - from, velocity: leaving)
          value += from
        default: break
        }
        result[component].append(piece)
        (values[component], velocities[component]) = (value, velocity)
      }
      time += duration
    }
    return zip(result, values).map { $0 + [Piece(at: time, holding: $1)] }
  }

  private func duration(from values: [Double], velocities: [Double]) -> Double {
    switch kind {
    case .linear(_, let duration), .cubic(let duration, _, _): return duration > 1e-6 ? duration : 0
    case .move: return 0
    case .spring(let spring, let duration, let startVelocity):
      // SwiftUI's one recorded case fits the settling time of the real travel at this precision.
      return duration
        ?? values.indices.reduce(0) {
          let velocity: Double = startVelocity?[$1] ?? velocities[$1]
          return max($0, spring.settlingDuration(target: target[$1] - values[$1], velocity: velocity, epsilon: 1e-4))
        }
    }
  }

  /// The velocity with which a cubic keyframe hands over to this one.
  private func entry(_ component: Int, after cubic: (from: Double, to: Double), taking seconds: Double) -> Double {
    switch kind {
    case .cubic(let duration, let startVelocity, _):
      startVelocity?[component] ?? (target[component] - cubic.from) / (seconds + duration)
    case .linear(let unit, let duration):
      duration > 1e-6 ? unit.velocity(at: 0) * (target[component] - cubic.to) / duration : 0
    case .spring(_, _, let startVelocity): startVelocity?[component] ?? 0
    case .move: 0
    }
  }

  /// A cubic Hermite segment over 0 to 1, as a Bézier easing where it can be one.
  private static func hermite(from: Double, to: Double, tangents: (Double, Double)) -> Piece {
    let (travel, leaving, arriving): (Double, Double, Double) = (to - from, tangents.0, tangents.1)
    if abs(travel) > 1e-3 * max(abs(leaving), abs(arriving)) || (leaving == 0 && arriving == 0) {
      let easing: Easing =
        travel == 0 ? .linear : Easing(1 / 3, leaving / travel / 3, 2 / 3, 1 - arriving / travel / 3)
      return Piece(at: 0, base: from, gain: travel, curve: Curve(easing))
    }
    return Piece(from: 0, to: 1, resolution: 1 / 16) { u in
      from + u * (travel * u * (3 - 2 * u) + (1 - u) * (leaving * (1 - u) - arriving * u))
    }
  }
}
