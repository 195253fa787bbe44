import WhorlComposition
import WhorlKeying

/// What a keyframe file must name in `requires`.
struct KeyframesFeatures {
  private var used: Set<String> = []

  init(of nodes: [KeyedNode]) { for node in nodes { visit(node) } }

  var names: [String] { used.sorted() }

  private mutating func visit(_ node: KeyedNode) {
    if node.matrix != nil { used.insert("matrix") }
    if node.clip != nil { used.insert("clip") }
    if node.opacity != nil && node.opacityRole == .composited { used.insert("groupOpacity") }
    if let shape: KeyedShape = node.shape {
      if shape.fill?.gradient != nil || shape.stroke?.gradient != nil { used.insert("gradient") }
      if shape.blur != nil { used.insert("blur") }
      if shape.blend != .normal { used.insert("blend") }
      if shape.dashes != nil { used.insert("dash") }
    }
    for child in node.children { visit(child) }
  }
}
