import WhorlGeometry
import WhorlSignal

/// Where a layer's content lies in its parent:
/// translate(`position`) · rotate(`rotation`) · scale(`scale`) · translate(−`anchor`) · `matrix`.
package struct Placement: Animated, Equatable, Sendable {
  package var position: Vector
  /// Degrees, clockwise.
  package var rotation: Signal
  package var scale: Vector
  package var anchor: Vector
  /// Any constant transform, such as imported artwork has.
  package var matrix: Transform?

  package init(
    position: Vector = .zero, rotation: Signal = 0, scale: Vector = .one, anchor: Vector = .zero,
    matrix: Transform? = nil
  ) {
    self.position = position
    self.rotation = rotation
    self.scale = scale
    self.anchor = anchor
    self.matrix = matrix
  }

  package static var identity: Placement { Placement() }

  package var isAnimated: Bool { position.isAnimated || rotation.isAnimated || scale.isAnimated || anchor.isAnimated }

  package func transform(at time: Double) -> Transform {
    let factors = scale.value(at: time)
    let turned = Transform.translation(position.value(at: time)) * .rotation(degrees: rotation.value(at: time))
    return turned * .scale(factors.x, factors.y) * .translation(-anchor.value(at: time)) * (matrix ?? .identity)
  }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Placement {
    Placement(
      position: position.mapSignals(transform),
      rotation: transform(rotation),
      scale: scale.mapSignals(transform),
      anchor: anchor.mapSignals(transform),
      matrix: matrix)
  }
}
