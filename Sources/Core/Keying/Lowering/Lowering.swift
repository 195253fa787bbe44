import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Rewrites layers into forms that one format can say. The picture stays exact, unless a pass reports a loss.
///
/// One walk down the tree cuts motion off at the duration, leaves out what is never seen, places each opacity, and runs
/// the plan's passes on each shape and each placement.
struct Lowering {
  /// What a layer's ancestors hand down to it.
  private struct Inherited {
    var opacity: InheritedOpacity = .init()
    /// The nearest id, which a loss is reported under.
    var id: String?
  }

  private struct SharedKey: Hashable {
    let layer: ObjectIdentifier
    let isPaintOpacityTaken: Bool
  }

  /// Lowering gives up at this many pieces of motion, long past the limit on keys and before the memory fills.
  private static let pieceLimit: Int = 5 * Fitter.keyLimit

  private let plan: KeyingPlan
  private let options: KeyingOptions
  private let metadata: Metadata
  private var lossList: LossList = .init()
  private var pieceCount: Int = 0
  private var loweredShared: [SharedKey: LoweredLayer.Content] = [:]

  init(plan: KeyingPlan, options: KeyingOptions, metadata: Metadata) {
    self.plan = plan
    self.options = options
    self.metadata = metadata
  }

  var losses: [Loss] { lossList.losses }

  mutating func lower(_ layers: [Layer]) throws(Diagnostic) -> [LoweredLayer] {
    let lowered = lower(layers, inherited: Inherited(), poses: options.reducedMotionPoses)
    guard pieceCount <= Lowering.pieceLimit else { throw .tooManyKeys }
    return lowered
  }

  private mutating func lower(_ layers: [Layer], inherited: Inherited, poses: ReducedMotionPoses) -> [LoweredLayer] {
    var lowered: [LoweredLayer] = []
    lowered.reserveCapacity(layers.count)
    for index in layers.indices {
      if let layer = lower(layers[index], inherited: inherited, poses: poses.ofChild(index)) { lowered.append(layer) }
    }
    return lowered
  }

  /// Nil for a layer that is never seen.
  private mutating func lower(_ source: Layer, inherited: Inherited, poses: ReducedMotionPoses) -> LoweredLayer? {
    let opacity = stoppedAtEnd(source.opacity)
    guard opacity.constant != 0 && pieceCount <= Lowering.pieceLimit else { return nil }

    var handedDown = inherited
    handedDown.id = source.id ?? inherited.id
    let kept = plan.opacity.place(opacity, of: source, inherited: &handedDown.opacity)
    pieceCount += handedDown.opacity.pending.pieceCount

    var content = lower(source.content, inherited: handedDown, poses: poses)
    if content.isEmpty && !(plan.keepsEmptyGroups && source.id != nil) { return nil }

    // A layer holds one effect, and a shape none, so an effect may add a group.
    var effect: Effect?
    for next in source.effects {
      if effect != nil || content.isShape { content = .group([LoweredLayer(content, effect: effect)]) }
      effect = next.mapSignals { stoppedAtEnd($0) }
    }

    var placement = source.placement.isAnimated ? source.placement.mapSignals { stoppedAtEnd($0) } : source.placement
    if let placements = PlacementPass.run(plan.placementPasses[...], on: placement) {
      // The layer's pose replaces all of the placement, so it must overrule the inner parts too.
      let innerPose: Transform? = poses.pose == nil ? nil : .identity
      for inner in placements.dropFirst().reversed() {
        content = .group([LoweredLayer(content, placement: inner, effect: effect.take(), reducedMotionPose: innerPose)])
      }
      placement = placements[0]
    }
    return LoweredLayer(
      content, id: source.id, placement: placement, opacity: kept.opacity, opacityRole: kept.role, effect: effect,
      reducedMotionPose: poses.pose)
  }

  private mutating func lower(
    _ content: Layer.Content, inherited: Inherited, poses: ReducedMotionPoses
  ) -> LoweredLayer.Content {
    switch content {
    case .group(let children):
      return .group(lower(children, inherited: inherited, poses: poses))
    case .shape(let shape):
      let parts = lower(shape, inherited: inherited)
      if parts.count == 1, case .shape = parts[0].content { return parts[0].content }
      return .group(parts)
    case .instance(let shared):
      return lower(shared, inherited: inherited, poses: poses)
    }
  }

  private mutating func lower(
    _ shared: SharedLayer, inherited: Inherited, poses: ReducedMotionPoses
  ) -> LoweredLayer.Content {
    // An opacity that is multiplied into the paints makes this instance unlike the others.
    guard inherited.opacity.pending.constant == 1 else {
      return .group(lower([shared.layer], inherited: inherited, poses: poses))
    }
    let key = SharedKey(layer: ObjectIdentifier(shared), isPaintOpacityTaken: inherited.opacity.isPaintOpacityTaken)
    if let known = loweredShared[key] { return known }

    let layer = lower(shared.layer, inherited: inherited, poses: poses.ofChild(0))
    let content: LoweredLayer.Content = layer.map { .instance(SharedLoweredLayer($0)) } ?? .group([])
    loweredShared[key] = content
    return content
  }

  /// The layers that draw a shape between them. Usually there is one.
  private mutating func lower(_ source: Shape, inherited: Inherited) -> [LoweredLayer] {
    var shape = source
    if let appearance = options.appearance {
      shape = shape.mapPaints { Paint($0[appearance]) }
    } else if shape.fill?.staysLegible == true || shape.stroke?.staysLegible == true {
      shape = shape.mapPaints(\.onAnyPage)
    }
    shape = shape.simplified { stoppedAtEnd($0) }
    if inherited.opacity.pending.constant != 1 {
      shape = shape.mapPaints { $0.faded(by: inherited.opacity.pending) }
    }
    shape.dropInvisiblePaints()
    guard shape.drawsAnything else { return [] }

    var context = ShapePass.Context(layerID: inherited.id, isPaintOpacityTaken: inherited.opacity.isPaintOpacityTaken)
    let parts = ShapePass.run(plan.shapePasses[...], on: LoweredShape(shape), context: &context)
    for loss in context.losses { lossList.add(loss) }
    return parts
  }

  /// The signal up to the composition's end. A jump at the very end of an endless loop is never seen.
  private mutating func stoppedAtEnd(_ signal: Signal) -> Signal {
    guard signal.isAnimated else { return signal }
    let kept = signal.stopped(at: metadata.duration, inclusive: metadata.loop != .forever)
    pieceCount += kept.pieceCount
    return kept
  }
}

extension LoweredLayer.Content {
  fileprivate var isEmpty: Bool {
    if case .group(let children) = self { children.isEmpty } else { false }
  }

  fileprivate var isShape: Bool {
    if case .shape = self { true } else { false }
  }
}

extension Shape {
  mutating func dropInvisiblePaints() {
    if fill?.isAlwaysClear == true { fill = nil }
    if stroke?.isAlwaysClear == true || lineWidth.constant == 0 || (trimEnd - trimStart).constant == 0 { stroke = nil }
  }

  var drawsAnything: Bool {
    if case .path(let path) = outline, path.isEmpty { return false }
    return fill != nil || stroke != nil
  }
}

extension Paint {
  fileprivate var isAlwaysClear: Bool { light.alpha.constant == 0 && self[.dark].alpha.constant == 0 }
}
