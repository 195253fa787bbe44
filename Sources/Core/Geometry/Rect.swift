/// An upright rectangle.
package struct Rect: Hashable, Sendable {
  /// The top left corner.
  package var min: Point
  /// The bottom right corner.
  package var max: Point

  package init(min: Point, max: Point) {
    self.min = min
    self.max = max
  }

  package init(center: Point, size: Point) {
    self.init(min: center - size * 0.5, max: center + size * 0.5)
  }

  /// The rectangle that holds one point and nothing else.
  init(at point: Point) {
    self.init(min: point, max: point)
  }

  /// Holds nothing, not even a point, and so leaves any other rectangle as it is in a `union`.
  package static var empty: Rect { Rect(min: Point(.infinity, .infinity), max: Point(-.infinity, -.infinity)) }

  package var isEmpty: Bool { min.x > max.x }
  package var size: Point { isEmpty ? .zero : max - min }
  package var center: Point { isEmpty ? .zero : (min + max) * 0.5 }

  /// Clockwise from the top left.
  package var corners: [Point] { [min, Point(max.x, min.y), max, Point(min.x, max.y)] }

  /// Grows to hold the point.
  package mutating func include(_ point: Point) {
    min = Point(Swift.min(min.x, point.x), Swift.min(min.y, point.y))
    max = Point(Swift.max(max.x, point.x), Swift.max(max.y, point.y))
  }

  package func union(_ other: Rect) -> Rect {
    guard !other.isEmpty else { return self }

    var result = self
    result.include(other.min)
    result.include(other.max)
    return result
  }

  package func intersection(_ other: Rect) -> Rect {
    let low = Point(Swift.max(min.x, other.min.x), Swift.max(min.y, other.min.y))
    let high = Point(Swift.min(max.x, other.max.x), Swift.min(max.y, other.max.y))
    return low.x <= high.x && low.y <= high.y ? Rect(min: low, max: high) : .empty
  }

  /// Whether all of `other` lies within this rectangle, edges included.
  package func holds(_ other: Rect) -> Bool { union(other) == self }

  /// Whether the two share a point, if only on an edge.
  func touches(_ other: Rect) -> Bool { !intersection(other).isEmpty }

  /// Whether the two share more than an edge.
  package func overlaps(_ other: Rect) -> Bool {
    min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y
  }

  /// The rectangle with a margin added on every side.
  package func outset(by margin: Point) -> Rect {
    isEmpty ? self : Rect(min: min - margin, max: max + margin)
  }

  /// The bounds of the rectangle after a transform.
  package func transformed(by transform: Transform) -> Rect {
    guard !isEmpty else { return self }
    let across = abs(transform.a) * size.x + abs(transform.c) * size.y
    let down = abs(transform.b) * size.x + abs(transform.d) * size.y
    return Rect(center: transform.apply(to: center), size: Point(across, down))
  }

  /// A point in coordinates that have the rectangle's centre at 0 and its sides at ±0.5.
  func relative(_ point: Point) -> Point {
    let x = size.x > 0 ? (point.x - center.x) / size.x : 0
    let y = size.y > 0 ? (point.y - center.y) / size.y : 0
    return Point(x, y)
  }

  /// The inverse of `relative`.
  func point(atRelative relative: Point) -> Point { center + Point(relative.x * size.x, relative.y * size.y) }
}
