import WhorlGeometry
import WhorlSupport

/// Markers, such as arrowheads, each of which is a copy of a `marker` element on a vertex of an outline.
extension ArtworkImporter {
  /// A marker's width and height, unless it states them.
  private static let defaultMarkerSide: Double = 3

  /// The markers of a shape, in paint order.
  func markers(on path: Path, _ context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    let addresses = context.style.inherited.markers
    guard context.tag.name.isOne(of: ["path", "line", "polyline", "polygon"]), addresses.isAnySet else { return [] }

    let vertices = MarkerVertex.vertices(of: path, data: context.tag.name == "path" ? context.geometry("d") : nil)
    return try markers(addresses.start, on: vertices.prefix(1), areAtStart: true, context)
      + markers(addresses.middle, on: vertices.dropFirst().dropLast(), areAtStart: false, context)
      + markers(addresses.end, on: vertices.suffix(1), areAtStart: false, context)
  }

  private func markers(
    _ address: XMLText?, on vertices: ArraySlice<MarkerVertex>, areAtStart: Bool, _ host: ElementContext
  ) throws(Diagnostic) -> [ArtworkNode] {
    guard let address, !vertices.isEmpty, let tag = definition("marker", at: address, from: host.tag) else { return [] }
    // A marker that inherits itself from the root is common, and browsers do not draw it on its own shapes.
    guard !limits.isDrawing(tag) else { return [] }

    let lineWidth = host.style.inherited.lineWidth.resolved(along: .diagonal, in: host.viewport)
    let scale = tag["markerUnits"]?.matchesIgnoringCase("userSpaceOnUse") == true ? 1 : lineWidth
    guard scale > 0 else { return [] }
    let isStroked = if case .none = host.style.inherited.stroke { false } else { lineWidth > 0 }

    var markers: [ArtworkNode] = []
    for vertex in vertices {
      var marker = ArtworkNode.group(try content(ofMarker: tag, on: host))
      let angle = angle(ofMarker: tag, at: vertex, isAtStart: areAtStart)
      marker.transform = .translation(vertex.point) * .rotation(degrees: angle) * .scale(scale, scale)
      try ImportLimits.requireBounded(marker.transform.magnitude, at: tag)
      marker.markerProgress = isStroked ? vertex.progress : nil
      markers.append(marker)
    }
    return markers
  }

  /// What a marker draws, with its reference point at the origin.
  private func content(ofMarker tag: XMLTag, on host: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    try limits.enter(tag)
    defer { limits.leave() }

    var context = ElementContext(tag: tag, style: try style(ofDefinition: tag), viewport: host.viewport, isCopy: true)
    context.host = host.style
    let size = Point(
      length("markerWidth", along: .x, in: context) ?? Self.defaultMarkerSide,
      length("markerHeight", along: .y, in: context) ?? Self.defaultMarkerSide)
    let viewBox = viewBox(of: tag)
    let innerSize = viewBox?.size ?? size
    guard min(size.x, size.y, innerSize.x, innerSize.y) > 0 else { return [] }

    var node = try framed(
      children(of: context), in: Rect(min: .zero, max: size), viewBox: viewBox, of: tag,
      isClipped: !context.style.showsOverflow)
    let reference = node.transform.apply(to: point("refX", "refY", in: context))
    node.transform = .translation(-reference) * node.transform
    return [node]
  }

  private func angle(ofMarker tag: XMLTag, at vertex: MarkerVertex, isAtStart: Bool) -> Double {
    guard let orient = tag["orient"]?.trimmed else { return 0 }
    if orient == "auto" { return vertex.heading }
    if orient == "auto-start-reverse" { return isAtStart ? vertex.heading + 180 : vertex.heading }
    if let degrees = orient.number ?? orient.degrees { return degrees }
    warnings.addInvalid(orient, of: "orient", at: tag)
    return 0
  }
}

/// The addresses of the markers that a style asks for.
struct MarkerAddresses {
  var start: XMLText?
  var middle: XMLText?
  var end: XMLText?

  var isAnySet: Bool { start != nil || middle != nil || end != nil }
}
