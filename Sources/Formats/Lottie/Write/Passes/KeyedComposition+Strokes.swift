import WhorlKeying

/// A node whose shape has a stroke.
struct StrokedNode {
  let node: KeyedNode
  let shape: KeyedShape
  let stroke: KeyedStroke
  /// The most pixels that one unit of the shape ever covers.
  let magnification: Double
}

extension KeyedComposition {
  /// The stroked shapes that ever have a size, in paint order.
  var strokedNodes: [StrokedNode] {
    var found: [StrokedNode] = []
    _ = nodes.replacingStrokes(magnification: 1) { stroked in
      found.append(stroked)
      return nil
    }
    return found
  }

  /// Replaces each stroked node for which `replacement` returns another. It may add to the paths that it is given.
  mutating func replaceStrokes(by replacement: (StrokedNode, _ paths: inout [RoundedPath]) -> KeyedNode?) {
    var newPaths = paths
    nodes = nodes.replacingStrokes(magnification: 1) { replacement($0, &newPaths) } ?? nodes
    paths = newPaths
  }
}

extension [KeyedNode] {
  /// Nil if no node is replaced.
  fileprivate func replacingStrokes(magnification: Double, by replacement: (StrokedNode) -> KeyedNode?) -> [KeyedNode]?
  {
    var replaced: [KeyedNode]?
    for (index, node) in enumerated() {
      guard let new = node.replacingStrokes(magnification: magnification, by: replacement) else { continue }
      replaced = replaced ?? self
      replaced?[index] = new
    }
    return replaced
  }
}

extension KeyedNode {
  /// A shape that is never magnified more than this has no size at all.
  private static let leastMagnification: Double = 1e-9

  /// Nil if nothing in the node is replaced.
  fileprivate func replacingStrokes(magnification outer: Double, by replacement: (StrokedNode) -> KeyedNode?)
    -> KeyedNode?
  {
    let largestScale = placement.scale?.numbers.reduce(0) { max($0, abs($1)) } ?? 1
    let magnification = outer * largestScale

    let node = replacingStrokesInContent(magnification: magnification, by: replacement)
    guard case .mask(var mask) = effect,
      let newMask = mask.content.replacingStrokes(magnification: magnification, by: replacement)
    else { return node }
    mask.content = newMask
    return replacing(placement: placement, content: node?.content ?? content, effect: .mask(mask))
  }

  private func replacingStrokesInContent(magnification: Double, by replacement: (StrokedNode) -> KeyedNode?)
    -> KeyedNode?
  {
    switch content {
    case .image:
      return nil
    case .group(let children):
      let replaced = children.replacingStrokes(magnification: magnification, by: replacement)
      return replaced.map { replacing(placement: placement, content: .group($0)) }
    case .shape(let shape):
      guard let stroke = shape.stroke, magnification > KeyedNode.leastMagnification else { return nil }
      return replacement(StrokedNode(node: self, shape: shape, stroke: stroke, magnification: magnification))
    }
  }
}
