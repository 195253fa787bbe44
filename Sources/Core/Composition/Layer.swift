import WhorlGeometry
import WhorlSignal

/// A point or a size that may move.
package struct Vector: Sendable {
  package var x: Signal
  package var y: Signal

  package init(_ x: Signal, _ y: Signal) {
    self.x = x
    self.y = y
  }

  package init(_ point: Point) { self.init(Signal(point.x), Signal(point.y)) }
  package init(both value: Signal) { self.init(value, value) }

  package static var zero: Vector { Vector(0, 0) }
  package static var one: Vector { Vector(1, 1) }

  package var isAnimated: Bool { x.isAnimated || y.isAnimated }
  package var constant: Point? { isAnimated ? nil : value(at: 0) }

  package func value(at time: Double) -> Point { Point(x.value(at: time), y.value(at: time)) }
  package func map(_ change: (Signal) -> Signal) -> Vector { Vector(change(x), change(y)) }

  package static func + (a: Vector, b: Vector) -> Vector { Vector(a.x + b.x, a.y + b.y) }
  package static func - (a: Vector, b: Vector) -> Vector { Vector(a.x - b.x, a.y - b.y) }
  package static func * (a: Vector, b: Vector) -> Vector { Vector(a.x * b.x, a.y * b.y) }
}

/// A group or one shape, placed by translate(`position`) · rotate(`rotation`) · scale(`scale`) · translate(−`anchor`)
/// · `matrix`. Passes never change a layer that they are given.
package final class Layer {
  @exclusivity(unchecked) package var id: String?
  /// Further names by which it can be measured. They are unique too, and are never exported.
  @exclusivity(unchecked) package var aliases: [String] = []
  /// One of several pictures that take turns. Unlike other layers, it is not measured while it is hidden.
  @exclusivity(unchecked) package var isAlternative: Bool = false
  /// It is a child of several layers, which scale it alike, and it holds no id. The passes then treat it only once.
  @exclusivity(unchecked) package var isShared: Bool = false
  @exclusivity(unchecked) package var position: Vector = .zero
  /// Degrees, clockwise.
  @exclusivity(unchecked) package var rotation: Signal = 0
  @exclusivity(unchecked) package var scale: Vector = .one
  @exclusivity(unchecked) package var anchor: Vector = .zero
  @exclusivity(unchecked) package var matrix: Transform?
  @exclusivity(unchecked) package var opacity: Signal = 1
  @exclusivity(unchecked) package var opacityRole: OpacityRole = .multiplied
  /// Only on a group, in the coordinates of its children.
  @exclusivity(unchecked) package var clip: Clip?
  /// Set by the passes on a layer that only one appearance shows.
  @exclusivity(unchecked) package var appearance: Appearance?
  /// Set by the passes: what replaces its transform under reduced motion.
  @exclusivity(unchecked) package var calmPose: Transform?
  /// Set by the passes.
  @exclusivity(unchecked) package var demand: Demand = Demand()

  @exclusivity(unchecked) package var children: [Layer]
  @exclusivity(unchecked) private var content: Content = .group

  /// A shape is large, and most layers have none.
  private enum Content {
    case group
    indirect case shape(Shape)
  }

  /// A layer with a shape has no children.
  package var shape: Shape? {
    @inline(__always) get { if case .shape(let shape) = content { shape } else { nil } }
    set { content = newValue.map(Content.shape) ?? .group }
  }

  package var hasShape: Bool { if case .shape = content { true } else { false } }

  package init(id: String? = nil, children: [Layer]) { (self.id, self.children) = (id, children) }
  package init(id: String? = nil, shape: Shape) { (self.id, children, content) = (id, [], .shape(shape)) }

  package var hasTransform: Bool {
    position.constant != .zero || rotation.constant != 0 || scale.constant != Point(1, 1) || anchor.constant != .zero
      || matrix != nil
  }

  package func transform(at time: Double) -> Transform {
    let factors: Point = scale.value(at: time)
    let turned: Transform = .translation(position.value(at: time)) * .rotation(degrees: rotation.value(at: time))
    return turned * .scale(factors.x, factors.y) * .translation(-anchor.value(at: time)) * (matrix ?? .identity)
  }
}

package enum OpacityRole: Hashable, Sendable {
  /// It multiplies down into each fill and stroke, as in SwiftUI.
  case multiplied
  /// The layer is drawn whole and then faded, as in SVG.
  case composited
}

package struct Clip: Hashable, Sendable {
  package var path: Path
  package var rule: FillRule

  package init(path: Path, rule: FillRule) {
    self.path = path
    self.rule = rule
  }
}
