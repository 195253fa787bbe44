import WhorlGeometry

/// A cubic Bézier from (0, 0) to (1, 1), read as progress over time. Both x values lie within 0 to 1.
package struct Easing: Hashable, Sendable {
  package var x1: Double
  package var y1: Double
  package var x2: Double
  package var y2: Double

  package init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    (self.x1, self.y1, self.x2, self.y2) = (x1, y1, x2, y2)
  }

  package static var linear: Easing { Easing(0, 0, 1, 1) }

  package var isLinear: Bool { x1 == y1 && x2 == y2 }

  /// SMIL takes no other easing.
  package var staysInUnitSquare: Bool { min(x1, y1, x2, y2) >= 0 && max(x1, y1, x2, y2) <= 1 }

  /// One coordinate of the curve at the parameter `u`.
  @inline(__always) static func coordinate(_ first: Double, _ second: Double, at u: Double) -> Double {
    u * (3 * (1 - u) * ((1 - u) * first + u * second) + u * u)
  }

  @inline(__always) static func derivative(_ first: Double, _ second: Double, at u: Double) -> Double {
    3 * ((1 - u) * ((1 - u) * first + 2 * u * (second - first)) + u * u * (1 - second))
  }

  package func value(at x: Double) -> Double {
    guard x > 0 && x < 1 else { return x <= 0 ? 0 : 1 }
    return isLinear ? x : Easing.coordinate(y1, y2, at: parameter(at: x))
  }

  package func slope(at x: Double) -> Double { slope(atParameter: min(max(parameter(at: x), 1e-7), 1 - 1e-7)) }

  private func slope(atParameter u: Double) -> Double {
    Easing.derivative(y1, y2, at: u) / max(Easing.derivative(x1, x2, at: u), 1e-12)
  }

  /// The steepest slope, sampled. An upright tangent counts as 10,000.
  var steepest: Double {
    guard !isLinear else { return 1 }
    var steepest: Double = 1
    for step in 0...16 { steepest = max(steepest, abs(slope(atParameter: min(max(Double(step) / 16, 1e-4), 0.9999)))) }
    return min(steepest * 1.05, 10_000)
  }

  /// Newton's method inside a bracket, which also copes with an upright tangent.
  func parameter(at x: Double) -> Double {
    guard x > 1e-12 && x < 1 - 1e-12 else { return x < 0.5 ? 0 : 1 }
    var (low, high, u): (Double, Double, Double) = (0, 1, x)
    for _ in 0..<64 {
      let excess: Double = Easing.coordinate(x1, x2, at: u) - x
      if abs(excess) < 1e-15 { break }
      if excess > 0 { high = u } else { low = u }
      let next: Double = u - excess / Easing.derivative(x1, x2, at: u)
      u = next > low && next < high ? next : (low + high) / 2
    }
    return u
  }

  /// The stretch between two times as an easing of its own, if its handles stay in the unit square.
  func part(from start: Double, to end: Double) -> Easing? {
    if isLinear { return .linear }
    if start < 1e-12 && end > 1 - 1e-12 { return staysInUnitSquare ? self : nil }
    let part: Cubic = Cubic(.zero, Point(x1, y1), Point(x2, y2), Point(1, 1))
      .part(from: parameter(at: start), to: parameter(at: end))
    let (span, first, second): (Point, Point, Point) = (
      part.end - part.start, part.control1 - part.start, part.control2 - part.start
    )
    // A handle at a turning point lands on the square's edge, give or take the precision of that point.
    let handles: SIMD4<Double> = SIMD4(first.x / span.x, first.y / span.y, second.x / span.x, second.y / span.y)
    guard all(handles .> -1e-5 .& handles .< 1 + 1e-5) else { return nil }
    let kept: SIMD4<Double> = handles.clamped(lowerBound: .zero, upperBound: .one)
    return Easing(kept[0], kept[1], kept[2], kept[3])
  }
}
