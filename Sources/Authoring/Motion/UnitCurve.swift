import WhorlSignal
import WhorlSupport

/// A timing curve from (0, 0) to (1, 1), as SwiftUI's `UnitCurve`.
package enum UnitCurve: Hashable, Sendable {
  case bezier(Easing)
  case circularEaseIn
  case circularEaseOut
  case circularEaseInOut

  package static let linear: UnitCurve = bezier(.linear)
  package static let easeIn: UnitCurve = bezier(Easing(0.42, 0, 1, 1))
  package static let easeOut: UnitCurve = bezier(Easing(0, 0, 0.58, 1))
  package static let easeInOut: UnitCurve = bezier(Easing(0.42, 0, 0.58, 1))

  /// A Bézier curve that is steeper than this counts as upright.
  private static let steepestSlope: Double = 1000.0
  /// How far to either side the slope of an upright or circular curve is averaged.
  private static let slopeInterval: Double = 1e-3
  /// A circular curve never turns, so this resolution only sets how closely the fitter looks at it.
  private static let circularResolution: Double = 1.0 / 32
  /// A time this near an end or the middle of a circular curve is moved onto it. The curve may be upright there, and
  /// its square root would magnify the rounding error in a piece's clock.
  private static let snappingTolerance: Double = 1e-11

  /// A cubic Bézier curve with the handles (x1, y1) and (x2, y2).
  package init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) throws(Diagnostic) {
    for x in [x1, x2] where !(0...1).contains(x) {
      throw .error("a Bézier handle's x of \(x.plain) is outside 0 to 1", hint: "x is time; only y may leave 0 to 1")
    }
    for y in [y1, y2] where !(-100...100).contains(y) {
      throw .error("a Bézier handle's y of \(y.plain) is outside -100 to 100", hint: "1.5 already overshoots")
    }
    self = .bezier(Easing(x1, y1, x2, y2))
  }

  /// The curve's height at `progress`, which is clamped to 0 to 1.
  package func value(at progress: Double) -> Double {
    func arc(_ u: Double) -> Double { 1 - (1 - u * u).squareRoot() }

    let u = min(max(progress, 0), 1)
    return switch self {
    case .bezier(let easing): easing.value(at: u)
    case .circularEaseIn: arc(u)
    case .circularEaseOut: 1 - arc(1 - u)
    case .circularEaseInOut: u < 0.5 ? arc(2 * u) / 2 : 1 - arc(2 - 2 * u) / 2
    }
  }

  /// The curve's slope at `progress`. It is finite even where the curve stands upright.
  package func velocity(at progress: Double) -> Double {
    if case .bezier(let easing) = self {
      let slope = easing.slope(at: progress)
      if abs(slope) < Self.steepestSlope { return slope }
    }

    let early = max(0, progress - Self.slopeInterval)
    let late = min(1, progress + Self.slopeInterval)
    return (value(at: late) - value(at: early)) / (late - early)
  }

  /// A new curve for a signal's pieces. `MotionCache` hands out shared ones.
  func makeCurve() -> Curve {
    if case .bezier(let easing) = self { return Curve(easing) }

    let landmarks = self == .circularEaseInOut ? [0.5] : []
    return Curve(over: 0...1, resolution: Self.circularResolution, landmarks: landmarks) { time in
      let nearestHalf = (time * 2).rounded() / 2
      return value(at: abs(time - nearestHalf) < Self.snappingTolerance ? nearestHalf : time)
    }
  }
}
