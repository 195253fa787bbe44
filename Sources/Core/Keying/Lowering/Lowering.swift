import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Rewrites layers into forms that one format can say. The picture stays the same.
///
/// One walk down the tree cuts motion off at the duration, leaves out what is never seen, places each opacity, and runs
/// the plan's passes on each shape and each placement.
struct Lowering {
  private enum EffectOutcome {
    case applies(LoweredEffect)
    case doesNothing
    case hidesAll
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
  private var pieceCount: Int = 0
  private var loweredShared: [SharedKey: LoweredLayer.Content] = [:]

  init(plan: KeyingPlan, options: KeyingOptions, metadata: Metadata) {
    self.plan = plan
    self.options = options
    self.metadata = metadata
  }

  mutating func lower(_ layers: [Layer]) throws(Diagnostic) -> [LoweredLayer] {
    let lowered = lower(layers, inherited: InheritedOpacity(), poses: options.reducedMotionPoses)
    guard pieceCount <= Lowering.pieceLimit else { throw .tooManyKeys }
    return lowered
  }

  private mutating func lower(_ layers: [Layer], inherited: InheritedOpacity, poses: ReducedMotionPoses)
    -> [LoweredLayer]
  {
    var lowered: [LoweredLayer] = []
    lowered.reserveCapacity(layers.count)
    for index in layers.indices {
      if let layer = lower(layers[index], inherited: inherited, poses: poses.ofChild(index)) { lowered.append(layer) }
    }
    return lowered
  }

  /// Nil for a layer that is never seen.
  private mutating func lower(_ source: Layer, inherited: InheritedOpacity, poses: ReducedMotionPoses) -> LoweredLayer?
  {
    let opacity = stoppedAtEnd(source.opacity)
    guard opacity.constant != 0 && pieceCount <= Lowering.pieceLimit else { return nil }

    var handedDown = inherited
    var kept = plan.opacity.place(opacity, of: source, inherited: &handedDown)
    pieceCount += handedDown.pending.pieceCount

    var content = lower(source.content, inherited: handedDown, poses: poses)
    if content.isEmpty && !(plan.keepsEmptyGroups && source.id != nil) { return nil }

    // A layer holds one effect, and only around a group, so an effect may add a group.
    var effect: LoweredEffect?
    for next in source.effects {
      switch lower(next) {
      case .hidesAll:
        return nil
      case .doesNothing:
        continue
      case .applies(.clip(let clip))
      where clip.path.uprightRectangle?.holds(LoweredLayer(content, effect: effect).placedBounds) == true:
        continue
      case .applies(let lowered):
        if effect != nil || content.isLeaf { content = .group([LoweredLayer(content, effect: effect)]) }
        effect = lowered
      }
    }
    // What is blended is the faded picture.
    if let mode = source.blend, mode != .normal || source.holdsBlendMode {
      content = .group([LoweredLayer(content, opacity: kept.opacity, opacityRole: kept.role, effect: effect)])
      kept = (1, .multiplied)
      effect = .blend(mode)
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
    _ content: Layer.Content, inherited: InheritedOpacity, poses: ReducedMotionPoses
  ) -> LoweredLayer.Content {
    switch content {
    case .group(let children):
      return .group(lower(children, inherited: inherited, poses: poses))
    case .shape(let shape):
      let parts = lower(shape, inherited: inherited)
      if parts.count == 1, case .shape = parts[0].content { return parts[0].content }
      return .group(parts)
    case .image(let bitmap):
      return .image(bitmap, opacity: inherited.pending)
    case .instance(let shared):
      return lower(shared, inherited: inherited, poses: poses)
    }
  }

  private mutating func lower(_ effect: Effect) -> EffectOutcome {
    switch effect {
    case .clip(let clip):
      return .applies(.clip(clip))

    case .mask(let mask):
      guard let content = lower(mask.content, inherited: InheritedOpacity(), poses: .none) else {
        return mask.mode.isInverted ? .doesNothing : .hidesAll
      }
      return .applies(.mask(content, mask.mode))

    case .blur(let deviation):
      let stopped = stoppedAtEnd(deviation)
      return stopped.constant == 0 ? .doesNothing : .applies(.blur(stopped))

    case .shadow(var shadow):
      shadow.paint = asExported(shadow.paint)
      shadow = shadow.mapSignals { stoppedAtEnd($0) }
      return shadow.paint.isAlwaysClear ? .doesNothing : .applies(.shadow(shadow))
    }
  }

  /// The paint in the appearance that is exported, or in both.
  private func asExported(_ paint: Paint) -> Paint {
    options.appearance.map { Paint(paint[$0]) } ?? paint.onAnyPage
  }

  private mutating func lower(
    _ shared: SharedLayer, inherited: InheritedOpacity, poses: ReducedMotionPoses
  ) -> LoweredLayer.Content {
    // An opacity that is multiplied into the paints makes this instance unlike the others.
    guard inherited.pending.constant == 1 else {
      return .group(lower([shared.layer], inherited: inherited, poses: poses))
    }
    let key = SharedKey(layer: ObjectIdentifier(shared), isPaintOpacityTaken: inherited.isPaintOpacityTaken)
    if let known = loweredShared[key] { return known }

    let layer = lower(shared.layer, inherited: inherited, poses: poses.ofChild(0))
    let content: LoweredLayer.Content = layer.map { .instance(SharedLoweredLayer($0)) } ?? .group([])
    loweredShared[key] = content
    return content
  }

  /// The layers that draw a shape between them. Usually there is one.
  private mutating func lower(_ source: Shape, inherited: InheritedOpacity) -> [LoweredLayer] {
    var shape = source
    if options.appearance != nil || shape.fill?.staysLegible == true || shape.stroke?.staysLegible == true {
      shape = shape.mapPaints(asExported)
    }
    shape = shape.simplified { stoppedAtEnd($0) }
    if inherited.pending.constant != 1 {
      shape = shape.mapPaints { $0.faded(by: inherited.pending) }
    }
    shape.dropInvisiblePaints()
    // Each piece of a trim's offset may be cut wherever it passes a whole lap.
    pieceCount += shape.trimOffset.pieceCount * Int(shape.trimOffset.span)
    guard shape.drawsAnything && pieceCount <= Lowering.pieceLimit else { return [] }

    let context = ShapePass.Context(isPaintOpacityTaken: inherited.isPaintOpacityTaken)
    return ShapePass.run(plan.shapePasses[...], on: LoweredShape(shape), context: context)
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

  fileprivate var isLeaf: Bool {
    switch self {
    case .shape, .image: true
    case .group, .instance: false
    }
  }
}

extension Layer {
  /// Whether anything inside the layer would blend with what is behind it.
  fileprivate var holdsBlendMode: Bool {
    (shape?.blend ?? .normal) != .normal || children.contains { ($0.blend ?? .normal) != .normal || $0.holdsBlendMode }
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
