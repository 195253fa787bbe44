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
}

/// The fills and strokes of shapes.
extension ArtworkImporter {
  /// A limit of 1000 already keeps the miter of a corner of an eighth of a degree. It bounds how far a stroke reaches.
  private static let largestMiterLimit: Double = 1000.0

  func shape(_ context: ElementContext) throws(Diagnostic) -> ArtworkNode? {
    let tag = context.tag
    let style = context.style.inherited
    guard let path = outline(of: context), !path.isEmpty else { return nil }
    try limits.spend(points: path.contours.reduce(0) { $0 + $1.points.count }, at: tag)
    try ImportLimits.requireBounded(path.largestCoordinate(under: .identity), at: tag)

    if context.isClip { return style.isVisible ? .shape(ArtworkShape(path: path, fillRule: style.clipRule)) : nil }
    var shape = ArtworkShape(path: path, fillRule: style.fillRule)
    // Without paint, a shape still counts towards the box of a group around it.
    guard style.isVisible else { return .shape(shape) }

    if style.hasMarkers && (tag.name == "path" || tag.name == "line" || tag["points"] != nil) {
      warnings.add("markers are not supported, and are left out", at: tag, hint: "convert the stroke to a path")
    }
    try addStroke(to: &shape, context)
    guard tag.name != "line", let fill = try paint(style.fill, on: .fill, of: path, context) else {
      return .shape(shape)
    }
    return shape.filled(with: fill, overStroke: style.paintsStrokeFirst)
  }

  // MARK: Strokes

  private func addStroke(to shape: inout ArtworkShape, _ context: ElementContext) throws(Diagnostic) {
    let style = context.style.inherited
    if case .none = style.stroke { return }
    let width = style.lineWidth.resolved(along: .diagonal, in: context.viewport)
    try ImportLimits.requireBounded(width, at: context.tag)
    guard width > 0 else { return }

    shape.lineWidth = width
    shape.style = StrokeStyle(cap: style.cap, join: style.join)
    shape.style.miterLimit = min(style.miterLimit, Self.largestMiterLimit)
    try addDashes(to: &shape, context)
    shape.stroke = try paint(style.stroke, on: .stroke(margin: shape.strokeMargin), of: shape.path, context)?.paint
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
    guard period > 0 else { return }

    shape.dashes = DashPattern(lengths: isEven ? dashes : dashes + dashes, offset: offset)
  }

  // MARK: Paints

  private func paint(
    _ source: PaintSource, on part: PaintedPart, of path: Path, _ context: ElementContext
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
    case .reference(let address, let fallback):
      if let definition = try gradientDefinition(at: address, from: context.tag) {
        let box = path.bounds
        if definition.canPaint(box) { return try gradient(definition, on: part, box: box, context) }
      }
      return try paint(fallback, on: part, of: path, context)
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

    let outline = path.transformed(by: fill.space.inverse ?? .identity)
    var fillNode = ArtworkNode.shape(ArtworkShape(path: outline, fill: fill.paint, fillRule: fillRule))
    fillNode.transform = fill.space
    return .group(overStroke ? [.shape(self), fillNode] : [fillNode, .shape(self)])
  }
}
