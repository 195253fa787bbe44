import WhorlComposition
import WhorlGeometry
import WhorlKeying

/// A node after tidying: groups that say nothing are gone, and nested transforms are one where that is exact.
final class LottieGroup {
  @exclusivity(unchecked) var name: String?
  @exclusivity(unchecked) var pose: LottiePose
  /// Composited once.
  let opacity: Track?
  let clip: (path: Int, rule: FillRule)?
  @exclusivity(unchecked) private(set) var shape: KeyedShape?
  /// Painted in order.
  @exclusivity(unchecked) private(set) var children: [LottieGroup]
  /// How it joins what is beneath. A shape's mode moves up to the outermost clip around it.
  @exclusivity(unchecked) private(set) var blend: Blend = .normal
  /// Whether a blur or a child needs what only a layer can say.
  @exclusivity(unchecked) private(set) var holdsLayers: Bool = false

  var needsLayer: Bool { holdsLayers || isIsolated || blend != .normal }
  /// Whether its content is drawn apart, then faded or clipped.
  var isIsolated: Bool { opacity != nil || clip != nil }

  static func groups(for nodes: [KeyedNode]) -> [LottieGroup] {
    var result: [LottieGroup] = []
    for node in nodes {
      let group: LottieGroup = LottieGroup(node)
      if group.name == nil && group.shape == nil && group.pose.isIdentity && !group.isIsolated {
        result += group.children
      } else if group.clip != nil {
        result += group.splitAtBlends()
      } else {
        result.append(group)
      }
    }
    return result
  }

  private init(_ node: KeyedNode) {
    (name, opacity, clip, shape) = (node.id, node.opacity, node.clip, node.shape)
    pose = LottiePose(position: node.position, rotation: node.rotation, scale: node.scale, anchor: node.anchor)
    children = LottieGroup.groups(for: node.children)
    blend = shape?.blend ?? .normal
    startEllipseAtThree()
    settle()
  }

  /// A copy of `whole` with only some children. It takes over the blend mode of the first, which then is the only one.
  private init(_ whole: LottieGroup, around part: [LottieGroup]) {
    (name, pose, opacity, clip, children) = (whole.name, whole.pose, whole.opacity, whole.clip, part)
    (blend, part[0].blend) = (part[0].blend, .normal)
    settle()
  }

  private func settle() {
    absorbOnlyChild()
    holdsLayers = shape.map { $0.blur != nil } ?? children.contains(where: \.needsLayer)
  }

  /// Nothing inside a clip blends with what is behind it, so each shape that blends gets a copy of the group to itself.
  /// A group that fades as one picture is meant to keep its shapes apart from the rest.
  private func splitAtBlends() -> [LottieGroup] {
    guard holdsLayers && opacity == nil && blend == .normal else { return [self] }
    let parts: [LottieGroup] = children.flatMap { $0.splitAtBlends() }
    guard parts.contains(where: { $0.blend != .normal }) else { return [self] }
    var (rest, copies): (ArraySlice<LottieGroup>, [LottieGroup]) = (parts[...], [])
    while !rest.isEmpty {
      let count: Int = max(rest.prefix { $0.blend == .normal }.count, 1)
      copies.append(LottieGroup(self, around: Array(rest.prefix(count))))
      rest = rest.dropFirst(count)
    }
    return copies
  }

  /// Lottie's ellipse starts at twelve o'clock, which shows only in a trim or in dashes.
  private func startEllipseAtThree() {
    guard let source: KeyedShape = shape, source.isTrimmed || source.dashes != nil,
      case .ellipse(let size) = source.outline
    else { return }
    let turned: KeyedShape = source.copy()
    func turnBack(_ paint: inout KeyedPaint?) {
      guard var gradient: KeyedPaint.Gradient = paint?.gradient else { return }
      (gradient.start, gradient.end) = (gradient.start.turnedBack, gradient.end.turnedBack)
      paint?.gradient = gradient
    }
    turned.outline = .ellipse(size: size.swapped)
    turnBack(&turned.fill)
    turnBack(&turned.stroke)
    shape = turned
    pose.turnQuarter()
  }

  /// Every id stays, since apps find a node by its name to recolour it.
  private func absorbOnlyChild() {
    guard children.count == 1, clip == nil, let child: LottieGroup = children.first, !child.isIsolated,
      name == nil || child.name == nil, let merged: LottiePose = pose.merged(with: child.pose)
    else { return }
    (name, pose, shape, children) = (name ?? child.name, merged, child.shape, child.children)
    if child.blend != .normal { blend = child.blend }
  }
}

extension KeyedShape {
  var isTrimmed: Bool { trimStart != nil || trimEnd != nil }
}
