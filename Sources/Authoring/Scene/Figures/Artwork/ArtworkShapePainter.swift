import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// Turns the shapes of one drawing into `Shape`s, with what the timeline does to their paints, line widths and outlines.
///
/// A change to a group reaches every shape in it, and each shape plays the change from its own first value.
final class ArtworkShapePainter {
  /// One property of some parts, played from one first value.
  private struct MotionKey: Hashable {
    let property: Property
    let partIDs: [String]
    let color: SceneColor?
    let number: Double?
    let path: Path?
  }

  /// Text is traced only if its font size is this many times the trace's width. A wider trace clogs the letters.
  private static let leastTracedFontSize: Double = 16

  /// The `svg` node.
  private let node: AnimatedNode
  private let allParts: AnimatedParts
  private let traceWidth: Signal
  private let recolorer: Recolorer?
  let fillOpacity: Signal
  /// Many shapes of a group start from the same value, and can share one motion.
  private var knownMotions: [MotionKey: PropertyMotion] = [:]

  /// The shapes of a mask are not traced, faded or recoloured, since they are not seen themselves.
  init(node: AnimatedNode, parts: AnimatedParts, isForMasks: Bool) {
    self.node = node
    allParts = parts
    traceWidth = isForMasks ? 0 : node.length(.traceWidth)
    fillOpacity = isForMasks ? 1 : node.fraction(.fillOpacity)
    recolorer = isForMasks ? nil : node.recolorer
  }

  /// - Parameters:
  ///   - scale: The pixels for each unit of the shape's coordinates.
  ///   - parts: The animated parts that hold the shape, outermost first.
  ///   - isPart: Whether the last of those parts is the shape itself.
  func shape(
    from source: ArtworkShape, scale: Double, in parts: [AnimatedPart], isPart: Bool
  ) throws(Diagnostic) -> Shape {
    // A group's `fill` or `stroke` changes only the shapes that have one. A shape that is named itself may gain one.
    func paint(_ property: Property, from first: ArtworkPaint?) throws(Diagnostic) -> Paint? {
      if let first { return try self.paint(property, from: first, changedBy: parts, on: source.path) }
      guard isPart else { return nil }
      return try changedPaint(property, from: .clear, changedBy: parts.suffix(1), on: source.path)
    }

    var shape = Shape(unpainted: source)
    shape.fill = try paint(.fill, from: source.fill)
    shape.stroke = try paint(.stroke, from: source.stroke)

    let widthMotion = try motion(of: .lineWidth, in: parts, from: .number(source.lineWidth))
    shape.lineWidth = widthMotion?.signals[0].clamped(to: 0) ?? Signal(source.lineWidth)

    let isTraced = shape.stroke == nil && traces(source, scale: scale)
    if let penWidth = source.lettering?.penWidth {
      shape.drawFill(withPenOfWidth: penWidth, opacity: isTraced ? 1 : fillOpacity)
      return shape
    }
    if isTraced {
      shape.traceFill(along: source.path, lineWidth: traceWidth.divided(by: Signal(scale)))
    }
    if fillOpacity.constant != 1 && !source.isBackdrop {
      shape.fill = shape.fill?.faded(by: fillOpacity)
    }
    if let outlines = try motion(of: .d, in: parts, from: .path(source.path))?.choices {
      shape.morph(among: outlines)
    }
    return shape
  }

  /// Whether `traceWidth` gives the shape a line to draw, if it has no stroke.
  func traces(_ source: ArtworkShape, scale: Double) -> Bool {
    guard traceWidth.constant != 0 && !source.isBackdrop else { return false }
    return source.lettering.map { $0.fontSize * scale >= Self.leastTracedFontSize * traceWidth.peak } ?? true
  }

  /// A shape of a marker, which belongs to its line. Whatever has the line's colour changes with the line's `stroke`.
  func markerShape(
    from source: ArtworkShape, onLineWith lineStroke: ArtworkPaint, in parts: [AnimatedPart]
  ) throws(Diagnostic) -> Shape {
    func paint(from first: ArtworkPaint?, isFill: Bool) throws(Diagnostic) -> Paint? {
      guard let first else { return nil }
      if isFill && parts.contains(where: { $0.node.motion(of: .fill) != nil }) {
        return try self.paint(.fill, from: first, changedBy: parts, on: source.path)
      }
      return try self.paint(.stroke, from: first, changedBy: first.isLike(lineStroke) ? parts : [], on: source.path)
    }

    var shape = Shape(unpainted: source)
    shape.fill = try paint(from: source.fill, isFill: true)
    shape.stroke = try paint(from: source.stroke, isFill: false)
    if let penWidth = source.lettering?.penWidth { shape.drawFill(withPenOfWidth: penWidth, opacity: 1) }
    return shape
  }

  /// All that the timeline does to one property of these parts, played from `first`. Nil if it does nothing.
  private func motion(
    of property: Property, in parts: [AnimatedPart], from first: Value
  ) throws(Diagnostic) -> PropertyMotion? {
    let changed = parts.filter { $0.node.motion(of: property) != nil }
    guard !changed.isEmpty else { return nil }

    let key = MotionKey(
      property: property, partIDs: changed.map(\.id), color: first.color, number: first.number, path: first.path)
    if let known = knownMotions[key] { return known }

    let motion = try allParts.merge(changed.compactMap { $0.node.motion(of: property) }, from: first)
    knownMotions[key] = motion
    return motion
  }

  // MARK: Paints

  func sceneColor(_ color: ArtworkColor) -> SceneColor {
    let written = SceneColor(color.light, dark: color.dark)
    return recolorer?.recolored(written) ?? written
  }

  private func paint(
    _ property: Property, from first: ArtworkPaint, changedBy parts: [AnimatedPart], on path: Path
  ) throws(Diagnostic) -> Paint {
    func paint(from color: ArtworkColor) throws(Diagnostic) -> Paint {
      let start = sceneColor(color)
      if let changed = try changedPaint(property, from: start, changedBy: parts, on: path) { return changed }
      return try start.paint(locate: path.locateInBounds)
    }

    switch first {
    case .color(let color):
      return try paint(from: color)

    case .currentColor(let opacity):
      let start = (node.initialValue(of: .color)?.color ?? .primary).opacity(opacity)
      if let changed = try changedPaint(property, from: start, changedBy: parts, on: path) { return changed }
      return try node.paint(.color, locate: path.locateInBounds).faded(by: Signal(opacity))

    case .gradient(let gradient):
      // Each stop travels to the new colour by itself.
      let stops = try gradient.stops.map { stop throws(Diagnostic) in try paint(from: stop.color) }
      let light = try brush(like: gradient, stops: stops.map(\.light), of: property)
      guard stops.contains(where: { $0.dark != nil }) else { return Paint(light) }
      return Paint(light, dark: try brush(like: gradient, stops: stops.map { $0[.dark] }, of: property))
    }
  }

  /// Nil if none of the parts changes the paint.
  private func changedPaint(
    _ property: Property, from first: SceneColor, changedBy parts: [AnimatedPart], on path: Path
  ) throws(Diagnostic) -> Paint? {
    try motion(of: property, in: parts, from: .color(first))?.paint(locate: path.locateInBounds)
  }

  /// The gradient with the colour of each stop replaced.
  private func brush(
    like gradient: ArtworkGradient, stops brushes: [Brush], of property: Property
  ) throws(Diagnostic) -> Brush {
    var stops: [Gradient.Stop] = []
    for (stop, brush) in zip(gradient.stops, brushes) {
      guard case .solid(let color) = brush.ink else {
        throw .error(
          "a gradient in the artwork of \(node.name) cannot become another gradient",
          hint: "set its \(property.rawValue) to a plain colour, or morph to a second file")
      }
      stops.append(Gradient.Stop(offset: stop.offset, color: color, alpha: brush.alpha))
    }

    let kind: Gradient.Kind = gradient.isRadial ? .radial : .linear
    return Brush(.gradient(Gradient(kind, start: Vector(gradient.start), end: Vector(gradient.end), stops: stops)))
  }
}

extension ArtworkPaint {
  /// Whether both are the same plain colour.
  fileprivate func isLike(_ other: ArtworkPaint) -> Bool {
    switch (self, other) {
    case (.color(let own), .color(let others)): own == others
    case (.currentColor, .currentColor): true
    default: false
    }
  }
}

extension Shape {
  /// Strokes the edge of the fill in the fill's paint, which gives a trim something to draw.
  fileprivate mutating func traceFill(along path: Path, lineWidth: Signal) {
    // A fill closes every contour, so its edge does too.
    let edges = path.contours.filter { $0.points.count > 1 }.map { Contour(points: $0.points, isClosed: true) }
    outline = .path(Path(contours: edges))
    stroke = fill
    style = StrokeStyle(cap: .round, join: .round)
    dashes = nil
    self.lineWidth = lineWidth
  }

  fileprivate mutating func morph(among outlines: [Choice]) {
    let cap = stroke == nil ? .butt : style.cap
    let rule = fill == nil ? nil : fillRule
    outline = .morph(outlines.compactMap(\.value.path), weights: outlines.map(\.weight)) {
      Path.matched($0, cap: cap, fillRule: rule)
    }
  }
}

extension Path {
  /// Where a unit point lies in the path's bounds.
  fileprivate func locateInBounds(_ unitPoint: Vector) -> Vector {
    let bounds = bounds
    return unitPoint.located(inFrameOf: Vector(bounds.size)) + Vector(bounds.center)
  }
}
