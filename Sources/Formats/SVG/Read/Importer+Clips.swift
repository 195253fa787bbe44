import WhorlGeometry
import WhorlSupport

extension Importer {
  /// The regions whose intersection a `clip-path` leaves visible, in the coordinates of the element that it clips.
  func clips(at address: XMLText, for user: Context, bounds: () -> Rect) throws(Diagnostic) -> [ArtworkClip] {
    guard let tag: XMLTag = target(of: address, from: user.tag) else { return [] }
    guard tag.name == "clipPath" else {
      warn("clip-path refers to a \(tag.name.string), and is ignored", at: user.tag, hint: "refer to a clipPath")
      return []
    }
    try enter(tag)
    defer { leave() }
    let context: Context = Context(
      tag: tag, style: try style(ofDefinition: tag), viewport: user.viewport, isCopy: true, isClip: true)
    reportLosses(of: context.style, at: tag)
    var map: Transform = context.style.transform
    if tag["clipPathUnits"] == XMLText("objectBoundingBox") {
      let box: Rect = bounds()
      map = map * (box.isEmpty ? .scale(0, 0) : Transform(onto: box))
    }
    var (parts, limits): ([ArtworkClip], [ArtworkClip]) = ([], [])
    for child in try children(of: context) { child.collect(under: map, outlines: &parts, clips: &limits) }
    if parts.count > 1 && !limits.isEmpty {
      warn("clips on the several shapes of a clip path are ignored", at: tag, hint: Self.mergeHint)
      limits = []
    }
    if let outer: XMLText = context.style.clipAddress { limits += try clips(at: outer, for: context, bounds: bounds) }
    // Each becomes a group around the element.
    guard limits.count < Self.intersectionLimit else {
      throw fault("more than \(Self.intersectionLimit) clip paths clip each other", at: tag, hint: Self.mergeHint)
    }
    return [union(of: parts, at: tag)] + limits
  }

  private static let intersectionLimit: Int = 4
  private static let mergeHint: String = "merge its shapes into one path"
  /// Beyond this many shapes, they are taken to overlap without comparing each pair.
  private static let pairingLimit: Int = 200

  /// Shapes that lie apart keep their rule. Overlapping ones add up under the nonzero rule once all wind the same way.
  private func union(of parts: [ArtworkClip], at tag: XMLTag) -> ArtworkClip {
    guard parts.count > 1 else { return parts.first ?? ArtworkClip(path: Path(), rule: .nonzero) }
    let boxes: [Rect] = parts.map(\.path.bounds)
    let lieApart: Bool =
      parts.count <= Self.pairingLimit
      && boxes.indices.allSatisfy { i in boxes[..<i].allSatisfy { !$0.overlaps(boxes[i]) } }
    let intricate: [ArtworkClip] = parts.filter { $0.path.contours.count > 1 }
    let rule: FillRule = (intricate.first ?? parts[0]).rule
    if lieApart && intricate.allSatisfy({ $0.rule == rule }) {
      return ArtworkClip(path: Path(contours: parts.flatMap(\.path.contours)), rule: rule)
    }
    if !intricate.isEmpty {
      warn("holes in a clip path of overlapping shapes may be drawn wrongly", at: tag, hint: Self.mergeHint)
    }
    let contours: [Contour] = parts.flatMap { part in
      let area: Double = part.path.contours.reduce(0) { $0 + $1.polygonArea }
      return area >= 0
        ? part.path.contours : part.path.contours.map { Contour(points: $0.points.reversed(), isClosed: true) }
    }
    return ArtworkClip(path: Path(contours: contours), rule: .nonzero)
  }
}

extension Contour {
  /// Of the polygon through its points and handles; positive if that runs clockwise.
  fileprivate var polygonArea: Double {
    zip(points, points.dropFirst() + [start]).reduce(0) { $0 + $1.0.cross($1.1) } / 2
  }
}

extension ArtworkNode {
  fileprivate func collect(under outer: Transform, outlines: inout [ArtworkClip], clips: inout [ArtworkClip]) {
    let map: Transform = outer * transform
    if let clip: ArtworkClip { clips.append(ArtworkClip(path: clip.path.transformed(by: map), rule: clip.rule)) }
    switch content {
    case .shape(let shape): outlines.append(ArtworkClip(path: shape.path.transformed(by: map), rule: shape.fillRule))
    case .group(let nodes): for node in nodes { node.collect(under: map, outlines: &outlines, clips: &clips) }
    }
  }
}
