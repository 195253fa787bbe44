import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// Something done to a node's content as one picture, in the node's own space.
package enum ArtworkEffect: Sendable {
  /// A Gaussian's σ.
  case blur(Double)
  /// A copy of the content in one colour, blurred and shifted, beneath the content.
  indirect case shadow(color: ArtworkColor, blur: Double, offset: Point)
  /// A picture that says how much of the content shows. It holds no id.
  indirect case mask(ArtworkNode, channel: Mask.Channel)
  /// A blur or a shadow that an animated file changes.
  indirect case moving(Effect)

  /// How far beyond the content the effect may paint.
  var reach: Double {
    switch self {
    case .blur(let deviation): Effect.blurReach * deviation
    case .shadow(_, let deviation, let offset): Effect.blurReach * deviation + offset.length
    case .moving(.blur(let deviation)): Effect.blurReach * deviation.peak
    case .moving(.shadow(let shadow)): Effect.blurReach * shadow.blur.peak + shadow.offset.x.peak + shadow.offset.y.peak
    case .mask, .moving: 0
    }
  }

  var mask: ArtworkNode? {
    if case .mask(let content, _) = self { content } else { nil }
  }
}
