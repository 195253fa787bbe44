import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// Turns one drawing of an `svg` node into layers, with what the timeline does to the drawing's parts.
struct ArtworkPainter {
  /// What an element gets from the elements around it.
  private struct Inherited {
    /// From the coordinates of the element's parent to those of the `svg` node.
    var transform: Transform
    /// The animated parts around the element, outermost first.
    var parts: [AnimatedPart] = []
    /// Whether the `svg` node or one of those parts has a trim.
    var isTrimmed: Bool
  }

  /// An element as a layer.
  private struct Painted {
    var layer: Layer
    /// The length in pixels of each stroke in the layer, in paint order. Strokes are measured only under a trim.
    var strokeLengths: [Double] = []
  }

  private let drawing: Drawing
  private let node: AnimatedNode
  private let context: FigureContext
  private let shapePainter: ArtworkShapePainter

  init(_ drawing: Drawing, of node: AnimatedNode, in context: FigureContext) {
    self.drawing = drawing
    self.node = node
    self.context = context
    shapePainter = ArtworkShapePainter(node: node, parts: context.parts)
  }

  /// The drawing, fitted uniformly into a frame that is centred on the origin.
  func picture(fittedInto frame: Point) throws(Diagnostic) -> Layer {
    let scale = drawing.scale(fitting: frame)
    let fit = Transform.scale(scale, scale) * .translation(drawing.artwork.size * -0.5)

    let root = try paint(drawing.artwork.root, inheriting: Inherited(transform: fit, isTrimmed: node.hasTrim))
    let trimmed = trim(root, by: node, hint: "give it a \"traceWidth\" to draw the outlines of its fills")
    return Layer(children: [trimmed], placement: Placement(matrix: fit))
  }

  private func paint(_ element: ArtworkNode, inheriting outer: Inherited) throws(Diagnostic) -> Painted {
    let id = element.id.flatMap { context.parts.isPart($0, of: drawing) ? $0 : nil }
    let part = id.flatMap(context.parts.animatedPart)

    var inner = outer
    inner.transform = outer.transform * element.transform
    if let part {
      inner.parts.append(part)
      inner.isTrimmed = outer.isTrimmed || part.node.hasTrim
    }

    var painted = try paintContent(of: element, isAnimatedPart: part != nil, inheriting: inner)
    painted.layer = element.applyingAttributes(to: painted.layer)
    if let id {
      painted.layer.aliases = context.parts.names(ofPart: id)
    }
    if let part {
      noteIdlePaints(of: part.node, on: painted.layer)
      painted.layer = try animate(painted, as: part.node)
    }
    return painted
  }

  private func paintContent(
    of element: ArtworkNode, isAnimatedPart: Bool, inheriting inherited: Inherited
  ) throws(Diagnostic) -> Painted {
    switch element.content {
    case .group(let elements):
      let children = try elements.map { child throws(Diagnostic) in try paint(child, inheriting: inherited) }
      return Painted(layer: Layer(children: children.map(\.layer)), strokeLengths: children.flatMap(\.strokeLengths))

    case .shape(let source):
      try context.limits.chargeShapes(1)
      let scale = inherited.transform.meanScale
      let shape = try shapePainter.shape(from: source, scale: scale, in: inherited.parts, isPart: isAnimatedPart)

      try context.limits.chargePoints(shape.outline.pointCount)
      let isMeasured = inherited.isTrimmed && shape.stroke != nil
      let lengths = isMeasured ? [shape.outline.path(at: 0).length * scale] : []
      return Painted(layer: Layer(shape: shape), strokeLengths: lengths)
    }
  }

  /// A change to a group's paint reaches only the shapes that have that paint.
  private func noteIdlePaints(of part: AnimatedNode, on layer: Layer) {
    func hasShape(in layer: Layer, with paint: KeyPath<Shape, Paint?>) -> Bool {
      layer.shape?[keyPath: paint] != nil || layer.children.contains { hasShape(in: $0, with: paint) }
    }

    let needs: [(Property, KeyPath<Shape, Paint?>)] = [(.fill, \.fill), (.stroke, \.stroke), (.lineWidth, \.stroke)]
    for (property, paint) in needs where !hasShape(in: layer, with: paint) {
      guard let change = part.motion(of: property)?.changes.first?.change else { continue }
      let lacking = property == .fill ? "fill" : "stroke"
      context.warnings.note(
        "'\(property.rawValue)' does nothing on \(part.name), in which nothing has a \(lacking)", at: change.place,
        hint: "set the \(lacking) of a single shape by its own id, which gives it one")
    }
  }

  /// Applies a part's trim, and the properties that it shares with nodes.
  private func animate(_ painted: Painted, as part: AnimatedNode) throws(Diagnostic) -> Layer {
    let trimmed = trim(painted, by: part, hint: "give the svg node a \"traceWidth\" to draw the outlines of fills")
    let frame = NodeFrame(
      size: part.vector(.size),
      center: part.vector(.position),
      contentCenter: Vector(part.initialValue(of: .position)?.pair ?? .zero))
    return try trimmed.modified(by: part, in: frame, limits: context.limits)
  }

  /// Applies the trim of the `svg` node or of a part, if it has one. `hint` is for a trim that finds no strokes.
  private func trim(_ painted: Painted, by owner: AnimatedNode, hint: String) -> Layer {
    guard owner.hasTrim else { return painted.layer }
    guard !painted.strokeLengths.isEmpty else {
      context.warnings.warn(
        "the trim does nothing on \(owner.name), which has no strokes", at: owner.place(of: .trimEnd), hint: hint)
      return painted.layer
    }
    return painted.layer.trimmingStrokesInTurn(
      from: owner.number(.trimStart), to: owner.number(.trimEnd), lengths: painted.strokeLengths)
  }
}

extension AnimatedNode {
  fileprivate var hasTrim: Bool { has(.trimStart) || has(.trimEnd) }
}

extension ArtworkNode {
  /// The element's content with the element's clip, transform and opacity.
  fileprivate func applyingAttributes(to content: Layer) -> Layer {
    var layer = content
    if let clip {
      // A clipped shape gets a group of its own, since `MorphItem` looks for clips only on groups.
      if layer.shape != nil {
        layer = Layer(children: [layer])
      }
      layer.effects = [.clip(Clip(path: clip.path, rule: clip.rule))]
    }
    if transform != .identity {
      layer.placement.matrix = transform
    }
    if opacity < 1 {
      layer.opacity = Signal(opacity)
      layer.opacityRole = .composited
    }
    return layer
  }
}
