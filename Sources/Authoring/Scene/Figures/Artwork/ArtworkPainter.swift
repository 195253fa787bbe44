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
    /// Set inside a marker: how far along its line the marker stands, and that line's stroke.
    var marker: (progress: Double, stroke: ArtworkPaint)?
  }

  /// An element as a layer.
  private struct Painted {
    var layer: Layer
    /// What a trim does to each shape in the layer, in paint order. The list is kept only under a trim.
    var trimRoles: [TrimRole] = []
  }

  private let drawing: Drawing
  private let node: AnimatedNode
  private let context: FigureContext
  private let shapePainter: ArtworkShapePainter

  init(_ drawing: Drawing, of node: AnimatedNode, in context: FigureContext, isForMasks: Bool = false) {
    self.drawing = drawing
    self.node = node
    self.context = context
    shapePainter = ArtworkShapePainter(node: node, parts: context.parts, isForMasks: isForMasks)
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
    let effects = try element.effects.map { effect throws(Diagnostic) in try self.effect(effect, under: inner.transform)
    }
    painted.layer = element.applyingAttributes(to: painted.layer, effects: effects)
    if let id {
      painted.layer.aliases = context.parts.names(ofPart: id)
    }
    if let part {
      noteIdlePaints(of: part.node, on: painted.layer, from: element)
      painted.layer = try animate(painted, as: part.node)
    }
    return painted
  }

  private func paintContent(
    of element: ArtworkNode, isAnimatedPart: Bool, inheriting inherited: Inherited
  ) throws(Diagnostic) -> Painted {
    switch element.content {
    case .group(let elements):
      return try paintGroup(of: elements, inheriting: inherited)
    case .shape(let source):
      return try paintShape(source, isAnimatedPart: isAnimatedPart, inheriting: inherited)
    case .image(let bitmap):
      try context.limits.chargeShapes(1)
      try context.limits.charge(bitmap)
      var image = Layer(image: bitmap)
      image.opacity = shapePainter.fillOpacity
      return Painted(layer: Layer(children: [image]))
    }
  }

  private func effect(_ source: ArtworkEffect, under transform: Transform) throws(Diagnostic) -> Effect {
    switch source {
    case .blur(let deviation):
      return .blur(Signal(deviation))
    case .shadow(let color, let deviation, let offset):
      let paint = try shapePainter.sceneColor(color).paint { $0 }
      return .shadow(Shadow(paint: paint, blur: Signal(deviation), offset: Vector(offset)))
    case .mask(let content, let channel):
      let painter = ArtworkPainter(drawing, of: node, in: context, isForMasks: true)
      let painted = try painter.paint(content, inheriting: Inherited(transform: transform, isTrimmed: false))
      return .mask(Mask(painted.layer, mode: Mask.Mode(channel)))
    case .moving(let effect):
      return effect
    }
  }

  private func paintGroup(of elements: [ArtworkNode], inheriting outer: Inherited) throws(Diagnostic) -> Painted {
    var children: [Painted] = []
    // The last element that is no marker is the line that the markers after it stand on.
    var lineIndex = 0

    for (index, element) in elements.enumerated() {
      var inherited = outer
      if element.markerProgress == nil {
        lineIndex = index
      } else if outer.marker == nil, let progress = element.markerProgress {
        let stroke = elements[lineIndex].firstShape { $0.stroke != nil }?.shape.stroke
        inherited.marker = stroke.map { (progress, $0) }
      }
      children.append(try paint(element, inheriting: inherited))
    }
    return Painted(layer: Layer(children: children.map(\.layer)), trimRoles: children.flatMap(\.trimRoles))
  }

  private func paintShape(
    _ source: ArtworkShape, isAnimatedPart: Bool, inheriting inherited: Inherited
  ) throws(Diagnostic) -> Painted {
    try context.limits.chargeShapes(1)
    let scale = inherited.transform.meanScale
    let shape =
      if let marker = inherited.marker {
        try shapePainter.markerShape(from: source, onLineWith: marker.stroke, in: inherited.parts)
      } else {
        try shapePainter.shape(from: source, scale: scale, in: inherited.parts, isPart: isAnimatedPart)
      }
    try context.limits.chargePoints(shape.outline.pointCount)
    guard inherited.isTrimmed else { return Painted(layer: Layer(shape: shape)) }

    // The strokes of the built-in face stand for a fill.
    let isFill = source.lettering?.penWidth != nil && !shapePainter.traces(source, scale: scale)
    let role: TrimRole =
      if let marker = inherited.marker {
        .marker(progress: marker.progress)
      } else if shape.stroke == nil || isFill || source.isBackdrop {
        .untouched
      } else {
        .stroke(length: shape.outline.path(at: 0).length * scale)
      }
    return Painted(layer: Layer(shape: shape), trimRoles: [role])
  }

  /// A change to a group's paint reaches only the shapes that have that paint.
  private func noteIdlePaints(of part: AnimatedNode, on layer: Layer, from element: ArtworkNode) {
    func hasShape(in layer: Layer, with paint: KeyPath<Shape, Paint?>) -> Bool {
      layer.shape?[keyPath: paint] != nil || layer.children.contains { hasShape(in: $0, with: paint) }
    }

    let needs: [(Property, KeyPath<Shape, Paint?>)] = [(.fill, \.fill), (.stroke, \.stroke), (.lineWidth, \.stroke)]
    for (property, paint) in needs where !hasShape(in: layer, with: paint) {
      if property == .fill && element.firstShape(where: { $0.lettering != nil }) != nil { continue }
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
    guard painted.trimRoles.contains(where: { $0.strokeLength != nil }) else {
      context.warnings.warn(
        "the trim does nothing on \(owner.name), which has no strokes", at: owner.place(of: .trimEnd), hint: hint)
      return painted.layer
    }
    return painted.layer.trimmingStrokesInTurn(
      from: owner.number(.trimStart), to: owner.number(.trimEnd), roles: painted.trimRoles)
  }
}

extension AnimatedNode {
  fileprivate var hasTrim: Bool { has(.trimStart) || has(.trimEnd) }
}
