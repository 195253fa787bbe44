import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// Turns one drawing of an `svg` node into layers, with what the timeline does to its parts.
final class ArtworkPainter {
  /// A trim, and the strokes that it runs along in order.
  private final class Trim {
    let actor: Actor
    var lengths: [Double] = []

    init?(_ actor: Actor) {
      guard actor.has(.trimStart) || actor.has(.trimEnd) else { return nil }
      self.actor = actor
    }
  }

  /// What a node's ancestors hand down.
  private struct Context {
    /// From its parent's coordinates to those of the `svg` node.
    var transform: Transform
    /// The animated parts around it, outermost first.
    var parts: [Actor] = []
    var trims: [Trim] = []
  }

  let stage: Stage
  let actor: Actor
  /// Changes played from one first value serve every shape that has it.
  var replays: [Replay: PropertyMotion] = [:]
  private let drawing: Drawing
  private let owner: PartDirectory.Owner
  private let traceWidth: Signal
  private let fillOpacity: Signal

  init(_ drawing: Drawing, of actor: Actor, on stage: Stage) {
    (self.drawing, self.actor, self.stage, owner) = (drawing, actor, stage, stage.parts.owner(actor))
    traceWidth = actor.number(.traceWidth).clamped(to: 0)
    fillOpacity = actor.number(.fillOpacity).clamped(to: 0, 1)
  }

  /// The drawing, fitted into a frame around the origin.
  func picture(in frame: Point) throws(Diagnostic) -> Layer {
    let (fit, trim): (Transform, Trim?) = (drawing.fit(into: frame), Trim(actor))
    let context: Context = Context(transform: fit, trims: trim.map { [$0] } ?? [])
    var picture: Layer = Layer(children: [try layer(for: drawing.artwork.root, in: context)])
    picture.matrix = fit
    if let trim: Trim { apply(trim, to: &picture, hint: "give it a \"traceWidth\" to draw the outlines of its fills") }
    return picture
  }

  private func layer(for node: ArtworkNode, in outer: Context) throws(Diagnostic) -> Layer {
    let id: String? = node.id.flatMap { owner.drawing(with: $0) === drawing ? $0 : nil }
    let part: Actor? = id.flatMap { owner.actors[$0] }
    let trim: Trim? = part.flatMap(Trim.init)
    var context: Context = outer
    context.transform = outer.transform * node.transform
    if let part: Actor { context.parts.append(part) }
    if let trim: Trim { context.trims.append(trim) }

    var layer: Layer = Layer(children: [])
    switch node.content {
    case .group(let nodes): layer.content = .group(try nodes.map { child throws(Diagnostic) in try self.layer(for: child, in: context) })
    case .shape(let source):
      try stage.count(marks: 1, for: actor)
      let shape: Shape = try shape(from: source, in: context, isNamed: part != nil)
      layer.content = .shape(shape)
      if shape.stroke != nil && !context.trims.isEmpty {
        let length: Double = shape.outline.path(at: 0).length * context.transform.meanScale
        for trim in context.trims { trim.lengths.append(length) }
      }
      if node.clip != nil { layer = Layer(children: [layer]) }
    }
    layer.clip = node.clip.map { Clip(path: $0.path, rule: $0.rule) }
    if node.transform != .identity { layer.matrix = node.transform }
    if node.opacity < 1 { (layer.opacity, layer.opacityRole) = (Signal(node.opacity), .composited) }
    if let id: String { layer.aliases = stage.parts.names(of: id, in: owner) }
    guard let part: Actor else { return layer }
    if let trim: Trim { apply(trim, to: &layer, hint: "give the svg node a \"traceWidth\" to draw the outlines of fills") }
    part.figure = Figure(layer: layer, size: part.size, center: Vector(part.node[.position]?.pair ?? .zero))
    return try stage.layer(for: part, at: part.vector(.position))
  }

  /// A group's `fill` or `stroke` changes only the shapes that have one; a shape that is named itself may gain one.
  private func shape(from source: ArtworkShape, in context: Context, isNamed: Bool) throws(Diagnostic) -> Shape {
    func paint(_ property: Property, from first: ArtworkPaint?) throws(Diagnostic) -> Paint? {
      let parts: [Actor] = first != nil ? context.parts : isNamed ? context.parts.suffix(1) : []
      return try self.paint(property, from: first, changedBy: parts, on: source.path)
    }
    var shape: Shape = Shape(
      .path(source.path), fill: try paint(.fill, from: source.fill), stroke: try paint(.stroke, from: source.stroke))
    (shape.fillRule, shape.style, shape.lineWidth) = (source.fillRule, source.style, Signal(source.lineWidth))
    if let motion: PropertyMotion = try replay(.lineWidth, of: context.parts, from: .number(source.lineWidth)) {
      shape.lineWidth = motion.signals[0].clamped(to: 0)
    }
    if shape.stroke == nil && traceWidth.constant != 0 {
      (shape.stroke, shape.style) = (shape.fill, StrokeStyle(cap: .round, join: .round))
      shape.lineWidth = traceWidth.divided(by: Signal(context.transform.meanScale))
      shape.outline = .path(source.path.closed)
    }
    if fillOpacity.constant != 1 { shape.fill = shape.fill?.faded(by: fillOpacity) }
    if let motion: PropertyMotion = try replay(.d, of: context.parts, from: .path(source.path)),
      case .choices(let values) = motion.encoding
    {
      let paths: [Path] = Path.matched(
        values.compactMap(\.path), cap: shape.stroke == nil ? .butt : shape.style.cap,
        fillRule: shape.fill == nil ? nil : shape.fillRule)
      shape.outline = .morph(paths, weights: motion.signals)
    }
    return shape
  }

  /// Where several trims hold a stroke, it shows what all of them leave.
  private func apply(_ trim: Trim, to layer: inout Layer, hint: String) {
    let total: Double = trim.lengths.reduce(0, +)
    guard !trim.lengths.isEmpty else {
      let message: String = "the trim does nothing on \(trim.actor.node.name), which has no strokes"
      return stage.warnings.append(.warning(message, at: trim.actor.node.place(of: .trimEnd), hint: hint))
    }
    // A dot has no length, but needs a moment at which to appear.
    let least: Double = max(total * 1e-6, 1e-9)
    let whole: Double = trim.lengths.reduce(0) { $0 + max($1, least) }
    let (start, end): (Signal, Signal) = (trim.actor.number(.trimStart), trim.actor.number(.trimEnd))
    var before: Double = 0
    var lengths = trim.lengths[...]
    layer = layer.rewritten { layer in
      guard var shape = layer.shape, shape.stroke != nil, let measured = lengths.popFirst() else { return }
      let length: Double = max(measured, least)
      func share(of signal: Signal) -> Signal {
        if signal.constant == 0 || signal.constant == 1 { return signal }
        return signal.scaled(by: whole / length, plus: -before / length).clamped(to: 0, 1)
      }
      shape.trimStart = .larger(shape.trimStart, share(of: start))
      shape.trimEnd = .smaller(shape.trimEnd, share(of: end))
      layer.content = .shape(shape)
      before += length
    }
  }
}

extension Path {
  /// The edge of its fill, which closes every contour.
  fileprivate var closed: Path {
    Path(contours: contours.filter { $0.points.count > 1 }.map { Contour(points: $0.points, isClosed: true) })
  }
}
