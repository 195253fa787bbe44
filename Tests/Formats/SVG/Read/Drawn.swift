import Testing
import WhorlGeometry
import WhorlSVG
import WhorlSupport

/// A font whose every letter is a box that stands on the baseline, half as wide as the font size and as high.
struct BoxTypesetter: Typesetter {
  func set(_ text: String, in font: ArtworkFont, letterSpacing: Double) throws(Diagnostic) -> TextOutline {
    guard !text.contains("☃") else { throw .error("the font has no '☃'", hint: "remove it") }
    let advance = 0.5 + letterSpacing
    let boxes = text.enumerated().filter { $0.element != " " }.flatMap { index, _ in
      Path.rectangle(size: Point(0.5, 1)).mapPoints { $0 + Point(Double(index) * advance + 0.25, -0.5) }.contours
    }
    return TextOutline(
      path: Path(contours: boxes), width: Double(text.count) * advance,
      metrics: FontMetrics(ascent: 1, descent: 0, lineGap: 0, xHeight: 1), penWidth: nil)
  }
}

extension Artwork {
  init(svg bytes: [UInt8], currentColor: Color? = nil) throws(Diagnostic) {
    try self.init(svg: bytes, typesetter: BoxTypesetter(), currentColor: currentColor)
  }
}

func svg(_ body: String, root: String = "viewBox='0 0 100 100'") -> [UInt8] {
  Array(
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' \(root)>\n\(body)</svg>".utf8)
}

/// A shape with what its ancestors do to it.
struct Drawn {
  var shape: ArtworkShape
  var map: Transform
  var clips: [Path]

  var box: [Double] { shape.path.transformed(by: map).box }

  var fill: Color? {
    guard case .color(let color) = shape.fill else { return nil }
    return color.light
  }

  var gradient: ArtworkGradient? {
    guard case .gradient(let gradient) = shape.fill else { return nil }
    return gradient
  }

  /// How far along its gradient a point of the canvas lies.
  func progress(at point: Point) throws -> Double {
    let gradient = try #require(gradient)
    let (offset, axis) = (try #require(map.inverse).apply(to: point) - gradient.start, gradient.end - gradient.start)
    return gradient.isRadial ? offset.length / axis.length : offset.dot(axis) / axis.dot(axis)
  }
}

extension Path {
  /// Left, top, right and bottom, to three decimals.
  var box: [Double] { [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].map { ($0 * 1000).rounded() / 1000 } }
}

extension ArtworkNode {
  func drawn(under outer: Transform = .identity, clips: [Path] = []) -> [Drawn] {
    let map = outer * transform
    let clips = clips + (clip.map { [$0.path.transformed(by: map)] } ?? [])
    switch content {
    case .shape(let shape): return [Drawn(shape: shape, map: map, clips: clips)]
    case .image: return []
    case .group(let nodes): return nodes.flatMap { $0.drawn(under: map, clips: clips) }
    }
  }

  var ids: [String] {
    guard case .group(let nodes) = content else { return id.map { [$0] } ?? [] }
    return (id.map { [$0] } ?? []) + nodes.flatMap(\.ids)
  }
}

/// The shapes of a drawing that must import without a warning.
func shapes(_ body: String, root: String = "viewBox='0 0 100 100'") throws -> [Drawn] {
  let artwork = try Artwork(svg: svg(body, root: root))
  #expect(artwork.warnings == [])
  return artwork.root.drawn()
}
