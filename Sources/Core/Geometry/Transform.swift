import Foundation

/// An affine map, with the six numbers of SVG's `matrix(a b c d e f)`. Angles are degrees, clockwise on screen.
package struct Transform: Hashable, Sendable {
  package var a: Double
  package var b: Double
  package var c: Double
  package var d: Double
  package var e: Double
  package var f: Double

  package init(_ a: Double, _ b: Double, _ c: Double, _ d: Double, _ e: Double, _ f: Double) {
    (self.a, self.b, self.c, self.d, self.e, self.f) = (a, b, c, d, e, f)
  }

  package static var identity: Transform { Transform(1, 0, 0, 1, 0, 0) }

  package static func translation(_ offset: Point) -> Transform { Transform(1, 0, 0, 1, offset.x, offset.y) }
  package static func scale(_ x: Double, _ y: Double) -> Transform { Transform(x, 0, 0, y, 0, 0) }

  package static func rotation(degrees: Double) -> Transform {
    let radians: Double = degrees * .pi / 180
    return Transform(cos(radians), sin(radians), -sin(radians), cos(radians), 0, 0)
  }

  /// The map that applies `inner` first and `outer` after it.
  package static func * (outer: Transform, inner: Transform) -> Transform {
    Transform(
      outer.a * inner.a + outer.c * inner.b, outer.b * inner.a + outer.d * inner.b,
      outer.a * inner.c + outer.c * inner.d, outer.b * inner.c + outer.d * inner.d,
      outer.a * inner.e + outer.c * inner.f + outer.e, outer.b * inner.e + outer.d * inner.f + outer.f)
  }

  package func apply(to point: Point) -> Point {
    Point(a * point.x + c * point.y + e, b * point.x + d * point.y + f)
  }

  package var determinant: Double { a * d - b * c }

  /// Nil when the map flattens the plane.
  package var inverse: Transform? {
    let k: Double = 1 / determinant
    guard k.isFinite else { return nil }
    return Transform(d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k)
  }

  /// The linear part as rotate(`outer`) · scale(`scale`) · rotate(`inner`), which needs no skew.
  /// `scale.x` is the longest that a unit vector becomes; `scale.y` is negative for a mirror.
  package var singularValues: (outer: Double, scale: Point, inner: Double) {
    let turning: Point = Point((a + d) / 2, (b - c) / 2)
    let mirroring: Point = Point((a - d) / 2, (b + c) / 2)
    let sum: Double = atan2(turning.y, turning.x) * 180 / .pi
    let difference: Double = mirroring.length == 0 ? sum : atan2(mirroring.y, mirroring.x) * 180 / .pi
    let scale: Point = Point(turning.length + mirroring.length, turning.length - mirroring.length)
    return ((sum + difference) / 2, scale, (sum - difference) / 2)
  }
}
