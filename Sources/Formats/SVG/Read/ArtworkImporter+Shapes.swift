import WhorlGeometry
import WhorlSupport

/// A paint, and the map from its coordinates to the shape's, which only an elliptical gradient needs.
struct PlacedPaint {
  var paint: ArtworkPaint
  var space: Transform = .identity
}

/// The part of a shape that is being painted.
enum PaintedPart {
  case fill
  /// The stroke reaches at most `margin` beyond the outline.
  case stroke(margin: Double)
  /// The fill of letters that a pen draws.
  case pen(margin: Double)
}

/// The fills and strokes of shapes.
extension ArtworkImporter {
  /// A limit of 1000 already keeps the miter of a corner of an eighth of a degree. It bounds how far a stroke reaches.
  private static let largestMiterLimit: Double = 1000.0

  func shape(_ element: ElementContext) throws(Diagnostic) -> ArtworkNode? {
    var context = element
    context.movingOutline = try movingOutline(of: element)
    let tag = context.tag
    let style = context.style.inherited
    guard let path = context.movingOutline?.largestPath ?? outline(of: context), !path.isEmpty else { return nil }
    try limits.spend(points: path.contours.reduce(0) { $0 + $1.points.count }, at: tag)
    try ImportLimits.requireBounded(path.largestCoordinate(under: .identity), at: tag)

    var shape = ArtworkShape(path: path, fillRule: context.isClip ? style.clipRule : style.fillRule)
    shape.motion = context.movingOutline.map { ShapeMotion(outline: $0) }
    if context.isClip { return style.isVisible ? .shape(shape) : nil }
    shape.isBackdrop = tag.isGraphvizPaper
    // Without paint, a shape still counts towards the box of a group around it.
    guard style.isVisible else { return .shape(shape) }

    let markers = try markers(on: path, context)
    let tile = try singleTile(filling: shape, context)
    if context.movingOutline != nil && (tile != nil || !markers.isEmpty) {
      warnings.add(
        "a marker or a pattern does not follow the shape's animated outline", at: tag,
        hint: "move the shape with a transform instead")
    }
    if let tile {
      var edge = shape
      edge.motion = try motion(ofShapeWith: path, context)
      try addStroke(to: &edge, box: path.bounds, context)
      return .group(tile + [.shape(edge)] + markers)
    }
    let node = try painted(shape, box: path.bounds, context)
    return markers.isEmpty ? node : .group([node] + markers)
  }

  /// An outline with the element's fill and stroke. `box` is what a gradient takes for its bounds.
  func painted(_ outline: ArtworkShape, box: @autoclosure () -> Rect, _ context: ElementContext) throws(Diagnostic)
    -> ArtworkNode
  {
    let style = context.style.inherited
    var shape = outline
    shape.motion = try motion(ofShapeWith: shape.path, context)
    try addStroke(to: &shape, box: box(), context)
    guard context.tag.name != "line", let fill = try paint(style.fill, on: .fill, box: box, context) else {
      return .shape(shape)
    }
    return shape.filled(with: fill, overStroke: style.paintsStrokeFirst)
  }

  /// The element's fill, for letters that a pen draws. Such a fill is painted as a stroke is.
  func fillForPen(margin: Double, box: Rect, _ context: ElementContext) throws(Diagnostic) -> ArtworkPaint? {
    try paint(context.style.inherited.fill, on: .pen(margin: margin), box: { box }, context)?.paint
  }

  /// A rectangle of the colour, if there is one, behind the root or behind a part of a label.
  func background(_ color: ArtworkColor?, in box: Rect, at tag: XMLTag) throws(Diagnostic) -> [ArtworkNode] {
    guard let color, box.size.x > 0, box.size.y > 0 else { return [] }
    try ImportLimits.requireBounded(box.min.length + box.max.length, at: tag)

    var shape = ArtworkShape(path: Path(box), fill: .color(color), fillRule: .nonzero)
    shape.isBackdrop = tag == root
    shape.lettering = tag == root ? nil : ArtworkLettering(fontSize: 0)
    return [.shape(shape)]
  }

  // MARK: Strokes

  func addStroke(to shape: inout ArtworkShape, box: @autoclosure () -> Rect, _ context: ElementContext)
    throws(Diagnostic)
  {
    let style = context.style.inherited
    if case .none = style.stroke { return }
    let width = style.lineWidth.resolved(along: .diagonal, in: context.viewport)
    try ImportLimits.requireBounded(width, at: context.tag)
    guard width > 0 else { return }

    shape.lineWidth = width
    shape.style = StrokeStyle(cap: style.cap, join: style.join)
    shape.style.miterLimit = min(style.miterLimit, Self.largestMiterLimit)
    try addDashes(to: &shape, context)
    shape.stroke = try paint(style.stroke, on: .stroke(margin: shape.strokeMargin), box: box, context)?.paint
  }

  private func addDashes(to shape: inout ArtworkShape, _ context: ElementContext) throws(Diagnostic) {
    let style = context.style.inherited
    guard style.dashes.contains(where: { $0.number > 0 }) else { return }
    try limits.spend(points: style.dashes.count, at: context.tag)

    // `pathLength` says how long the path is in the units of the dashes.
    let statedLength = context.tag["pathLength"]?.number ?? 0
    let scale = statedLength > 0 ? shape.path.length / statedLength : 1
    let dashes = style.dashes.map { $0.resolved(along: .diagonal, in: context.viewport) * scale }
    let offset = style.dashOffset.resolved(along: .diagonal, in: context.viewport) * scale

    // An odd list is run through twice, so that dashes and gaps change places.
    let isEven = dashes.count.isMultiple(of: 2)
    let period = dashes.reduce(0, +) * (isEven ? 1 : 2)
    try ImportLimits.requireBounded(period + abs(offset), at: context.tag)
    // Mermaid writes a solid line as dashes without gaps.
    let hasGaps = !isEven || stride(from: 1, to: dashes.count, by: 2).contains { dashes[$0] > 0 }
    guard period > 0 && hasGaps else { return }

    shape.dashes = DashPattern(lengths: isEven ? dashes : dashes + dashes, offset: offset)
  }

  // MARK: Paints

  private func paint(
    _ source: PaintSource, on part: PaintedPart, box: () -> Rect, _ context: ElementContext
  ) throws(Diagnostic) -> PlacedPaint? {
    let opacity = context.style.inherited.opacity(of: part)
    switch source {
    case .none:
      return nil
    case .color(let color):
      return PlacedPaint(paint: .color(color.opacity(opacity)))
    case .currentColor:
      guard let color = context.style.inherited.color else {
        return PlacedPaint(paint: .currentColor(opacity: opacity))
      }
      return PlacedPaint(paint: .color(color.opacity(opacity)))
    case .contextFill, .contextStroke:
      guard let host = context.host?.inherited else { return nil }
      let hostPaint = if case .contextFill = source { host.fill } else { host.stroke }
      var outer = context
      outer.host = nil
      if case .currentColor = hostPaint, let color = host.color {
        return try paint(.color(color), on: part, box: box, outer)
      }
      if case .reference = hostPaint {
        warnings.add("a gradient from the context is fitted to this shape", at: context.tag, hint: "use a plain colour")
      }
      return try paint(hostPaint, on: part, box: box, outer)
    case .reference(let address, let fallback):
      if let definition = try gradientDefinition(at: address, from: context.tag) {
        let box = box()
        if definition.canPaint(box) { return try gradient(definition, on: part, box: box, context) }
      }
      return try paint(fallback, on: part, box: box, context)
    }
  }
}

extension ArtworkShape {
  /// The shape with a fill. A fill in a space of its own, or over the stroke, has to be a second shape.
  fileprivate func filled(with fill: PlacedPaint, overStroke: Bool) -> ArtworkNode {
    let coversStroke = overStroke && stroke != nil
    if fill.space == .identity && !coversStroke {
      var shape = self
      shape.fill = fill.paint
      return .shape(shape)
    }

    let toSpace = fill.space.inverse ?? .identity
    var filled = ArtworkShape(
      path: path.transformed(by: toSpace), fill: fill.paint, fillRule: fillRule, lettering: lettering)
    filled.motion = motion?.ofFill(transformedBy: toSpace)
    var fillNode = ArtworkNode.shape(filled)
    fillNode.transform = fill.space
    return .group(overStroke ? [.shape(self), fillNode] : [fillNode, .shape(self)])
  }
}
