import WhorlGeometry

/// A cubic Bézier from (0, 0) to (1, 1), read as progress (y) over time (x). Both x values lie within 0 to 1.
///
/// The four numbers are its two handles, as in CSS's `cubic-bezier()`. In the formulas, `u` is the Bézier's own
/// parameter, which runs from 0 to 1 but not evenly with time.
package struct Easing: Hashable, Sendable {
  package var x1: Double
  package var y1: Double
  package var x2: Double
  package var y2: Double

  package init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    self.x1 = x1
    self.y1 = y1
    self.x2 = x2
    self.y2 = y2
  }

  init(handles: SIMD4<Double>) {
    self.init(handles[0], handles[1], handles[2], handles[3])
  }

  package static var linear: Easing { Easing(0, 0, 1, 1) }

  /// A time this close to 0 or 1 is that end, give or take a rounding error.
  private static let endTolerance: Double = 1e-12

  var handles: SIMD4<Double> { SIMD4(x1, y1, x2, y2) }

  package var isLinear: Bool { x1 == y1 && x2 == y2 }

  /// Whether the easing never overshoots. SMIL takes no other kind.
  package var staysInUnitSquare: Bool { min(x1, y1, x2, y2) >= 0 && max(x1, y1, x2, y2) <= 1 }

  /// Whether each handle has at most four decimals, as those do that someone typed. Such an easing is written as it is.
  var hasFewDecimals: Bool {
    let scaled = handles * 10_000
    let roundingError = 1e-9
    return (scaled - scaled.rounded(.toNearestOrEven)).largestMagnitude < roundingError
  }

  /// The progress at a time from 0 to 1.
  package func value(at x: Double) -> Double {
    guard x > 0 && x < 1 else { return x <= 0 ? 0 : 1 }
    return isLinear ? x : y(at: parameter(at: x))
  }

  /// The speed at a time from 0 to 1.
  package func slope(at x: Double) -> Double {
    // At an end whose handle has no length, the slope is 0/0.
    let inset = 1e-7
    return slope(atParameter: min(max(parameter(at: x), inset), 1 - inset))
  }

  /// The steepest slope, from 17 samples with 5% added for what lies between them. An upright tangent counts as 10,000.
  var steepestSlope: Double {
    guard !isLinear else { return 1 }

    var steepest = 1.0
    for step in 0...16 {
      let u = min(max(Double(step) / 16, 0.0001), 0.9999)
      steepest = max(steepest, abs(slope(atParameter: u)))
    }
    return min(steepest * 1.05, 10_000)
  }

  /// Whether the stretch between two times is all of an easing.
  static func isWhole(from start: Double, to end: Double) -> Bool { start < endTolerance && end > 1 - endTolerance }

  /// The stretch between two times as an easing of its own, if its handles stay in the unit square.
  func part(from start: Double, to end: Double) -> Easing? {
    if isLinear { return .linear }
    if Easing.isWhole(from: start, to: end) { return staysInUnitSquare ? self : nil }

    let whole = Cubic(.zero, Point(x1, y1), Point(x2, y2), Point(1, 1))
    let part = whole.part(from: parameter(at: start), to: parameter(at: end))
    let size = part.end - part.start
    let first = part.control1 - part.start
    let second = part.control2 - part.start
    let handles = SIMD4(first.x / size.x, first.y / size.y, second.x / size.x, second.y / size.y)

    // A handle at a turning point lands on the square's edge, give or take the precision of that point.
    let tolerance = 1e-5
    guard all(handles .> -tolerance .& handles .< 1 + tolerance) else { return nil }
    return Easing(handles: handles.clamped(lowerBound: .zero, upperBound: .one))
  }

  // MARK: The Bézier by its own parameter

  func x(at u: Double) -> Double { Easing.coordinate(x1, x2, at: u) }
  func y(at u: Double) -> Double { Easing.coordinate(y1, y2, at: u) }

  private func slope(atParameter u: Double) -> Double {
    // An upright tangent gets a huge slope instead of an infinite one.
    let shortestRun = 1e-12
    let run = max(Easing.derivative(x1, x2, at: u), shortestRun)
    return Easing.derivative(y1, y2, at: u) / run
  }

  /// Solves for the parameter by Newton's method. A step that leaves the bracket, as one does at an upright tangent, is
  /// replaced by bisection, of which 64 rounds exhaust a `Double`.
  private func parameter(at x: Double) -> Double {
    guard x > Easing.endTolerance && x < 1 - Easing.endTolerance else { return x < 0.5 ? 0 : 1 }
    let roundingError = 1e-15

    var low = 0.0
    var high = 1.0
    var u = x
    for _ in 0..<64 {
      let excess = self.x(at: u) - x
      if abs(excess) < roundingError { break }

      if excess > 0 { high = u } else { low = u }
      let next = u - excess / Easing.derivative(x1, x2, at: u)
      u = next > low && next < high ? next : (low + high) / 2
    }
    return u
  }

  /// One coordinate of the curve, given that coordinate of both handles.
  private static func coordinate(_ first: Double, _ second: Double, at u: Double) -> Double {
    u * (3 * (1 - u) * ((1 - u) * first + u * second) + u * u)
  }

  private static func derivative(_ first: Double, _ second: Double, at u: Double) -> Double {
    3 * ((1 - u) * ((1 - u) * first + 2 * u * (second - first)) + u * u * (1 - second))
  }
}

extension SIMD4<Double> {
  var largestMagnitude: Double { Swift.max(self.max(), -self.min()) }
}
