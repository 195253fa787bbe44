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
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.e = e
    self.f = f
  }

  package static var identity: Transform { Transform(1, 0, 0, 1, 0, 0) }

  package static func translation(_ offset: Point) -> Transform { Transform(1, 0, 0, 1, offset.x, offset.y) }
  package static func scale(_ x: Double, _ y: Double) -> Transform { Transform(x, 0, 0, y, 0, 0) }

  package static func rotation(degrees: Double) -> Transform {
    let radians = degrees * .pi / 180
    return Transform(cos(radians), sin(radians), -sin(radians), cos(radians), 0, 0)
  }

  /// The map that applies `inner` first and `outer` after it.
  package static func * (outer: Transform, inner: Transform) -> Transform {
    Transform(
      outer.a * inner.a + outer.c * inner.b,
      outer.b * inner.a + outer.d * inner.b,
      outer.a * inner.c + outer.c * inner.d,
      outer.b * inner.c + outer.d * inner.d,
      outer.a * inner.e + outer.c * inner.f + outer.e,
      outer.b * inner.e + outer.d * inner.f + outer.f)
  }

  package func apply(to point: Point) -> Point {
    Point(a * point.x + c * point.y + e, b * point.x + d * point.y + f)
  }

  /// The factor by which areas grow. It is negative for a mirror.
  package var determinant: Double { a * d - b * c }

  /// Nil when the map flattens the plane.
  package var inverse: Transform? {
    let k = 1 / determinant
    guard k.isFinite else { return nil }
    return Transform(d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k)
  }

  /// The linear part as rotate(`outer`) · scale(`scale`) · rotate(`inner`), which needs no skew.
  /// `scale.x` is the longest that a unit vector becomes; `scale.y` is negative for a mirror.
  package var singularValues: (outer: Double, scale: Point, inner: Double) {
    func degrees(of vector: Point) -> Double { atan2(vector.y, vector.x) * 180 / .pi }

    // Any 2 × 2 matrix is a scaled rotation plus a scaled reflection. Their angles are the sum and the difference of the
    // two that are sought.
    let rotation = Point((a + d) / 2, (b - c) / 2)
    let reflection = Point((a - d) / 2, (b + c) / 2)
    let sum = degrees(of: rotation)
    let difference = reflection.length == 0 ? sum : degrees(of: reflection)

    let scale = Point(rotation.length + reflection.length, rotation.length - reflection.length)
    return (outer: (sum + difference) / 2, scale: scale, inner: (sum - difference) / 2)
  }
}
