/// One cubic Bézier segment. A straight line has its handles on its ends.
///
/// `u` is the curve's parameter, which runs from 0 to 1 but not evenly with its length.
package struct Cubic: Hashable, Sendable {
  package var start: Point
  package var control1: Point
  package var control2: Point
  package var end: Point

  package init(_ start: Point, _ control1: Point, _ control2: Point, _ end: Point) {
    self.start = start
    self.control1 = control1
    self.control2 = control2
    self.end = end
  }

  package init(lineFrom start: Point, to end: Point) {
    self.init(start, start, end, end)
  }

  package var isLine: Bool { control1 == start && control2 == end }

  var reversed: Cubic { Cubic(end, control2, control1, start) }

  package func point(at u: Double) -> Point {
    let v = 1 - u
    let firstHalf = start * (v * v * v) + control1 * (3 * v * v * u)
    return firstHalf + control2 * (3 * v * u * u) + end * (u * u * u)
  }

  package func derivative(at u: Double) -> Point {
    let v = 1 - u
    let firstTerms = (control1 - start) * (3 * v * v) + (control2 - control1) * (6 * v * u)
    return firstTerms + (end - control2) * (3 * u * u)
  }

  /// The way that the curve points, of no particular length.
  package func direction(at u: Double) -> Point {
    // The derivative vanishes at an end whose handle has no length, but not just inside it.
    let inset = 1e-7
    return isLine ? end - start : derivative(at: min(max(u, inset), 1 - inset))
  }

  /// The two parts, by de Casteljau's construction. The parts of a line are lines.
  package func split(at u: Double) -> (head: Cubic, tail: Cubic) {
    if isLine {
      let middle = point(at: u)
      return (Cubic(lineFrom: start, to: middle), Cubic(lineFrom: middle, to: end))
    }

    let first = start.mixed(with: control1, by: u)
    let second = control1.mixed(with: control2, by: u)
    let third = control2.mixed(with: end, by: u)
    let left = first.mixed(with: second, by: u)
    let right = second.mixed(with: third, by: u)
    let middle = left.mixed(with: right, by: u)
    return (Cubic(start, first, left, middle), Cubic(middle, right, third, end))
  }

  /// The part between two parameters.
  package func part(from low: Double, to high: Double) -> Cubic {
    // A line's parameter is not in proportion to that of its parts.
    if isLine { return Cubic(lineFrom: point(at: low), to: point(at: high)) }

    let head = high >= 1 ? self : split(at: high).head
    return low <= 0 || high <= 0 ? head : head.split(at: low / high).tail
  }

  package var length: Double { length(upTo: 1) }

  /// The length up to a parameter, by three-point Gauss–Legendre quadrature on each of eight panels.
  package func length(upTo limit: Double) -> Double {
    if isLine { return (point(at: limit) - start).length }

    let panelCount = 8
    let width = limit / Double(panelCount)
    // The rule's nodes are the middle and ±√(3/5) of half a panel, with the weights 8/18 and 5/18.
    let offset = 0.6.squareRoot() * width / 2

    var sum = 0.0
    for panel in 0..<panelCount {
      let middle = (Double(panel) + 0.5) * width
      let sides = derivative(at: middle - offset).length + derivative(at: middle + offset).length
      sum += 5 * sides + 8 * derivative(at: middle).length
    }
    return sum * width / 18
  }

  /// The parameter at which the length reaches `distance`.
  ///
  /// The parameter is found by Newton's method. A step that leaves the bracket is replaced by bisection, of which 48 rounds are
  /// more than the tolerance needs.
  package func parameter(atLength distance: Double) -> Double {
    guard distance > 0 else { return 0 }
    let total = length
    guard distance < total else { return 1 }

    // Far finer than any output, and still above the quadrature's rounding errors.
    let tolerance = total * 1e-11
    var low = 0.0
    var high = 1.0
    var u = distance / total

    for _ in 0..<48 {
      let excess = length(upTo: u) - distance
      if abs(excess) <= tolerance { break }

      if excess > 0 { high = u } else { low = u }
      let next = u - excess / derivative(at: u).length
      u = next > low && next < high ? next : (low + high) / 2
    }
    return u
  }

  /// The tight bounds of the curve, not of its handles.
  package var bounds: Rect {
    var result = Rect(at: start)
    result.include(end)
    guard !isLine else { return result }

    /// Includes the points where one coordinate's derivative, which is a multiple of au² + bu + c, is zero.
    func includeExtremes(_ a: Double, _ b: Double, _ c: Double) {
      let discriminant = b * b - 4 * a * c
      guard discriminant >= 0 else { return }

      // This form of the roots stays accurate as `a` vanishes.
      let q = -(b + (b < 0 ? -1 : 1) * discriminant.squareRoot()) / 2
      if q / a > 0 && q / a < 1 { result.include(point(at: q / a)) }
      if c / q > 0 && c / q < 1 { result.include(point(at: c / q)) }
    }

    let a = end - start + (control1 - control2) * 3
    let b = (start + control2) * 2 - control1 * 4
    let c = control1 - start
    includeExtremes(a.x, b.x, c.x)
    includeExtremes(a.y, b.y, c.y)
    return result
  }
}
