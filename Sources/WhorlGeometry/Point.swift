// Every target that does geometry needs the C maths functions, and none of them needs Foundation.
#if canImport(Glibc)
  @_exported import Glibc
#elseif canImport(Musl)
  @_exported import Musl
#else
  @_exported import Darwin
#endif

/// A position or a displacement in pixels, with y pointing down.
package struct Point: Hashable, Sendable {
  package var x: Double
  package var y: Double

  package init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }

  package static var zero: Point { Point(0, 0) }

  package var length: Double { (x * x + y * y).squareRoot() }
  package var isFinite: Bool { x.isFinite && y.isFinite }

  package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

  package func mixed(with other: Point, by amount: Double) -> Point { self + (other - self) * amount }

  package static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }
  package static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }
  package static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }
  package static prefix func - (a: Point) -> Point { Point(-a.x, -a.y) }
}
