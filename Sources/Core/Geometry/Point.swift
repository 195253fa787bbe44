/// A position or a displacement in pixels, with y pointing down.
@usableFromInline package struct Point: Hashable, Codable, Sendable {
  @usableFromInline package var x: Double
  @usableFromInline package var y: Double

  @inlinable package init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }

  @inlinable package static var zero: Point { Point(0, 0) }

  @inlinable package var length: Double { (x * x + y * y).squareRoot() }
  package var isFinite: Bool { x.isFinite && y.isFinite }

  /// The same displacement after a quarter turn, clockwise on screen.
  var perpendicular: Point { Point(-y, x) }

  @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }

  /// Positive when `other` points clockwise of this displacement on screen.
  package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

  /// This point where `amount` is 0, and `other` where it is 1.
  package func mixed(with other: Point, by amount: Double) -> Point { self + (other - self) * amount }

  @inlinable package static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }
  @inlinable package static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }
  @inlinable package static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }
  package static prefix func - (a: Point) -> Point { Point(-a.x, -a.y) }
}

extension Double {
  /// A length made safe to divide by: where it is zero, so is whatever is divided, and the result is then 0.
  var nonzero: Double { Swift.max(self, .leastNormalMagnitude) }
}
