import WhorlGeometry
import WhorlSignal

/// A point, a size or a scale that may move.
@usableFromInline package struct Vector: Animated, Equatable, Sendable {
  @usableFromInline package var x: Signal
  @usableFromInline package var y: Signal

  @inlinable package init(_ x: Signal, _ y: Signal) {
    self.x = x
    self.y = y
  }

  package init(_ point: Point) { self.init(Signal(point.x), Signal(point.y)) }
  package init(both value: Signal) { self.init(value, value) }

  @inlinable package static var zero: Vector { Vector(0, 0) }
  @inlinable package static var one: Vector { Vector(1, 1) }

  @inlinable package var isAnimated: Bool { x.isAnimated || y.isAnimated }
  /// The value, if it never changes.
  package var constant: Point? { isAnimated ? nil : value(at: 0) }

  package func value(at time: Double) -> Point { Point(x.value(at: time), y.value(at: time)) }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Vector { Vector(transform(x), transform(y)) }

  package static func + (a: Vector, b: Vector) -> Vector { Vector(a.x + b.x, a.y + b.y) }
  package static func - (a: Vector, b: Vector) -> Vector { Vector(a.x - b.x, a.y - b.y) }
  package static func * (a: Vector, b: Vector) -> Vector { Vector(a.x * b.x, a.y * b.y) }
}
