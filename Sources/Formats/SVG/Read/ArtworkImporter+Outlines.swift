import WhorlGeometry
import WhorlSupport

/// The outlines of the seven shape elements.
extension ArtworkImporter {
  /// The outline in the element's own space, or nil if its size leaves nothing to draw.
  func outline(of context: ElementContext) -> Path? {
    let tag = context.tag
    switch tag.name {
    case "path": return path(data: context.geometry("d")?.string ?? "", at: tag)
    case "polyline": return polyline(tag, isClosed: false)
    case "polygon": return polyline(tag, isClosed: true)
    case "line": return line(context)
    case "rect": return rectangle(context)
    case "circle": return ellipse(radii: Point(1, 1) * (size("r", along: .diagonal, in: context) ?? 0), context)
    default: return ellipse(radii: radii(in: context), context)
    }
  }

  private func path(data: String, at tag: XMLTag) -> Path {
    guard !XMLText(data).matchesIgnoringCase("none") else { return Path() }
    do {
      return try Path(data: data)
    } catch {
      warnings.add(
        "the outline is drawn only up to a fault: \(error.message)", at: tag,
        hint: "look near character \(error.offset + 1) of its data")
      return error.partial
    }
  }

  private func polyline(_ tag: XMLTag, isClosed: Bool) -> Path? {
    guard let points = tag["points"]?.trimmed, !points.isEmpty else { return nil }
    var outline = path(data: "M\(points)", at: tag)
    if isClosed && !outline.isEmpty { outline.contours[0].isClosed = true }
    return outline
  }

  private func line(_ context: ElementContext) -> Path {
    var contour = Contour(points: [point("x1", "y1", in: context)])
    contour.addLine(to: point("x2", "y2", in: context))
    return Path(contours: [contour])
  }

  private func rectangle(_ context: ElementContext) -> Path? {
    guard let width = size("width", along: .x, in: context), let height = size("height", along: .y, in: context),
      width > 0 && height > 0
    else { return nil }
    let outline = Path(svgRectangleOfSize: Point(width, height), cornerRadii: radii(in: context))
    return outline.transformed(by: .translation(point("x", "y", in: context)))
  }

  private func ellipse(radii: Point, _ context: ElementContext) -> Path? {
    guard radii.x > 0 && radii.y > 0 else { return nil }
    let isWide = max(radii.x, radii.y) > Contour.largestRadiusForQuarterTurns
    let outline = Path.ellipse(size: radii * 2, segments: isWide ? 8 : 4)
    return outline.transformed(by: .translation(point("cx", "cy", in: context)))
  }

  /// A length that may not be negative.
  private func size(_ name: StaticString, along axis: SVGLength.Axis, in context: ElementContext) -> Double? {
    guard let size = length(name, along: axis, in: context) else { return nil }
    guard size < 0 else { return size }
    if let text = context.geometry(name) { warnings.addUnreadable(text, of: name, at: context.tag) }
    return nil
  }

  /// Either radius stands in for the other.
  private func radii(in context: ElementContext) -> Point {
    let x = size("rx", along: .x, in: context)
    let y = size("ry", along: .y, in: context)
    return Point(x ?? y ?? 0, y ?? x ?? 0)
  }
}

extension Path {
  /// A side that is shorter than this fraction of the diagonal is only rounding between two corners that meet.
  private static let straightSideTolerance: Double = 1e-9

  /// A rectangle from the origin. It starts at the left end of the top edge, as SVG's does, so that dashes fall in the
  /// same places.
  fileprivate init(svgRectangleOfSize size: Point, cornerRadii: Point) {
    let radii = Point(min(cornerRadii.x, size.x / 2), min(cornerRadii.y, size.y / 2))
    guard radii.x > 0 && radii.y > 0 else {
      self = Path.rectangle(size: size).transformed(by: .translation(size * 0.5))
      return
    }
    self.init(svgRectangleOfSize: size, fittingRadii: radii, keepsEmptySides: false)
  }

  /// A rounded rectangle whose radii are at most half its sides. With all its sides, it is linear in its arguments.
  init(svgRectangleOfSize size: Point, fittingRadii radii: Point, keepsEmptySides: Bool) {
    // Clockwise from the top right: where each corner's arc starts, and its centre.
    let far = size - radii
    let corners = [
      (start: Point(far.x, 0), center: Point(far.x, radii.y)),
      (start: Point(size.x, far.y), center: far),
      (start: Point(radii.x, size.y), center: Point(radii.x, far.y)),
      (start: Point(0, radii.y), center: radii),
    ]

    var contour = Contour(points: [Point(radii.x, 0)], isClosed: true)
    for (index, corner) in corners.enumerated() {
      let hasSide = (corner.start - contour.end).length > Self.straightSideTolerance * size.length
      if hasSide || keepsEmptySides { contour.addLine(to: corner.start) }
      let ellipse = Transform.translation(corner.center) * .scale(radii.x, radii.y)
      contour.addArc(on: ellipse, from: Double(index - 1) * .pi / 2, sweep: .pi / 2, segments: 1)
    }
    contour.points[contour.points.count - 1] = contour.start
    self.init(contours: [contour])
  }
}
