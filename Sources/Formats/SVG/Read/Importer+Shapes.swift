import WhorlGeometry
import WhorlSupport

/// Outlines, and the fills and strokes on them.
extension Importer {
  func shape(_ context: Context) throws(Diagnostic) -> ArtworkNode? {
    let (tag, style): (XMLTag, Style.Inherited) = (context.tag, context.style.inherited)
    guard let path: Path = outline(context), !path.isEmpty else { return nil }
    try spend(points: path.contours.reduce(0) { $0 + $1.points.count }, at: tag)
    try requireBounded(path.reach(under: .identity), at: tag)
    var shape: ArtworkShape = ArtworkShape(
      path: path, fillRule: context.isClip ? style.clipRule : style.fillRule, lineWidth: 0, style: StrokeStyle())
    if context.isClip { return style.isVisible ? ArtworkNode(content: .shape(shape)) : nil }
    // Without paint it still counts towards the box of a group around it.
    guard style.isVisible else { return ArtworkNode(content: .shape(shape)) }
    if style.markers != (false, false, false) && (tag.name == "path" || tag.name == "line" || tag["points"] != nil) {
      warn("markers are not supported, and are left out", at: tag, hint: "convert the stroke to a path")
    }
    var stroked: ArtworkShape = shape
    try addStroke(to: &stroked, context)
    let fill: Painting? =
      tag.name == "line" ? nil : try painting(style.fill, opacity: style.fillOpacity, on: path, context)
    guard let fill: Painting else { return ArtworkNode(content: .shape(stroked)) }
    if fill.space == .identity && !(style.strokesFirst && stroked.stroke != nil) {
      stroked.fill = fill.paint
      return ArtworkNode(content: .shape(stroked))
    }
    shape.fill = fill.paint
    shape.path = path.transformed(by: fill.space.inverse ?? .identity)
    let layers: [ArtworkNode] = [
      ArtworkNode(transform: fill.space, content: .shape(shape)), ArtworkNode(content: .shape(stroked)),
    ]
    return ArtworkNode(content: .group(style.strokesFirst ? layers.reversed() : layers))
  }

  private func addStroke(to shape: inout ArtworkShape, _ context: Context) throws(Diagnostic) {
    let style: Style.Inherited = context.style.inherited
    if case .none = style.stroke { return }
    let width: Double = style.lineWidth.resolved(.diagonal, in: context.viewport)
    try requireBounded(width, at: context.tag)
    guard width > 0 else { return }
    shape.lineWidth = width
    shape.style = StrokeStyle(cap: style.cap, join: style.join)
    shape.style.miterLimit = min(style.miterLimit, 1000)
    if style.dashes.contains(where: { $0.value > 0 }) {
      try spend(points: style.dashes.count, at: context.tag)
      let scale: Double = context.tag["pathLength"]?.number.flatMap { $0 > 0 ? shape.path.length / $0 : nil } ?? 1
      let dashes: [Double] = style.dashes.map { $0.resolved(.diagonal, in: context.viewport) * scale }
      let offset: Double = style.dashOffset.resolved(.diagonal, in: context.viewport) * scale
      let period: Double = dashes.reduce(0, +) * (dashes.count % 2 == 0 ? 1 : 2)
      try requireBounded(period + abs(offset), at: context.tag)
      if period > 0 {
        shape.style.dashes = dashes.count % 2 == 0 ? dashes : dashes + dashes
        // WebKit is reported to mishandle a negative offset.
        shape.style.dashOffset = offset < 0 ? offset.truncatingRemainder(dividingBy: period) + period : offset
      }
    }
    shape.stroke = try painting(style.stroke, opacity: style.strokeOpacity, on: shape.path, context, stroked: shape)?
      .paint
  }

  private func outline(_ context: Context) -> Path? {
    let tag: XMLTag = context.tag
    switch tag.name {
    case "path": return path(context.geometry("d")?.string ?? "", at: tag)
    case "polyline", "polygon":
      guard let points: XMLText = tag["points"]?.trimmed, !points.isEmpty else { return nil }
      var outline: Path = path("M" + points.string, at: tag)
      if tag.name == "polygon" && !outline.isEmpty { outline.contours[0].isClosed = true }
      return outline
    case "line":
      var contour: Contour = Contour(points: [point("x1", "y1", in: context)])
      contour.addLine(to: point("x2", "y2", in: context))
      return Path(contours: [contour])
    case "rect":
      guard let width: Double = size("width", .x, in: context), let height: Double = size("height", .y, in: context),
        width > 0 && height > 0
      else { return nil }
      return rectangle(size: Point(width, height), radii: radii(context))
        .transformed(by: .translation(point("x", "y", in: context)))
    default:
      let radii: Point = tag.name == "circle" ? Point(1, 1) * (size("r", .diagonal, in: context) ?? 0) : radii(context)
      guard radii.x > 0 && radii.y > 0 else { return nil }
      return Path.ellipse(size: radii * 2, segments: max(radii.x, radii.y) > 60 ? 8 : 4)
        .transformed(by: .translation(point("cx", "cy", in: context)))
    }
  }

  private func path(_ data: String, at tag: XMLTag) -> Path {
    do {
      return data == "none" ? Path() : try Path(data: data)
    } catch {
      warn(
        "the outline is drawn only up to a fault: \(error.message)", at: tag,
        hint: "look near character \(error.offset + 1) of its data")
      return error.partial
    }
  }

  private func size(_ name: StaticString, _ axis: Length.Axis, in context: Context) -> Double? {
    guard let value: Double = length(name, axis, in: context) else { return nil }
    if value < 0, let text: XMLText = context.geometry(name) { warnUnreadable(XMLText(name), text, at: context.tag) }
    return value < 0 ? nil : value
  }

  /// Either radius stands in for the other.
  private func radii(_ context: Context) -> Point {
    let (x, y): (Double?, Double?) = (size("rx", .x, in: context), size("ry", .y, in: context))
    return Point(x ?? y ?? 0, y ?? x ?? 0)
  }

  /// Starts at the left end of the top edge, as SVG's does, so that dashes fall in the same places.
  private func rectangle(size: Point, radii: Point) -> Path {
    let radii: Point = Point(min(radii.x, size.x / 2), min(radii.y, size.y / 2))
    guard radii.x > 0 && radii.y > 0 else {
      return Path.rectangle(size: size).transformed(by: .translation(size * 0.5))
    }
    let centers: [Point] = [Point(size.x - radii.x, radii.y), size - radii, Point(radii.x, size.y - radii.y), radii]
    let entries: [Point] = [
      Point(centers[0].x, 0), Point(size.x, centers[1].y), Point(radii.x, size.y), Point(0, radii.y),
    ]
    var contour: Contour = Contour(points: [Point(radii.x, 0)], isClosed: true)
    for corner in 0..<4 {
      if (entries[corner] - contour.end).length > 1e-9 * size.length { contour.addLine(to: entries[corner]) }
      contour.addArc(
        on: .translation(centers[corner]) * .scale(radii.x, radii.y), from: Double(corner - 1) * .pi / 2,
        sweep: .pi / 2, segments: 1)
    }
    contour.points[contour.points.count - 1] = contour.start
    return Path(contours: [contour])
  }
}
