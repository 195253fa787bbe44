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

  @inlinable package func outset(by margin: Point) -> Rect {
    isEmpty ? self : Rect(min: min - margin, max: max + margin)
  }
}
