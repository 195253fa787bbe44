import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport
import WhorlText

/// Paints the outlines of one text in its colours. All measures are in face units.
struct TextPainter {
  /// The glyphs that have one colour and show together.
  private struct Batch: Hashable {
    let stage: Int
    let fill: SceneColor?
  }

  /// The properties that make a text more than one shape.
  static let properties: [Property] = [.spans, .reveal, .caret]

  let node: AnimatedNode
  let face: Typeface
  /// The property of the node that paints what no span does.
  let color: Property
  /// The frame that a gradient is laid over.
  let frameSize: Point
  let limits: SceneLimits

  /// `origin` is the outline's origin, measured from the middle of the frame.
  func shape(_ outline: Outline, origin: Vector) throws(Diagnostic) -> Shape {
    try shape(outline, paint: paint(nil, origin: origin))
  }

  /// The block's glyphs with their spans and their reveal, and then the caret if there is one. `origin` is as for a
  /// shape. The two stay apart, so that SVG can say once what all the glyphs have in common.
  func contents(of block: TextBlock, origin: Vector) throws(Diagnostic) -> [Layer.Content] {
    guard Self.properties.contains(where: node.has) else {
      return [.shape(try shape(.path(block.path), origin: origin))]
    }

    let reveal = try Reveal(node.fraction(.reveal), length: block.text.count, limits: limits)
    var layers: [Layer] = []
    for (batch, glyphs) in batches(of: block, reveal: reveal) {
      var layer = try layer(for: glyphs, paint: paint(batch.fill, origin: origin))
      layer.opacity = reveal.opacities[batch.stage]
      layers.append(layer)
    }

    guard let caret: Caret = node.word(.caret) else { return [.group(layers)] }
    return [.group(layers), try caret.content(of: node, in: block, after: reveal.counts, face: face)]
  }

  /// In the order of their first glyphs.
  private func batches(of block: TextBlock, reveal: Reveal) -> [(Batch, [PlacedGlyph])] {
    let spans = node.initialValue(of: .spans)?.spans ?? []
    let fills = spans.fills(of: block.text, in: node.word(.language) ?? .plain)

    var order: [Batch] = []
    var glyphs: [Batch: [PlacedGlyph]] = [:]
    for glyph in block.glyphs {
      guard let stage = reveal.stage(ofCharacter: glyph.character) else { continue }
      let batch = Batch(stage: stage, fill: fills[glyph.character])
      if glyphs[batch] == nil { order.append(batch) }
      glyphs[batch, default: []].append(glyph)
    }
    return order.map { ($0, glyphs[$0] ?? []) }
  }

  /// A font's glyphs are long, so each is a shape of its own, whose path SVG writes once. The built-in face's are
  /// hardly longer than a link to them, and a gradient would have to be written again for each position.
  private func layer(for glyphs: [PlacedGlyph], paint: Paint) throws(Diagnostic) -> Layer {
    guard face.strokeWidth == nil && paint.isSolid else {
      let contours = glyphs.flatMap { glyph in glyph.path.mapPoints { $0 + glyph.position }.contours }
      return Layer(shape: try shape(.path(Path(contours: contours)), paint: paint))
    }

    let layers = try glyphs.map { glyph throws(Diagnostic) in
      Layer(shape: try shape(.path(glyph.path), paint: paint), placement: Placement(position: Vector(glyph.position)))
    }
    return layers.count == 1 ? layers[0] : Layer(children: layers)
  }

  /// A span's colour, or else the node's own.
  private func paint(_ fill: SceneColor?, origin: Vector) throws(Diagnostic) -> Paint {
    func locate(_ unitPoint: Vector) -> Vector { unitPoint.located(inFrameOf: Vector(frameSize)) - origin }
    guard let fill else { return try node.paint(color, locate: locate) }
    return try (node.recolorer?.recolored(fill) ?? fill).paint(locate: locate)
  }

  private func shape(_ outline: Outline, paint: Paint) throws(Diagnostic) -> Shape {
    try limits.chargePoints(outline.pointCount)
    guard let strokeWidth = face.strokeWidth else { return Shape(outline, fill: paint) }

    var shape = Shape(outline, stroke: paint)
    shape.lineWidth = Signal(strokeWidth)
    shape.style = StrokeStyle(cap: .round, join: .round)
    return shape
  }
}

extension Paint {
  fileprivate var isSolid: Bool {
    guard case .solid = light.ink, case .solid = self[.dark].ink else { return false }
    return true
  }
}
