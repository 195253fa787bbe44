/// An upright rectangle. `empty` contains nothing and is the identity of `union`.
@usableFromInline package struct Rect: Hashable, Sendable {
  @usableFromInline package var min: Point
  @usableFromInline package var max: Point

  @inlinable package init(min: Point, max: Point) {
    self.min = min
    self.max = max
  }

  @inlinable package init(center: Point, size: Point) {
    self.init(min: center - size * 0.5, max: center + size * 0.5)
  }

  @inlinable package static var empty: Rect {
    Rect(min: Point(.infinity, .infinity), max: Point(-.infinity, -.infinity))
  }

  @inlinable package var isEmpty: Bool { min.x > max.x }
  @inlinable package var size: Point { isEmpty ? .zero : max - min }
  @inlinable package var center: Point { isEmpty ? .zero : (min + max) * 0.5 }

  /// Clockwise from the top left.
  package var corners: [Point] { [min, Point(max.x, min.y), max, Point(min.x, max.y)] }

  @inlinable package mutating func include(_ point: Point) {
    min = Point(Swift.min(min.x, point.x), Swift.min(min.y, point.y))
    max = Point(Swift.max(max.x, point.x), Swift.max(max.y, point.y))
  }

  @inlinable package func union(_ other: Rect) -> Rect {
    guard !other.isEmpty else { return self }
    var result: Rect = self
    result.include(other.min)
    result.include(other.max)
    return result
  }

  package func intersection(_ other: Rect) -> Rect {
    let low: Point = Point(Swift.max(min.x, other.min.x), Swift.max(min.y, other.min.y))
    let high: Point = Point(Swift.min(max.x, other.max.x), Swift.min(max.y, other.max.y))
    return low.x <= high.x && low.y <= high.y ? Rect(min: low, max: high) : .empty
  }

  package func holds(_ other: Rect) -> Bool { union(other) == self }

  /// Whether the two share a point, if only on an edge.
  func touches(_ other: Rect) -> Bool { !intersection(other).isEmpty }

  /// Whether the two share more than an edge.
  package func overlaps(_ other: Rect) -> Bool {
    min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y
  }

  @inlinable package func outset(by margin: Point) -> Rect {
    isEmpty ? self : Rect(min: min - margin, max: max + margin)
  }
}
