import WhorlGeometry
import WhorlSignal

// Each of these does one more thing to a layer from the outside. It adds a group only if the layer cannot take it.
extension Layer {
  /// Nil for no layers.
  package init?(grouping layers: [Layer]) {
    guard let first = layers.first else { return nil }
    self = layers.count == 1 ? first : Layer(children: layers)
  }

  package func with(_ effects: [Effect]) -> Layer {
    guard !effects.isEmpty else { return self }
    var layer = placement == .identity && opacity.constant == 1 && blend == nil ? self : Layer(children: [self])
    layer.effects += effects
    return layer
  }

  /// The first placement is the outermost.
  package func placed(by placements: [Placement]) -> Layer {
    placements.reversed().reduce(self) { $0.placed(by: $1) }
  }

  private func placed(by outer: Placement) -> Layer {
    var layer = self
    if placement == .identity {
      layer.placement = outer.simplest
    } else if let shift = outer.fixedShift {
      layer.placement.position = placement.position + Vector(shift)
    } else if let shift = placement.fixedShift, outer.matrix == nil {
      layer.placement = outer
      layer.placement.anchor = outer.anchor - Vector(shift)
      layer.placement = layer.placement.simplest
    } else if !outer.isAnimated && !placement.isAnimated {
      layer.placement = Placement(fixed: outer.transform(at: 0) * placement.transform(at: 0))
    } else {
      layer = Layer(children: [self], placement: outer.simplest)
    }
    return layer
  }
}

extension Placement {
  /// Less than this is what rounding errors leave of 0.
  private static let roundingError: Double = 1e-9

  /// The shortest placement that is this transform.
  fileprivate init(fixed transform: Transform) {
    let position = Vector(Point(transform.e, transform.f))
    if abs(transform.b) + abs(transform.c) < Self.roundingError {
      self.init(position: position, scale: Vector(Point(transform.a, transform.d)))
    } else {
      self.init(matrix: transform)
    }
  }

  /// The same placement, without an anchor where it can do without.
  fileprivate var simplest: Placement {
    guard matrix == nil, !rotation.isAnimated, !scale.isAnimated, let anchor = anchor.constant else { return self }
    let shift = Placement(rotation: rotation, scale: scale, anchor: Vector(anchor)).transform(at: 0).apply(to: .zero)
    return Placement(position: position + Vector(shift), rotation: rotation, scale: scale)
  }

  /// The whole placement, if it is a shift that never changes.
  fileprivate var fixedShift: Point? {
    guard matrix == nil && rotation.constant == 0 && scale.constant == Point(1, 1) else { return nil }
    return (position - anchor).constant
  }

  package var isIdle: Bool { fixedShift == .zero }
}
