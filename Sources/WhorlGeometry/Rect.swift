/// An upright rectangle. `empty` contains nothing and is the identity of `union`.
package struct Rect: Hashable, Sendable {
  package var min: Point
  package var max: Point

  package init(min: Point, max: Point) {
    self.min = min
    self.max = max
  }

  package init(center: Point, size: Point) {
    self.init(min: center - size * 0.5, max: center + size * 0.5)
  }

  package static var empty: Rect { Rect(min: Point(.infinity, .infinity), max: Point(-.infinity, -.infinity)) }

  package var isEmpty: Bool { min.x > max.x }
  package var size: Point { isEmpty ? .zero : max - min }
  package var center: Point { isEmpty ? .zero : (min + max) * 0.5 }

  package mutating func include(_ point: Point) {
    min = Point(Swift.min(min.x, point.x), Swift.min(min.y, point.y))
    max = Point(Swift.max(max.x, point.x), Swift.max(max.y, point.y))
  }

  package func union(_ other: Rect) -> Rect {
    guard !other.isEmpty else { return self }
    var result: Rect = self
    result.include(other.min)
    result.include(other.max)
    return result
  }

  package func outset(by margin: Point) -> Rect { isEmpty ? self : Rect(min: min - margin, max: max + margin) }
}
