import WhorlComposition
import WhorlKeying

/// A node after tidying: groups that say nothing are gone, and nested placements are one where that is exact.
struct LottieGroup {
  enum Content {
    /// Painted in order.
    case groups([LottieGroup])
    indirect case shape(KeyedShape)
    case image(KeyedImage)
  }

  private(set) var name: String?
  private(set) var placement: KeyedPlacement
  /// Applied to the content as one picture.
  let opacity: Track?
  let effect: KeyedEffect?
  private(set) var content: Content
  /// How the group joins what is beneath it. A shape's mode moves up to the outermost clip around it.
  private(set) var blend: Blend = .normal
  /// Whether a blur, an image or a child needs what only a layer can say.
  private(set) var holdsLayers: Bool = false

  var needsLayer: Bool { holdsLayers || isIsolated || blend != .normal }
  /// Whether the content is drawn apart, and then faded or given an effect.
  var isIsolated: Bool { opacity != nil || effect != nil }

  static func groups(for nodes: [KeyedNode]) -> [LottieGroup] {
    var groups: [LottieGroup] = []
    for node in nodes {
      let group = LottieGroup(node)
      if case .groups(let children) = group.content, group.name == nil, group.placement.isIdentity, !group.isIsolated {
        groups += children
      } else if case .clip = group.effect {
        groups += group.splitAtBlends()
      } else {
        groups.append(group)
      }
    }
    return groups
  }

  private init(_ node: KeyedNode) {
    name = node.id
    placement = node.placement
    opacity = node.opacity
    effect = node.effect
    if case .blend(let mode) = effect { blend = mode }

    switch node.content {
    case .group(let children):
      content = .groups(LottieGroup.groups(for: children))
    case .shape(let shape):
      content = .shape(shape)
      blend = shape.blend
      startEllipseAtThree(shape)
    case .image(let image):
      content = .image(image)
    }
    tidy()
  }

  private mutating func tidy() {
    absorbOnlyChild()
    switch content {
    case .shape(let shape): holdsLayers = shape.blur != nil
    case .image: holdsLayers = true
    case .groups(let children): holdsLayers = children.contains(where: \.needsLayer)
    }
  }

  /// Every id stays, since apps find a node by its name to recolour it.
  private mutating func absorbOnlyChild() {
    guard effect == nil, case .groups(let children) = content, children.count == 1 else { return }
    let child = children[0]
    guard !child.isIsolated, name == nil || child.name == nil, let merged = placement.merged(with: child.placement)
    else { return }

    name = name ?? child.name
    placement = merged
    content = child.content
    if child.blend != .normal { blend = child.blend }
  }

  /// Lottie's ellipse starts at twelve o'clock and Whorl's at three, which shows only in a trim or in dashes.
  private mutating func startEllipseAtThree(_ shape: KeyedShape) {
    guard case .ellipse(let size) = shape.outline, let stroke = shape.stroke, stroke.isTrimmed || stroke.dashes != nil
    else { return }

    var turned = shape.mapGradientEnds(\.turnedBack)
    turned.outline = .ellipse(size: size.swapped)
    content = .shape(turned)
    placement = placement.turnedAQuarter
  }

  /// Nothing inside a clip blends with what is behind it, so each shape that blends gets a copy of the group to itself.
  /// A group that is one picture is meant to keep its shapes apart from the rest.
  private func splitAtBlends() -> [LottieGroup] {
    guard holdsLayers, opacity == nil, effect?.isolates != true, blend == .normal, case .groups(let children) = content
    else { return [self] }
    var rest = children.flatMap { $0.splitAtBlends() }[...]
    guard rest.contains(where: { $0.blend != .normal }) else { return [self] }

    var copies: [LottieGroup] = []
    while !rest.isEmpty {
      let count = max(rest.prefix { $0.blend == .normal }.count, 1)
      copies.append(copy(around: Array(rest.prefix(count))))
      rest = rest.dropFirst(count)
    }
    return copies
  }

  /// A copy with only these children. If the first blends, it is the only one, and the copy takes over its mode.
  private func copy(around children: [LottieGroup]) -> LottieGroup {
    var children = children
    var copy = self
    copy.blend = children[0].blend
    children[0].blend = .normal
    copy.content = .groups(children)
    copy.tidy()
    return copy
  }
}
