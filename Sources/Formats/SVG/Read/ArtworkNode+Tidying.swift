import WhorlGeometry

extension ArtworkNode {
  /// Editors round coordinates, so shapes drawn up to an edge stick out of their frame by about this much.
  private static let frameTolerance: ClipTolerance = .ofShorterSide(3e-4)

  /// The node without what paints nothing, clips that cut nothing, and groups that change nothing.
  ///
  /// The result holds at most one node. A node is large in a debug build's stack frame, so the recursion passes arrays.
  func tidied() -> [ArtworkNode] {
    guard case .group(let nodes) = content else { return tidied(holding: content) }
    return tidied(holding: .group(nodes.flatMap { $0.tidied().flatMap(\.ungrouped) }))
  }

  private func tidied(holding content: Content) -> [ArtworkNode] {
    guard !content.isBlank && clip?.path.isEmpty != true else { return [] }

    var node = self
    node.content = content
    if let uncut = clip?.path.uncutArea(tolerance: Self.frameTolerance),
      ArtworkNode(effects: effects, content: content).stays(in: uncut, under: .identity)
    {
      node.clip = nil
    }
    if blend == .normal && !node.children.contains(where: \.blendsWithBackdrop) { node.blend = nil }
    return [node]
  }

  private var blendsWithBackdrop: Bool {
    blend.map { $0 != .normal } ?? children.contains(where: \.blendsWithBackdrop)
  }

  /// The children of a group that changes nothing, or else the node itself.
  private var ungrouped: [ArtworkNode] {
    let isPaintedAsItIs = opacity == 1 && clip == nil && effects.isEmpty && blend == nil && motion == nil
    let changesNothing = id == nil && transform == .identity && markerProgress == nil && isPaintedAsItIs
    guard changesNothing, case .group(let nodes) = content else { return [self] }
    return nodes
  }
}

extension ArtworkNode.Content {
  fileprivate var isBlank: Bool {
    switch self {
    case .shape(let shape): shape.fill == nil && shape.stroke == nil
    case .image: false
    case .group(let nodes): nodes.isEmpty
    }
  }
}
