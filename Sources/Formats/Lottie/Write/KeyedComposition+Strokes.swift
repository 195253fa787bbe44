import WhorlComposition
import WhorlKeying

extension KeyedComposition {
  /// Calls `body` with each stroked shape that ever has a size, its node, and the most pixels that its unit covers.
  func forEachStroke(_ body: (KeyedNode, KeyedShape, _ magnification: Double) -> Void) {
    func visit(_ node: KeyedNode, outer: Double) {
      var magnification: Double = outer
      if let scale: Track = node.scale {
        magnification *= (scale.keys?.values ?? scale.still).reduce(0) { max($0, abs($1)) }
      }
      if let shape: KeyedShape = node.shape, shape.stroke != nil, magnification > 1e-9 {
        body(node, shape, magnification)
      }
      for child in node.children { visit(child, outer: magnification) }
    }
    for node in nodes { visit(node, outer: 1) }
  }
}
