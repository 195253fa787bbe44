import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// One exact rewrite of a layer's placement. A format's plan lists those that it needs.
package struct PlacementPass: Sendable {
  /// Returns the placements of nested groups that replace this one, outermost first, or nil to leave it as it is.
  fileprivate let rewrite: @Sendable (Placement) -> [Placement]?
}

extension PlacementPass {
  /// Subtracts the anchor from the position where nothing turns or scales about it, which saves a track.
  package static let foldIdleAnchors: PlacementPass = .init { placement in
    let isIdle = placement.rotation.constant == 0 && placement.scale.constant == Point(1, 1)
    guard isIdle && placement.anchor.constant != .zero else { return nil }
    return [Placement(position: placement.position - placement.anchor, matrix: placement.matrix)]
  }

  /// Gives x and y a group each where they move independently, since one easing serves all components of a track.
  package static let splitIndependentMotions: PlacementPass = .init { placement in
    guard placement.position.isAnimated || placement.scale.isAnimated || placement.anchor.isAnimated else { return nil }
    var outer: [Placement] = []
    var rest = placement

    if rest.position.movesIndependently {
      outer.append(Placement(position: Vector(rest.position.x, 0)))
      rest.position.x = 0
    }
    if rest.scale.movesIndependently {
      outer.append(Placement(position: rest.position, rotation: rest.rotation, scale: Vector(rest.scale.x, 1)))
      rest = Placement(scale: Vector(1, rest.scale.y), anchor: rest.anchor, matrix: rest.matrix)
    }
    if rest.anchor.movesIndependently {
      outer.append(Placement(position: rest.position, rotation: rest.rotation, scale: rest.scale))
      outer.append(Placement(position: Vector(rest.anchor.x.scaled(by: -1), 0)))
      rest = Placement(position: Vector(0, rest.anchor.y.scaled(by: -1)), matrix: rest.matrix)
    }
    return outer.isEmpty ? nil : outer + [rest]
  }

  /// Writes a matrix that neither turns nor skews as a position and a scale, which is shorter.
  package static let simplifyUprightMatrices: PlacementPass = .init { placement in
    guard let matrix = placement.matrix, matrix.b == 0 && matrix.c == 0 else { return nil }
    let upright = Placement(position: Vector(Point(matrix.e, matrix.f)), scale: Vector(Point(matrix.a, matrix.d)))
    return placement.replacingMatrix(by: [upright])
  }

  /// Writes any matrix as a rotation, a scale and another rotation, for a format that has no matrices.
  package static let decomposeMatrices: PlacementPass = .init { placement in
    guard let matrix = placement.matrix else { return nil }
    let parts = matrix.singularValues
    let outer = Placement(
      position: Vector(Point(matrix.e, matrix.f)), rotation: Signal(parts.outer), scale: Vector(parts.scale))
    let inner = Placement(rotation: Signal(parts.inner))
    return placement.replacingMatrix(by: abs(parts.inner) > negligibleDegrees ? [outer, inner] : [outer])
  }

  /// An angle this small is what rounding errors leave of 0.
  private static let negligibleDegrees: Double = 1e-9
}

extension PlacementPass {
  /// The placements of nested groups that replace this one, outermost first. Nil if no pass changes anything.
  static func run(_ passes: ArraySlice<PlacementPass>, on placement: Placement) -> [Placement]? {
    for index in passes.indices {
      guard let placements = passes[index].rewrite(placement) else { continue }
      return placements.flatMap { run(passes[(index + 1)...], on: $0) ?? [$0] }
    }
    return nil
  }
}

extension Placement {
  fileprivate func replacingMatrix(by inner: [Placement]) -> [Placement] {
    var rest = self
    rest.matrix = nil
    return rest == .identity ? inner : [rest] + inner
  }
}

extension Vector {
  /// Whether no one easing can carry both components.
  fileprivate var movesIndependently: Bool {
    x.isAnimated && y.isAnimated && x != y && !Fitter.moveTogether([x, y])
  }
}
