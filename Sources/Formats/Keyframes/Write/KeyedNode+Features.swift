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
    case .mask: used.insert(.mask)
    case .blur: used.insert(.groupBlur)
    case .shadow: used.insert(.shadow)
    case .blend: used.insert(.groupBlend)
    }
    mask?.addFeatures(to: &used)

    switch content {
    case .group(let children):
      for child in children { child.addFeatures(to: &used) }
    case .shape(let shape):
      shape.addFeatures(to: &used)
    case .image:
      used.insert(.image)
    }
  }
}

extension KeyedShape {
  fileprivate func addFeatures(to used: inout Set<KeyframeFeature>) {
    for case let gradient? in [fill?.paint.gradient, stroke?.paint.gradient] {
      used.insert(.gradient)
      if gradient.type == .angular { used.insert(.angularGradient) }
      if gradient.highlight != nil { used.insert(.highlight) }
    }
    if blur != nil { used.insert(.blur) }
    if blend != .normal { used.insert(.blend) }
    if blend.needsBlendModes { used.insert(.blendModes) }

    guard let stroke else { return }
    if stroke.trimOffset != nil { used.insert(.trimOffset) }
    if stroke.dashes != nil { used.insert(.dash) }
    if stroke.dashes?.isAnimated == true || stroke.dashOffset?.isAnimated == true { used.insert(.animatedDash) }
  }
}

extension KeyedGradient {
  var type: GradientType {
    switch kind {
    case .linear: .linear
    case .radial: .radial
    case .angular: .angular
    }
  }
}
