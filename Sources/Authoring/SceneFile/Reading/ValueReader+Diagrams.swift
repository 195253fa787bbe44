import WhorlGeometry
import WhorlSVG
import WhorlScene
import WhorlSupport

extension ValueReader {
  /// The decimals of an edge's path data, which is then exact to a thousandth of a pixel.
  private static let pathDecimals: Int = 3

  /// What a scene needs to know of a diagram: its size, and the edges of its `route`, or else all its edges.
  func diagram(_ fields: Fields<DataKey>) throws(Diagnostic) -> JSON {
    try fields.allowOnly([.diagram, .source, .font, .route], asIn: "a diagram")
    let file = try fields.required(.diagram)
    let font = try fields[.font].flatMap(artworkFont)

    var picture = try picture(inFile: file, font: font)
    if picture == nil, let source = fields[.source] {
      picture = try self.drawing(inText: source, font: font).map(Value.drawing)
    }
    guard let drawing = picture?.drawing else {
      throw try expanded(file).mismatch("a diagram's SVG file", hint: "export the diagram as SVG")
    }

    let edges = try edges(of: drawing, in: file, along: fields[.route])
    let size = drawing.artwork.size
    return .object(of: [
      "width": .number(size.x),
      "height": .number(size.y),
      "edges": .array(edges.map(Self.row)),
    ])
  }

  private func edges(of drawing: Drawing, in file: Field, along route: Field?) throws(Diagnostic) -> [DiagramEdge] {
    let names = try route.map(expanded)?.list() ?? []
    guard !names.isEmpty else {
      let edges = drawing.edges
      guard edges.isEmpty else { return edges }
      throw try expanded(file).error(
        "the drawing has no edges to follow", hint: "draw them as open lines with a stroke and no fill")
    }

    var route: [DiagramEdge] = []
    for written in names {
      let name = if let number = written.json.number { number.plain } else { try text(written) }
      let edges: [DiagramEdge]
      do { edges = try drawing.edges(along: name) } catch { throw written.locating(error) }
      for edge in edges { try charge(edge.path.pointCount, to: written) }
      route += edges
    }
    return route
  }

  private static func row(for edge: DiagramEdge) -> JSON {
    .object(of: [
      "id": .string(edge.id ?? ""),
      "d": .string(pathData(of: edge.path)),
      "length": .number(edge.path.length),
      "color": .string(colorText(of: edge.stroke)),
    ])
  }

  private static func pathData(of path: Path) -> String {
    func text(_ points: some Sequence<Point>) -> String {
      points.flatMap { [$0.x, $0.y] }.map { $0.rounded(decimals: pathDecimals).plain }.joined(separator: " ")
    }
    let commands = path.contours.flatMap { contour in
      let segments = contour.segments.map {
        $0.isLine ? "L" + text([$0.end]) : "C" + text([$0.control1, $0.control2, $0.end])
      }
      return ["M" + text([contour.start])] + segments + (contour.isClosed ? ["Z"] : [])
    }
    return commands.joined()
  }

  /// A plain colour as a scene writes it, or the word `currentColor`. Any other paint gives no text.
  private static func colorText(of paint: ArtworkPaint?) -> String {
    if case .currentColor = paint { return "currentColor" }
    guard case .color(let color) = paint else { return "" }
    let texts = [color.light, color.dark].map {
      "color(srgb \($0.red.plain) \($0.green.plain) \($0.blue.plain) / \($0.alpha.plain))"
    }
    return color.light == color.dark ? texts[0] : "light-dark(\(texts[0]), \(texts[1]))"
  }
}
