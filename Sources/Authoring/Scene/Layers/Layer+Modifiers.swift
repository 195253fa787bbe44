import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Layer {
  /// This content of a node, put in the node's frame, with the properties that every node has applied to it. They are
  /// what SwiftUI calls modifiers, but here their order is fixed.
  func modified(by node: AnimatedNode, in frame: NodeFrame, limits: SceneLimits) throws(Diagnostic) -> Layer {
    var layer = self
    layer.id = node.written.id
    layer.placement = node.placement(in: frame)
    layer.placement.matrix = placement.matrix
    layer.opacity = node.fraction(.opacity)

    if let shadow = try node.shadow() {
      layer.effects.append(.shadow(shadow))
    }
    if node.flag(.compositingGroup) {
      layer.opacityRole = .composited
      layer.blend = .normal
    }
    if node.has(.blur) {
      layer = try layer.blurred(by: node.length(.blur), limits: limits)
    }
    if let mode: Blend = node.word(.blend), mode != .normal {
      layer = layer.blended(mode)
    }
    return layer
  }

  /// The placed layer of a node, under a mask in its parent's coordinates. The node's blend mode applies after that.
  func masked(by mask: Mask, as node: AnimatedNode) -> Layer {
    var group = Layer(children: [self])
    group.effects = [.mask(mask)]
    group.blend = node.word(.blend)
    if blend != nil {
      var inner = self
      inner.blend = .normal
      group.content = .group([inner])
    }
    return group
  }

  /// Whether a blur or a blend mode applies to the layer as a whole, and not to each shape in it.
  private var isOnePicture: Bool {
    if case .image = content { return true }
    return blend != nil || effects.contains { if case .clip = $0 { false } else { true } }
  }

  /// Blurs each shape or picture by itself, as SwiftUI does. `radius` is in the coordinates of the layer's parent.
  package func blurred(by radius: Signal, limits: SceneLimits) throws(Diagnostic) -> Layer {
    try rewritten(inheriting: radius) { layer, outerRadius throws(Diagnostic) in
      guard outerRadius.constant != 0 else { return outerRadius }
      try limits.chargeMotion(of: outerRadius)
      let radius = layer.placement.lengthInside(outerRadius)

      guard !layer.isOnePicture else {
        layer.effects.append(.blur(radius))
        return 0
      }
      if var shape = layer.shape {
        // One Gaussian blur after another is a single one, whose radius is the hypotenuse of the two.
        shape.blur = shape.blur.constant == 0 ? radius : .combine(shape.blur, radius) { Point($0, $1).length }
        layer.content = .shape(shape)
      }
      return radius
    }
  }

  /// Blends each fill, stroke or picture by itself, just as opacity fades them. A mode that is set further in wins.
  package func blended(_ mode: Blend) -> Layer {
    rewritten(inheriting: mode) { layer, mode in
      guard mode != .normal else { return mode }
      guard !layer.isOnePicture else {
        if layer.blend ?? .normal == .normal { layer.blend = mode }
        return .normal
      }
      guard var shape = layer.shape, shape.blend == .normal else { return mode }
      shape.blend = mode

      if let (filled, stroked) = shape.halves {
        layer.content = .group([Layer(shape: filled), Layer(shape: stroked)])
      } else {
        layer.content = .shape(shape)
      }
      return mode
    }
  }
}

extension AnimatedNode {
  /// Nil if no property of a shadow is written or animated.
  fileprivate func shadow() throws(Diagnostic) -> Shadow? {
    guard has(.shadowColor) || has(.shadowRadius) || has(.shadowOffset) else { return nil }

    let paint = try paint(.shadowColor, inFrameOf: .one)
    guard case .solid = paint.light.ink, case .solid = paint[.dark].ink else {
      throw .error(
        "the shadow of \(name) cannot be a gradient", at: place(of: .shadowColor), hint: "use a plain colour")
    }
    return Shadow(paint: paint, blur: length(.shadowRadius), offset: vector(.shadowOffset))
  }
}

extension Placement {
  /// A layer that shrinks to nothing would need a boundless blur, so it counts as no more than this many times smaller
  /// than at its largest. A higher number would be more faithful, and would take more keys.
  private static let mostShrinking: Double = 20.0
  private static let smallestScale: Double = 1e-7

  /// A length in the parent's coordinates, converted to the content's by the mean scale.
  fileprivate func lengthInside(_ length: Signal) -> Signal {
    let areaFactor = abs(matrix?.determinant ?? 1)
    let meanScale = Signal.combine(scale.x, scale.y) { abs($0 * $1 * areaFactor).squareRoot() }
    // Nothing shows of a layer that is always this small, so it needs no blur.
    guard meanScale.peak > Self.smallestScale else { return 0 }
    guard meanScale.isAnimated else { return length.divided(by: meanScale) }
    return length.divided(by: meanScale, atLeast: meanScale.peak / Self.mostShrinking)
  }
}
