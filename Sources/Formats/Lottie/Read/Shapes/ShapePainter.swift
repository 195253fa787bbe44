import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Draws the nodes of a shape tree as layers.
struct ShapePainter {
  /// A figure, and the placements between it and its paint.
  private struct Part {
    let figure: Figure
    let placements: [Placement]

    var isStill: Bool { figure.path.still != nil && !placements.contains(where: \.isAnimated) }
    var placedPath: MovingPath { figure.cutPath.placed(by: placements) }
  }

  let reader: PropertyReader
  /// How far a sampled outline may stray, in the nodes' coordinates.
  let tolerance: Double

  /// Nil if the node draws nothing.
  func layer(for node: ShapeTree.Node) -> Layer? {
    guard !reader.log.isRefused else { return nil }
    switch node {
    case .paint(let item, let members):
      let parts = members.flatMap { one in one.member.figures.map { Part(figure: $0, placements: one.placements) } }
      var layer = paint(parts, with: item)
      if let blend = item.blend { layer?.blend = blend }
      return layer

    case .group(let nodes, let wrapping):
      return content(of: nodes, under: [wrapping])?.wrapped(in: wrapping)

    case .copies(let nodes, let copies):
      let before = reader.log.usage
      guard let original = content(of: nodes, under: copies) else { return nil }
      var cost = reader.log.usage &- before
      cost[ReadingLog.Resource.items.rawValue] += 1
      guard copies.dropFirst().allSatisfy({ _ in reader.log.grants(cost, for: reader.layer) }) else { return nil }

      let instance = Layer(content: .instance(SharedLayer(original)))
      return Layer(grouping: copies.reversed().map { instance.wrapped(in: $0) })
    }
  }

  private func content(of nodes: [ShapeTree.Node], under wrappings: [ShapeTree.Wrapping]) -> Layer? {
    let magnification = wrappings.map(\.placements.magnification).max() ?? 1
    let inner = ShapePainter(reader: reader, tolerance: tolerance / magnification)
    return Layer(grouping: nodes.reversed().compactMap(inner.layer).withStrokesOnTheirFills)
  }

  private func paint(_ parts: [Part], with item: JSONView) -> Layer? {
    guard !parts.isEmpty, reader.log.grants(parts.count, .items, for: item) else { return nil }
    var pen = reader.pen(item)
    guard parts.count > 1 else { return draw(parts[0], with: pen, for: item) }

    // Figures under one fill cut holes in each other. Strokes only overlap, so those that move can be drawn apart.
    func isJoined(_ part: Part) -> Bool { pen.fill != nil || (part.isStill && part.figure.trim == nil) }
    let path = reader.joined(parts.filter(isJoined).lazy.map(\.placedPath), for: item)
    let joined = Part(figure: Figure(path: path), placements: [])
    let apart = parts.filter { !isJoined($0) }
    guard !apart.isEmpty else { return draw(joined, with: pen, for: item) }

    let opacity = pen.stroke?.light.alpha ?? 1
    pen.stroke?.light.alpha = 1
    return Layer(grouping: ([joined] + apart).compactMap { draw($0, with: pen, for: item) })?.faded(to: opacity)
  }

  /// The placements move the outline alone: widths, dashes and gradients are in the paint's own coordinates.
  private func draw(_ part: Part, with pen: Shape, for item: JSONView) -> Layer? {
    var figure = part.figure
    let keepsProportions = part.placements.allSatisfy(\.keepsProportions)
    if figure.trim != nil && (pen.fill != nil || !keepsProportions) { figure = Figure(path: figure.cutPath) }
    guard !part.placements.isEmpty else { return draw(figure, with: pen, tolerance: tolerance, for: item) }

    let magnification = part.placements.magnification
    let keepsWidth = keepsProportions && !part.placements.contains(where: \.scale.isAnimated)
    guard pen.isSolid && (pen.fill != nil || keepsWidth) else {
      return draw(
        Figure(path: figure.path.placed(by: part.placements), trim: figure.trim), with: pen, tolerance: tolerance,
        for: item)
    }

    var inner = pen
    if pen.stroke != nil {
      inner.lineWidth = pen.lineWidth.scaled(by: 1 / magnification)
      inner.dashes = pen.dashes?.mapSignals { $0.scaled(by: 1 / magnification) }
    }
    return draw(figure, with: inner, tolerance: tolerance / magnification, for: item)?.placed(by: part.placements)
  }

  private func draw(_ figure: Figure, with pen: Shape, tolerance: Double, for item: JSONView) -> Layer? {
    let figure = pen.dashes == nil ? figure.startingAtFixedEnd : figure
    var shape = pen
    if let trim = figure.trim {
      shape.trimStart = trim.start
      shape.trimEnd = trim.end
      shape.trimOffset = trim.offset
    }
    if let layer = figure.primitive?.layer(drawnWith: shape) { return layer }

    shape.outline = PathSampler.outline(of: figure.path, tolerance: tolerance, log: reader.log, culprit: item)
    return shape.outline == .path(Path()) ? nil : Layer(shape: shape)
  }
}

extension Figure.Primitive {
  /// Nil where only the figure's path looks right.
  fileprivate func layer(drawnWith pen: Shape) -> Layer? {
    var shape = pen
    shape.outline = outline
    var placement = Placement(position: center)

    if case .ellipse(let size) = outline {
      // The model draws no stroke on a flat ellipse, but lottie-web does. It shows only if the ellipse stays flat.
      if pen.stroke != nil && (size.x.restsAtZero || size.y.restsAtZero) && (pen.style.cap != .butt || size.x != size.y)
      {
        return nil
      }
      if pen.showsItsStart {
        // The model's ellipse starts at three o'clock.
        shape.outline = .ellipse(size: Vector(size.y, size.x))
        placement.rotation = -90
        placement.scale = Vector(1, isReversed ? -1 : 1)
      }
    }
    guard !pen.showsItsStart || (outline.isEllipse && pen.isSolid) else { return nil }

    shape = shape.mapPaints { paint in
      guard case .gradient(var gradient) = paint.light.ink else { return paint }
      gradient.start = gradient.start - center
      gradient.end = gradient.end - center
      return Paint(Brush(.gradient(gradient), alpha: paint.light.alpha))
    }
    return Layer(shape: shape, placement: placement)
  }
}

extension Signal {
  fileprivate var restsAtZero: Bool { pieces.contains { $0.curve == nil && $0.base < Vector.leastSize } }
}

extension Shape {
  /// Whether no paint is a gradient.
  var isSolid: Bool {
    [fill, stroke].allSatisfy { if case .gradient = $0?.light.ink { false } else { true } }
  }
}

extension Layer {
  fileprivate func wrapped(in wrapping: ShapeTree.Wrapping) -> Layer {
    faded(to: wrapping.opacity).faded(to: wrapping.presence).placed(by: wrapping.placements).blended(by: wrapping.blend)
  }
}

extension [Layer] {
  /// The layers, in which a stroke and the fill of the same outline just beneath it are one shape.
  fileprivate var withStrokesOnTheirFills: [Layer] {
    var layers: [Layer] = []
    for layer in self {
      if let below = layers.last, let filled = below.shape, var stroked = layer.shape, filled.stroke == nil,
        stroked.fill == nil, filled.outline == stroked.outline, below.placement == layer.placement,
        below.onlyPlaces && layer.onlyPlaces
      {
        stroked.fill = filled.fill
        stroked.fillRule = filled.fillRule
        layers[layers.count - 1].content = .shape(stroked)
      } else {
        layers.append(layer)
      }
    }
    return layers
  }
}
