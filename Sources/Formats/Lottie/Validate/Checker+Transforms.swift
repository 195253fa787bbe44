import WhorlSupport

// The rules for the transforms of layers and groups.
extension Checker {
  enum TransformOwner { case layer, group }

  /// What a transform does that matters to the things under it.
  struct TransformSummary {
    var isRotated: Bool = false
    /// Whether it has `rx`, `ry` or `rz`, the rotations of a 3D layer.
    var hasAxisRotations: Bool = false
    /// The scale, if it is at some time wider than high or higher than wide.
    var unevenScale: JSONView?
    /// The opacity, if it is at some time neither 0 nor full.
    var partialOpacity: JSONView?
  }

  mutating func checkTransform(_ transform: JSONView, of owner: TransformOwner) -> TransformSummary {
    optionalProperty("a", .point, in: transform)
    if let position = transform["p"] { checkPosition(position, of: owner) }
    optionalProperty("sk", .skew, in: transform)
    optionalProperty("sa", .skew, in: transform)
    let scale = optionalProperty("s", .point, in: transform)
    let rotation = optionalProperty("r", .angle, in: transform)
    let opacity =
      switch owner {
      case .layer: optionalProperty("o", .opacity, in: transform)
      case .group: requiredProperty("o", .opacity, in: transform, else: "lottie-web throws", for: .lottieWeb)
      }

    let hasRotationAboutX = transform.has("rx")
    if hasRotationAboutX { requireOtherAxes(in: transform) }

    return TransformSummary(
      isRotated: rotation.lowest < 0 || rotation.highest > 0,
      hasAxisRotations: hasRotationAboutX || (owner == .layer && (transform.has("ry") || transform.has("rz"))),
      unevenScale: scale.isUneven ? transform["s"] : nil,
      partialOpacity: opacity.isPartial ? transform["o"] : nil)
  }

  /// lottie-web takes a transform with `rx` for 3D, and then reads the other rotations and the orientation.
  private mutating func requireOtherAxes(in transform: JSONView) {
    guard !(transform.has("ry") && transform.has("rz") && transform.has("or")) else { return }
    findings.error(
      transform, "the transform has 'rx' but not all of 'ry', 'rz' and 'or', so lottie-web throws", for: .lottieWeb,
      fix: "write all four in a 3D layer, and only 'r' elsewhere")
  }

  /// Checks the opacity of a transform that has more than one fill or stroke under it.
  mutating func checkOpacityOverSeveralPaints(_ transform: TransformSummary) {
    guard let opacity = transform.partialOpacity else { return }
    findings.warning(
      opacity,
      "where shapes under this opacity overlap, lottie-web's SVG renderer fades them as one and its canvas "
        + "renderer one by one, and rlottie and ThorVG do either", for: [.lottieWeb, .rlottie, .thorVG],
      fix: "put the opacity on each fill and stroke")
  }

  /// A position is one property, or is split into the properties `x` and `y` and marked with `"s": true`.
  private mutating func checkPosition(_ position: JSONView, of owner: TransformOwner) {
    let isMarkedAsSplit = position["s"]?.bool == true
    guard isMarkedAsSplit || position["x"]?.kind == .object else {
      checkProperty(position, .point)
      return
    }

    requiredProperty("x", .other, in: position)
    requiredProperty("y", .other, in: position)
    let membersBeforeMark = position.children.prefix { $0.kind != .bool }
    if owner == .group {
      findings.error(
        position, "a group's position is split into x and y, so lottie-web throws", for: .lottieWeb,
        fix: "split it on a layer, or nest two groups")
    } else if !isMarkedAsSplit || membersBeforeMark.contains(where: { $0.has("k") }) {
      findings.error(
        position, "'s' does not come before 'x' and 'y', so rlottie uses the position 0, 0", for: .rlottie,
        fix: #"write "s": true first, and do not sort keys"#)
    }
  }
}
