import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// The animated geometry and paints of shapes.
extension ArtworkImporter {
  /// The element's outline, if its geometry is animated.
  func movingOutline(of context: ElementContext) throws(Diagnostic) -> MovingOutline? {
    guard context.style.motion != nil else { return nil }
    switch context.tag.name {
    case "path": return try morph(of: "d", context)
    case "polyline", "polygon": return try morph(of: "points", context)
    case "line": return try movingLine(context)
    case "rect": return try movingRectangle(context)
    default: return try movingEllipse(context)
    }
  }

  /// What changes about a shape that the element paints. Nil if nothing does.
  func motion(ofShapeWith path: Path, _ context: ElementContext) throws(Diagnostic) -> ShapeMotion? {
    let style = context.style.inherited
    let tracks = style.tracks.merging(context.host?.inherited.tracks ?? [:]) { own, _ in own }
    guard let motion, !tracks.isEmpty || context.movingOutline != nil else { return nil }
    try motion.ledger.spend(pieces: tracks.values.reduce(0) { $0 + $1.stretches.count }, at: context.tag)

    return ShapeMotion(
      outline: context.movingOutline,
      fill: change(of: style.fill, named: "fill", context),
      stroke: change(of: style.stroke, named: "stroke", context),
      lineWidth: style.tracks[XMLText("stroke-width")]?.signal().clamped(to: 0),
      dashes: movingDashes(along: path, context))
  }

  // MARK: Geometry

  /// The lengths, each as a signal, if any of them is animated. A length that is neither stated nor animated is nil.
  private func lengths(
    _ names: [(StaticString, SVGLength.Axis)], in context: ElementContext
  ) throws(Diagnostic) -> [Signal?]? {
    let moving = try names.map { name, axis throws(Diagnostic) in try movingLength(name, along: axis, in: context) }
    guard moving.contains(where: { $0 != nil }) else { return nil }
    return zip(names, moving).map { name, signal in
      signal ?? length(name.0, along: name.1, in: context).map { Signal($0) }
    }
  }

  private func movingLine(_ context: ElementContext) throws(Diagnostic) -> MovingOutline? {
    guard let ends = try lengths([("x1", .x), ("y1", .y), ("x2", .x), ("y2", .y)], in: context) else { return nil }
    return MovingOutline(
      .linear(in: ends.map { $0 ?? 0 }) { numbers in
        var contour = Contour(points: [Point(numbers[0], numbers[1])])
        contour.addLine(to: Point(numbers[2], numbers[3]))
        return Path(contours: [contour])
      })
  }

  private func movingEllipse(_ context: ElementContext) throws(Diagnostic) -> MovingOutline? {
    let radii: [(StaticString, SVGLength.Axis)] =
      context.tag.name == "circle" ? [("r", .diagonal)] : [("rx", .x), ("ry", .y)]
    guard let numbers = try lengths([("cx", .x), ("cy", .y)] + radii, in: context) else { return nil }

    let size = Vector(radii: numbers[2], numbers[numbers.count - 1]).mapSignals { $0.scaled(by: 2) }
    return MovingOutline(.ellipse(size: size), center: Vector(numbers[0] ?? 0, numbers[1] ?? 0), size: size)
  }

  private func movingRectangle(_ context: ElementContext) throws(Diagnostic) -> MovingOutline? {
    let names: [(StaticString, SVGLength.Axis)] = [
      ("x", .x), ("y", .y), ("width", .x), ("height", .y), ("rx", .x), ("ry", .y),
    ]
    guard let numbers = try lengths(names, in: context) else { return nil }

    let size = Vector(numbers[2] ?? 0, numbers[3] ?? 0).mapSignals { $0.clamped(to: 0) }
    let half = size.mapSignals { $0.scaled(by: 0.5) }
    let stated = Vector(radii: numbers[4], numbers[5])
    let isSharp = stated.x == 0 || stated.y == 0
    let radii = isSharp ? .zero : Vector(.smaller(stated.x, half.x), .smaller(stated.y, half.y))

    // The model's rounded rectangle has round corners, and starts elsewhere than SVG's, which dashes would show.
    let style = context.style.inherited
    let isDashed = !style.dashes.isEmpty || style.tracks[XMLText("stroke-dasharray")] != nil
    let isPlain = isSharp || (!isDashed && (radii.x - radii.y).peak < ImportLimits.smallestLength)
    let outline =
      isPlain
      ? Outline.rect(size: size, cornerRadius: radii.x)
      : .linear(in: [size.x, size.y, radii.x, radii.y]) { numbers in
        let size = Point(numbers[0], numbers[1])
        return Path(svgRectangleOfSize: size, fittingRadii: Point(numbers[2], numbers[3]), keepsEmptySides: true)
          .transformed(by: .translation(size * -0.5))
      }

    let hasArea = size.isEverFlat ? size.x.rises(above: Vector.leastSize) * size.y.rises(above: Vector.leastSize) : 1
    let corner = Vector(numbers[0] ?? 0, numbers[1] ?? 0)
    return MovingOutline(outline, center: corner + half, size: size, strokeVisibility: hasArea)
  }

  private func morph(of attribute: StaticString, _ context: ElementContext) throws(Diagnostic) -> MovingOutline? {
    func read(_ text: XMLText) -> KeyValue? {
      var data = text.trimmed.matchesIgnoringCase("none") ? XMLText("") : text.quotedPathData ?? text.trimmed
      if context.tag.name != "path" && !data.isEmpty {
        data = XMLText("M\(data)\(context.tag.name == "polygon" ? "Z" : "")")
      }
      return WrittenOutline(data: data).map(KeyValue.outline)
    }

    let track = try track(
      XMLText(attribute.description), of: context.style.motion,
      base: context.geometry(attribute).flatMap(read) ?? .word(XMLText("none"))
    ) { text, _ in read(text) }
    guard let track else { return nil }

    // Each stretch may be a blend of its own.
    let largest = track.values.reduce(0) {
      if case .outline(let key) = $1 { max($0, key.pointCountInMorph) } else { $0 }
    }
    try limits.spend(points: largest * track.stretches.count, at: track.tag)
    return MovingOutline(track.outline)
  }

  // MARK: Paints

  private func change(of paint: PaintSource, named name: String, _ context: ElementContext) -> ShapeMotion.PaintChange {
    let tracks = context.style.inherited.tracks
    let colors: PropertyTrack? =
      switch paint {
      case .currentColor: tracks[XMLText("color")]
      case .contextFill: context.host?.inherited.tracks[XMLText("fill")]
      case .contextStroke: context.host?.inherited.tracks[XMLText("stroke")]
      case .none, .color, .reference: tracks[XMLText(name)]
      }
    return ShapeMotion.PaintChange(
      brush: colors?.brush, opacity: tracks[XMLText("\(name)-opacity")]?.signal().clamped(to: 0, 1) ?? 1)
  }

  /// Nil if the dashes are as the shape has them.
  private func movingDashes(along path: Path, _ context: ElementContext) -> Dashes? {
    let style = context.style.inherited
    let lengthTrack = style.tracks[XMLText("stroke-dasharray")]
    let offsetTrack = style.tracks[XMLText("stroke-dashoffset")]
    guard lengthTrack != nil || offsetTrack != nil || context.movingOutline != nil else { return nil }

    func pixels(_ length: SVGLength) -> Signal { Signal(length.resolved(along: .diagonal, in: context.viewport)) }
    let movingLengths = lengthTrack?.dashLengths
    if let lengthTrack, movingLengths == nil {
      warnings.add(
        "the lists of dashes differ too much in length, so they are not animated", at: lengthTrack.tag,
        hint: "give each list the same number of lengths")
    }
    let dashes = Dashes(
      repeating: movingLengths ?? style.dashes.map(pixels), offset: offsetTrack?.signal() ?? pixels(style.dashOffset))
    guard let dashes else { return Dashes(lengths: [0, 0], offset: 0) }

    guard let stated = context.tag["pathLength"]?.number, stated >= ImportLimits.smallestLength else { return dashes }
    let scale = (context.movingOutline?.outline.length ?? Signal(path.length)).scaled(by: 1 / stated)
    return dashes.mapSignals { $0 * scale }
  }
}

extension Vector {
  /// Either radius stands in for the other, and neither is negative.
  fileprivate init(radii x: Signal?, _ y: Signal?) {
    self.init((x ?? y ?? 0).clamped(to: 0), (y ?? x ?? 0).clamped(to: 0))
  }
}
