import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Copies layers, cut off at the duration, into forms that a format can say. The picture stays exact.
final class Lowering {
  /// What a layer's ancestors have decided.
  struct Context {
    /// Opacity that has yet to be applied.
    var pending: Signal = 1
    /// An ancestor's opacity occupies the paints' own.
    var inherits: Bool = false
    /// The nearest id, for warnings.
    var owner: String?
  }

  private struct Shared {
    let source: Layer
    let inherits: Bool
    let lowered: Layer?
  }

  /// The uses of a shared layer follow each other, so only the last is kept.
  @exclusivity(unchecked) private var shared: Shared?
  let capabilities: Capabilities
  let options: KeyingOptions
  let metadata: Metadata
  var warnings: [Diagnostic] = []
  /// Pieces of motion met so far. Far beyond the limit on keys, lowering stops before it fills the memory.
  @exclusivity(unchecked) var work: Int = 0
  var isOverworked: Bool { work > 5 * Fitter.keyLimit }

  init(capabilities: Capabilities, options: KeyingOptions, metadata: Metadata) {
    (self.capabilities, self.options, self.metadata) = (capabilities, options, metadata)
  }

  func cut(_ signal: Signal) -> Signal {
    guard signal.isAnimated else { return signal }
    if let time: Double = options.frozenAt { return Signal(signal.value(at: time)) }
    let kept: Signal = signal.stopped(at: metadata.duration, inclusive: metadata.loop != .forever)
    work += kept.pieceCount
    return kept
  }

  /// Nil for a layer that is never seen.
  func lower(_ source: Layer, in outer: Context = Context()) -> Layer? {
    guard source.isShared && outer.pending.constant == 1 else { return copy(source, in: outer) }
    if let last: Shared = shared, last.source === source && last.inherits == outer.inherits { return last.lowered }
    let lowered: Layer? = copy(source, in: outer)
    lowered?.isShared = true
    shared = Shared(source: source, inherits: outer.inherits, lowered: lowered)
    return lowered
  }

  private func copy(_ source: Layer, in outer: Context) -> Layer? {
    let own: Signal = cut(source.opacity)
    guard own.constant != 0 && !isOverworked else { return nil }
    let layer: Layer = Layer(id: source.id, children: [])
    var context: Context = outer
    context.owner = source.id ?? outer.owner
    place(opacity: own, of: source, on: layer, in: &context)
    if let shape: Shape = source.shape {
      let parts: [Layer] = parts(of: shape, in: context)
      if parts.count == 1 && parts[0].opacity.constant == 1 && parts[0].appearance == nil {
        layer.shape = parts[0].shape
      } else {
        layer.children = parts
      }
    } else {
      layer.children.reserveCapacity(source.children.count)
      for child in source.children {
        if let lowered: Layer = lower(child, in: context) { layer.children.append(lowered) }
      }
    }
    guard layer.hasShape || !layer.children.isEmpty || (layer.id != nil && capabilities.opacity == .nested) else {
      return nil
    }
    (layer.position, layer.rotation, layer.clip) = (source.position.map(cut), cut(source.rotation), source.clip)
    (layer.scale, layer.anchor, layer.matrix) = (source.scale.map(cut), source.anchor.map(cut), source.matrix)
    if layer.anchor.constant != .zero && layer.rotation.constant == 0 && layer.scale.constant == Point(1, 1) {
      (layer.position, layer.anchor) = (layer.position - layer.anchor, .zero)
    }
    if !options.calmPoses.isEmpty { layer.calmPose = options.calmPoses[ObjectIdentifier(source)] }
    if layer.position.isIndependent || layer.scale.isIndependent || layer.anchor.isIndependent || layer.matrix != nil {
      separateMotions(of: layer)
    }
    return layer
  }

  private func place(opacity own: Signal, of source: Layer, on layer: Layer, in context: inout Context) {
    if own.constant != 1 && source.opacityRole == .composited && source.overlapsItself {
      (layer.opacity, layer.opacityRole) = (own, .composited)
    } else if capabilities.opacity == .nested {
      layer.opacity = own
    } else if capabilities.opacity == .inherited && own.isSwitch {
      // All or nothing looks the same composited, and leaves the paints' opacity free.
      (layer.opacity, layer.opacityRole) = (own, .composited)
    } else {
      context.pending = context.pending * own
      work += context.pending.pieceCount
      if capabilities.opacity == .inherited && context.pending.isAnimated && source.children.count > 1
        && !source.children.contains(where: \.fades)
      {
        (layer.opacity, context.pending, context.inherits) = (context.pending, 1, true)
      }
    }
  }

  /// One easing serves all components of a track, so motions that are independent get nested groups.
  private func separateMotions(of layer: Layer) {
    var inner: Layer = layer
    func nest() {
      let next: Layer = Layer(children: inner.children)
      (next.shape, next.clip, next.matrix, next.anchor) = (inner.shape, inner.clip, inner.matrix, inner.anchor)
      (inner.shape, inner.clip, inner.matrix, inner.anchor, inner.children) = (nil, nil, nil, .zero, [next])
      if layer.calmPose != nil { next.calmPose = .identity }
      inner = next
    }
    let (position, rotation, scale): (Vector, Signal, Vector) = (layer.position, layer.rotation, layer.scale)
    if position.isIndependent {
      (inner.position, inner.rotation, inner.scale) = (Vector(position.x, 0), 0, .one)
      nest()
      (inner.position, inner.rotation, inner.scale) = (Vector(0, position.y), rotation, scale)
    }
    if scale.isIndependent {
      inner.scale = Vector(scale.x, 1)
      nest()
      inner.scale = Vector(1, scale.y)
    }
    if inner.anchor.isIndependent {
      let anchor: Vector = inner.anchor
      nest()
      (inner.position, inner.anchor) = (Vector(anchor.x.scaled(by: -1), 0), .zero)
      nest()
      inner.position = Vector(0, anchor.y.scaled(by: -1))
    }
    guard let matrix: Transform = inner.matrix else { return }
    let parts: (outer: Double, scale: Point, inner: Double) = matrix.singularValues
    let isUpright: Bool = matrix.b == 0 && matrix.c == 0
    guard isUpright || !capabilities.hasMatrix else { return }
    inner.matrix = nil
    if inner.hasTransform {
      let anchor: Vector = inner.anchor
      inner.anchor = .zero
      let holder: Layer = inner
      nest()
      holder.anchor = anchor
    }
    inner.position = Vector(Point(matrix.e, matrix.f))
    inner.scale = Vector(isUpright ? Point(matrix.a, matrix.d) : parts.scale)
    guard !isUpright else { return }
    inner.rotation = Signal(parts.outer)
    if abs(parts.inner) > 1e-9 {
      nest()
      inner.rotation = Signal(parts.inner)
    }
  }
}

extension Vector {
  /// Whether no one easing can carry both components.
  fileprivate var isIndependent: Bool {
    x.isAnimated && y.isAnimated && !x.isIdentical(to: y) && !Fitter.moveTogether([x, y])
  }
}

extension Layer {
  /// Whether an opacity in here changes, other than by switching on and off.
  fileprivate var fades: Bool {
    if opacity.isAnimated && !opacity.isSwitch { return true }
    guard let shape: Shape else { return children.contains(where: \.fades) }
    func fades(_ paint: Paint?) -> Bool {
      paint?.light.alpha.isAnimated == true || paint?.dark?.alpha.isAnimated == true
    }
    return fades(shape.fill) || fades(shape.stroke)
  }

  /// Whether it has more than one paint, so that compositing it differs from fading each.
  fileprivate var overlapsItself: Bool {
    if let shape: Shape { return shape.fill != nil && shape.stroke != nil }
    return children.count > 1 || children.contains(where: \.overlapsItself)
  }
}
