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
    let layer: Layer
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
      var blurred: Set<ObjectIdentifier> = []
      try layer.blur(by: actor.number(.blur).clamped(to: 0), cache: cache, skipping: &blurred)
    }
    if actor.has(.blend) { layer.blend(actor.word(.blend, or: Blend.normal)) }
    return layer
  }
}

extension Layer {
  /// SwiftUI blurs each shape by itself. `radius` is in the coordinates of the layer's parent.
  fileprivate func blur(by radius: Signal, cache: MotionCache, skipping blurred: inout Set<ObjectIdentifier>)
    throws(Diagnostic)
  {
    guard !isShared || blurred.insert(ObjectIdentifier(self)).inserted else { return }
    try cache.spend(pieces: radius.pieceCount)
    let area: Double = abs(matrix?.determinant ?? 1)
    let size: Signal = .combine([scale.x, scale.y]) { abs($0[0] * $0[1] * area).squareRoot() }
    // What has shrunk to nothing would need a boundless blur.
    let own: Signal = radius.divided(by: size, atLeast: size.constant == nil ? size.peak / 20 : 1e-9)
    if let first: Signal = shape?.blur {
      shape?.blur = first.constant == 0 ? own : .combine([first, own]) { Point($0[0], $0[1]).length }
    }
    for child in children { try child.blur(by: own, cache: cache, skipping: &blurred) }
  }

  /// The innermost mode wins. Like opacity, it applies to each fill and stroke by itself.
  fileprivate func blend(_ mode: Blend) {
    for child in children { child.blend(mode) }
    guard mode != .normal && shape?.blend == .normal else { return }
    shape?.blend = mode
    guard let (filled, stroked): (Shape, Shape) = shape?.halves else { return }
    (shape, children) = (nil, [Layer(shape: filled), Layer(shape: stroked)])
  }
}
