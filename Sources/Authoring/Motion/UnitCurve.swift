import WhorlSignal
import WhorlSupport

/// A timing curve from (0, 0) to (1, 1), as SwiftUI's `UnitCurve`.
package enum UnitCurve: Hashable, Sendable {
  case bezier(Easing)
  case circularEaseIn
  case circularEaseOut
  case circularEaseInOut

  package static let linear: UnitCurve = .bezier(.linear)
  package static let easeIn: UnitCurve = .bezier(Easing(0.42, 0, 1, 1))
  package static let easeOut: UnitCurve = .bezier(Easing(0, 0, 0.58, 1))
  package static let easeInOut: UnitCurve = .bezier(Easing(0.42, 0, 0.58, 1))

  static let named: KeyValuePairs<String, UnitCurve> = [
    "linear": .linear, "easeIn": .easeIn, "easeOut": .easeOut, "easeInOut": .easeInOut,
    "circularEaseIn": .circularEaseIn, "circularEaseOut": .circularEaseOut, "circularEaseInOut": .circularEaseInOut,
  ]

  package init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) throws(Diagnostic) {
    for x in [x1, x2] where !(0...1).contains(x) {
      throw .error("a Bézier handle's x of \(x.plain) is outside 0 to 1", hint: "x is time; only y may leave 0 to 1")
    }
    for y in [y1, y2] where !(-100...100).contains(y) {
      throw .error("a Bézier handle's y of \(y.plain) is outside -100 to 100", hint: "1.5 already overshoots")
    }
    self = .bezier(Easing(x1, y1, x2, y2))
  }

  package func value(at progress: Double) -> Double {
    let u: Double = min(max(progress, 0), 1)
    func arc(_ u: Double) -> Double { 1 - (1 - u * u).squareRoot() }
    switch self {
    case .bezier(let easing): return easing.value(at: u)
    case .circularEaseIn: return arc(u)
    case .circularEaseOut: return 1 - arc(1 - u)
    case .circularEaseInOut: return u < 0.5 ? arc(2 * u) / 2 : 1 - arc(2 - 2 * u) / 2
    }
  }

  /// Where the curve stands upright, the slope over the nearest thousandth stands in.
  package func velocity(at progress: Double) -> Double {
    if case .bezier(let easing) = self, abs(easing.slope(at: progress)) < 1000 { return easing.slope(at: progress) }
    let (early, late): (Double, Double) = (max(0, progress - 1e-3), min(1, progress + 1e-3))
    return (value(at: late) - value(at: early)) / (late - early)
  }

  var curve: Curve {
    if case .bezier(let easing) = self { return Curve(easing) }
    // Snapped, as a square root magnifies the rounding error in a piece's clock.
    return Curve(over: 0...1, resolution: 1 / 32, landmarks: self == .circularEaseInOut ? [0.5] : []) { time in
      let half: Double = (time * 2).rounded() / 2
      return value(at: abs(time - half) < 1e-11 ? half : time)
    }
  }
}
