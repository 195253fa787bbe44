import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

extension Stage {
  /// What a group draws, in order.
  func layers(in group: Actor) throws(Diagnostic) -> [Layer] {
    var layers: [Layer] = []
    for child in group.children where !child.isHeroEnd { layers.append(try layer(for: child, at: child.center)) }
    return layers
  }

  /// The actor with its effects, its frame's centre at `center`.
  func layer(for actor: Actor, at center: Vector) throws(Diagnostic) -> Layer {
    var layer: Layer
    switch actor.node.kind {
    case .group: layer = Layer(children: try layers(in: actor))
    case .hero: layer = Layer(children: [try flight(of: actor)])
    default: layer = actor.figure?.layer ?? Layer(children: [])
    }
    layer.id = actor.node.id
    let pivot: Vector = actor.has(.anchor) ? actor.vector(.anchor).located(in: actor.size) : .zero
    layer.position = center + pivot + actor.vector(.offset)
    layer.anchor = pivot + (actor.figure?.center ?? .zero)
    (layer.rotation, layer.scale) = (actor.number(.rotation) + actor.heading, actor.vector(.scale))
    layer.opacity = actor.number(.opacity).clamped(to: 0, 1)
    if actor.has(.blur) {
      layer = try layer.blurred(by: actor.number(.blur).clamped(to: 0), cache: cache)
    }
    if actor.has(.blend) { layer = layer.blended(actor.word(.blend, or: Blend.normal)) }
    return layer
  }
}

extension Layer {
  /// SwiftUI blurs each shape by itself. `radius` is in the coordinates of the layer's parent.
  fileprivate func blurred(by radius: Signal, cache: MotionCache) throws(Diagnostic) -> Layer {
    try rewritten(inheriting: radius) { layer, radius throws(Diagnostic) in
      try cache.spend(pieces: radius.pieceCount)
      let area = abs(layer.placement.matrix?.determinant ?? 1)
      let scale = layer.placement.scale
      let size = Signal.combine([scale.x, scale.y]) { abs($0[0] * $0[1] * area).squareRoot() }
      // What has shrunk to nothing would need a boundless blur.
      let own = radius.divided(by: size, atLeast: size.constant == nil ? size.peak / 20 : 1e-9)
      if var shape = layer.shape {
        shape.blur = shape.blur.constant == 0 ? own : .combine([shape.blur, own]) { Point($0[0], $0[1]).length }
        layer.content = .shape(shape)
      }
      return own
    }
  }

  /// The innermost mode wins. Like opacity, it applies to each fill and stroke by itself.
  fileprivate func blended(_ mode: Blend) -> Layer {
    guard mode != .normal else { return self }
    return rewritten { layer in
      guard var shape = layer.shape, shape.blend == .normal else { return }
      shape.blend = mode
      layer.content = shape.halves.map { .group([Layer(shape: $0.filled), Layer(shape: $0.stroked)]) } ?? .shape(shape)
    }
  }
}
