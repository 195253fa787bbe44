import WhorlComposition
import WhorlKeying

extension KeyedComposition {
  /// What the file must name in `requires`, in the order of their declaration.
  var features: [KeyframeFeature] {
    var used: Set<KeyframeFeature> = []
    for node in nodes { node.addFeatures(to: &used) }
    return KeyframeFeature.allCases.filter(used.contains)
  }
}

extension KeyedNode {
  fileprivate func addFeatures(to used: inout Set<KeyframeFeature>) {
    if placement.matrix != nil { used.insert(.matrix) }
    if opacity != nil && opacityRole == .composited { used.insert(.groupOpacity) }
    switch effect {
    case nil: break
    case .clip: used.insert(.clip)
    }

    switch content {
    case .group(let children):
      for child in children { child.addFeatures(to: &used) }
    case .shape(let shape):
      if shape.fill?.paint.gradient != nil || shape.stroke?.paint.gradient != nil { used.insert(.gradient) }
      if shape.blur != nil { used.insert(.blur) }
      if shape.blend != .normal { used.insert(.blend) }
      if shape.stroke?.dashes != nil { used.insert(.dash) }
    }
  }
}
