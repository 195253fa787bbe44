import WhorlGeometry

extension ArtworkNode {
  /// The node, or none, without what paints nothing, clips that cut nothing, and groups that change nothing.
  func tidied() -> [ArtworkNode] {
    guard case .group(let nodes) = content else { return tidied(holding: content) }
    return tidied(holding: .group(nodes.flatMap { $0.tidied().flatMap(\.ungrouped) }))
  }

  private func tidied(holding content: Content) -> [ArtworkNode] {
    switch content {
    case .shape(let shape): if shape.fill == nil && shape.stroke == nil { return [] }
    case .group(let nodes): if nodes.isEmpty { return [] }
    }
    guard clip?.path.isEmpty != true else { return [] }
    let cutting: ArtworkClip? = clip?.spares(content) == true ? nil : clip
    return [ArtworkNode(id: id, transform: transform, opacity: opacity, clip: cutting, content: content)]
  }

  private var ungrouped: [ArtworkNode] {
    guard id == nil && transform == .identity && opacity == 1 && clip == nil, case .group(let nodes) = content else {
      return [self]
    }
    return nodes
  }
}

extension ArtworkClip {
  /// Editors round coordinates, so shapes drawn up to an edge stick out by about this share of their frame.
  private static let slack: Double = 3e-4

  /// Whether this is an upright rectangle around all of the content.
  fileprivate func spares(_ content: ArtworkNode.Content) -> Bool {
    guard path.contours.count == 1 && path.contours[0].points.count <= 16 else { return false }
    let box: Rect = path.bounds
    let edges: [Cubic] = Contour(points: path.contours[0].points, isClosed: true).segments.filter { $0.start != $0.end }
    let isUpright: Bool = edges.allSatisfy { $0.isLine && ($0.start.x == $0.end.x || $0.start.y == $0.end.y) }
    guard edges.count == 4 && isUpright && Set(edges.map(\.start)) == Set(box.corners) else { return false }
    let margin: Double = min(box.size.x, box.size.y) * Self.slack
    return ArtworkNode(content: content).stays(in: box.outset(by: Point(margin, margin)), under: .identity)
  }
}
