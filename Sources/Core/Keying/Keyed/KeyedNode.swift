import WhorlComposition
import WhorlGeometry

/// A layer as keys. It is immutable, and a class so that a shared node can be told by its identity.
package final class KeyedNode: Sendable {
  package enum Content: Sendable {
    case group([KeyedNode])
    indirect case shape(KeyedShape)
    case image(KeyedImage)
  }

  package let id: String?
  /// Whether the node may be the child of several others.
  package let isShared: Bool
  package let placement: KeyedPlacement
  package let opacity: Track?
  package let opacityRole: OpacityRole
  /// Only a group has an effect.
  package let effect: KeyedEffect?
  /// The one appearance that shows this node, if the other does not.
  package let appearance: Appearance?
  /// What replaces the placement for viewers who ask for less motion.
  package let reducedMotionPose: Transform?
  package let content: Content

  init(
    id: String?, isShared: Bool, placement: KeyedPlacement, opacity: Track?, opacityRole: OpacityRole,
    effect: KeyedEffect?, appearance: Appearance?, reducedMotionPose: Transform?, content: Content
  ) {
    self.id = id
    self.isShared = isShared
    self.placement = placement
    self.opacity = opacity
    self.opacityRole = opacityRole
    self.effect = effect
    self.appearance = appearance
    self.reducedMotionPose = reducedMotionPose
    self.content = content
  }

  package var children: [KeyedNode] {
    guard case .group(let children) = content else { return [] }
    return children
  }

  package var shape: KeyedShape? {
    guard case .shape(let shape) = content else { return nil }
    return shape
  }

  /// The picture that masks the node, if one does.
  package var mask: KeyedNode? {
    guard case .mask(let mask) = effect else { return nil }
    return mask.content
  }

  package func replacing(placement: KeyedPlacement, content: Content) -> KeyedNode {
    replacing(placement: placement, content: content, effect: effect)
  }

  package func replacing(placement: KeyedPlacement, content: Content, effect: KeyedEffect?) -> KeyedNode {
    KeyedNode(
      id: id, isShared: isShared, placement: placement, opacity: opacity, opacityRole: opacityRole, effect: effect,
      appearance: appearance, reducedMotionPose: reducedMotionPose, content: content)
  }
}

/// translate(`position`) · rotate(`rotation`) · scale(`scale`) · translate(−`anchor`) · `matrix`, where nil does nothing.
package struct KeyedPlacement: Sendable {
  package var position: Track?
  package var rotation: Track?
  package var scale: Track?
  package var anchor: Track?
  /// Six constant numbers.
  package var matrix: Track?

  package static var identity: KeyedPlacement { KeyedPlacement() }

  package var isIdentity: Bool { position == nil && onlyMoves }

  /// Whether it has nothing but, at most, a position.
  package var onlyMoves: Bool { rotation == nil && scale == nil && anchor == nil && matrix == nil }

  package var isAnimated: Bool {
    position?.isAnimated == true || rotation?.isAnimated == true || scale?.isAnimated == true
      || anchor?.isAnimated == true
  }
}

package struct KeyedImage: Sendable {
  /// An index into the composition's images.
  package let index: Int
  /// What the layers around the image have multiplied down, in a format that does not leave that on them.
  package let opacity: Track?
}
