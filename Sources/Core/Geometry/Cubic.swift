/// One cubic Bézier segment. A straight line has its handles on its ends.
package struct Cubic: Hashable, Sendable {
  package var start: Point
  package var control1: Point
  package var control2: Point
  package var end: Point

  package init(_ start: Point, _ control1: Point, _ control2: Point, _ end: Point) {
    (self.start, self.control1, self.control2, self.end) = (start, control1, control2, end)
  }

  package init(lineFrom start: Point, to end: Point) { self.init(start, start, end, end) }

  package var isLine: Bool { control1 == start && control2 == end }

  package func point(at u: Double) -> Point {
    let v: Double = 1 - u
    let near: Point = start * (v * v * v) + control1 * (3 * v * v * u)
    return near + control2 * (3 * v * u * u) + end * (u * u * u)
  }

  package func derivative(at u: Double) -> Point {
    let v: Double = 1 - u
    let near: Point = (control1 - start) * (3 * v * v) + (control2 - control1) * (6 * v * u)
    return near + (end - control2) * (3 * u * u)
  }

  /// The way the curve points, of no particular length. It is right at an end whose handle has no length too.
  package func direction(at u: Double) -> Point {
    isLine ? end - start : derivative(at: min(max(u, 1e-7), 1 - 1e-7))
  }

  package func split(at u: Double) -> (Cubic, Cubic) {
    if isLine {
      let middle: Point = point(at: u)
      return (Cubic(lineFrom: start, to: middle), Cubic(lineFrom: middle, to: end))
    }
    let first: Point = start.mixed(with: control1, by: u)
    let second: Point = control1.mixed(with: control2, by: u)
    let third: Point = control2.mixed(with: end, by: u)
    let left: Point = first.mixed(with: second, by: u)
    let right: Point = second.mixed(with: third, by: u)
    let middle: Point = left.mixed(with: right, by: u)
    return (Cubic(start, first, left, middle), Cubic(middle, right, third, end))
  }

  package func part(from low: Double, to high: Double) -> Cubic {
    let head: Cubic = high >= 1 ? self : split(at: high).0
    return low <= 0 || high <= 0 ? head : head.split(at: low / high).1
  }

  package var length: Double { length(upTo: 1) }

  /// Arc length by three-point Gauss quadrature on eight panels.
  package func length(upTo limit: Double) -> Double {
    if isLine { return (point(at: limit) - start).length }
    let width: Double = limit / 8
    let node: Double = 0.6.squareRoot() * width / 2
    var sum: Double = 0
    for panel in 0..<8 {
      let middle: Double = (Double(panel) + 0.5) * width
      let sides: Double = derivative(at: middle - node).length + derivative(at: middle + node).length
      sum += 5 * sides + 8 * derivative(at: middle).length
    }
    return sum * width / 18
  }

  /// The parameter at which the arc length reaches `distance`.
  package func parameter(atLength distance: Double) -> Double {
    let total: Double = length
    guard distance > 0 else { return 0 }
    guard distance < total else { return 1 }
    var (low, high, u): (Double, Double, Double) = (0, 1, distance / total)
    for _ in 0..<48 {
      let excess: Double = length(upTo: u) - distance
      if abs(excess) <= total * 1e-11 { break }
      if excess > 0 { high = u } else { low = u }
      let next: Double = u - excess / derivative(at: u).length
      u = next > low && next < high ? next : (low + high) / 2
    }
    return u
  }

  /// The tight bounds of the curve, not of its handles.
  package var bounds: Rect {
    var result: Rect = Rect(min: start, max: start)
    result.include(end)
    guard !isLine else { return result }
    let a: Point = end - start + (control1 - control2) * 3
    let b: Point = (start + control2) * 2 - control1 * 4
    let c: Point = control1 - start
    func includeTurns(_ a: Double, _ b: Double, _ c: Double) {
      let discriminant: Double = b * b - 4 * a * c
      guard discriminant >= 0 else { return }
      // This form of the roots stays accurate as `a` vanishes.
      let q: Double = -(b + (b < 0 ? -1 : 1) * discriminant.squareRoot()) / 2
      if q / a > 0 && q / a < 1 { result.include(point(at: q / a)) }
      if c / q > 0 && c / q < 1 { result.include(point(at: c / q)) }
    }
    includeTurns(a.x, b.x, c.x)
    includeTurns(a.y, b.y, c.y)
    return result
  }
}
