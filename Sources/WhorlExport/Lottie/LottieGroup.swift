import WhorlComposition
import WhorlGeometry

/// A node after tidying: groups that say nothing are gone, and nested transforms are one where that is exact.
final class LottieGroup {
  var name: String?
  var pose: LottiePose
  /// Composited once.
  let opacity: Track?
  let clip: (path: Int, rule: FillRule)?
  private(set) var shape: KeyedShape?
  /// Painted in order.
  private(set) var children: [LottieGroup]
  /// Whether the shape or a child needs what only a layer can say.
  private(set) var holdsLayers: Bool = false

  var needsLayer: Bool { holdsLayers || isIsolated }
  /// Whether its content is drawn apart, then faded or clipped.
  var isIsolated: Bool { opacity != nil || clip != nil }

  static func groups(for nodes: [KeyedNode]) -> [LottieGroup] {
    var result: [LottieGroup] = []
    for node in nodes {
      let group: LottieGroup = LottieGroup(node)
      if group.name == nil && group.shape == nil && group.pose.isIdentity && !group.isIsolated {
        result += group.children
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
    startEllipseAtThree()
    absorbOnlyChild()
    holdsLayers = shape.map { $0.blur != nil || $0.blend != .normal } ?? children.contains(where: \.needsLayer)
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
  }
}

extension KeyedShape {
  var isTrimmed: Bool { trimStart != nil || trimEnd != nil }
}
