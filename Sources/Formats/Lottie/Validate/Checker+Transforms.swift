import WhorlSupport

/// What a transform does that matters to the things under it.
struct Pose {
  var isRotated: Bool = false
  /// The scale, if it is at some time wider than high or higher than wide.
  var unevenScale: Node?
  /// The opacity, if it is at some time neither 0 nor full.
  var partialOpacity: Node?
}

extension Checker {
  mutating func transform(_ node: Node, ofLayer: Bool) -> Pose {
    optionalProperty("a", .point, in: node)
    if let position: Node = node["p"] {
      if position["x"]?.kind == .object || position["s"]?.bool == true {
        split(position, ofLayer: ofLayer)
      } else {
        property(position, .point)
      }
    }
    optionalProperty("sk", .skew, in: node)
    optionalProperty("sa", .skew, in: node)
    let scale: Extent = optionalProperty("s", .point, in: node)
    let rotation: Extent = optionalProperty("r", .angle, in: node)
    let opacity: Extent =
      ofLayer
      ? optionalProperty("o", .opacity, in: node) : requiredProperty("o", .opacity, in: node, else: "lottie-web throws")
    return Pose(
      isRotated: rotation.lowest < 0 || rotation.highest > 0, unevenScale: scale.isUneven ? node["s"] : nil,
      partialOpacity: opacity.isPartial ? node["o"] : nil)
  }

  mutating func sharedOpacity(_ pose: Pose, paints: Int) {
    guard paints > 1, let opacity: Node = pose.partialOpacity else { return }
    findings.warning(
      opacity,
      "where shapes under this opacity overlap, lottie-web's SVG renderer fades them as one and its canvas "
        + "renderer one by one, and rlottie and ThorVG do either", fix: "put the opacity on each fill and stroke")
  }

  private mutating func split(_ position: Node, ofLayer: Bool) {
    requiredProperty("x", .other, in: position)
    requiredProperty("y", .other, in: position)
    guard ofLayer else {
      return findings.error(
        position, "a group's position is split into x and y, so lottie-web throws",
        fix: "split it on a layer, or nest two groups")
    }
    guard
      position["s"]?.bool != true || position.prefix(while: { $0.kind != .bool }).contains(where: { $0["k"] != nil })
    else { return }
    findings.error(
      position, "'s' does not come before 'x' and 'y', so rlottie uses the position 0, 0",
      fix: #"write "s": true first, and do not sort keys"#)
  }
}
