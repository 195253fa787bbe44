import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// A layer in a form that one format can say. Its motion is still exact, and ends with the composition.
///
/// It is immutable, and a class so that the walks over a tree of them copy nothing.
final class LoweredLayer {
  enum Content {
    case group([LoweredLayer])
    indirect case shape(LoweredShape)
    /// The opacity is what the layers around the image have multiplied down.
    case image(Bitmap, opacity: Signal)
    case instance(SharedLoweredLayer)
  }

  let content: Content
  let id: String?
  let placement: Placement
  let opacity: Signal
  let opacityRole: OpacityRole
  /// Only on a group or an instance. Further effects have groups of their own.
  let effect: LoweredEffect?
  /// The one appearance that shows this layer, if the other does not.
  let appearance: Appearance?
  /// What replaces the placement for viewers who ask for less motion.
  let reducedMotionPose: Transform?

  init(
    _ content: Content, id: String? = nil, placement: Placement = .identity, opacity: Signal = 1,
    opacityRole: OpacityRole = .multiplied, effect: LoweredEffect? = nil, appearance: Appearance? = nil,
    reducedMotionPose: Transform? = nil
  ) {
    self.content = content
    self.id = id
    self.placement = placement
    self.opacity = opacity
    self.opacityRole = opacityRole
    self.effect = effect
    self.appearance = appearance
    self.reducedMotionPose = reducedMotionPose
  }

  convenience init(_ shape: Shape) {
    self.init(.shape(LoweredShape(shape)))
  }

  /// A group that is drawn whole and then faded.
  convenience init(_ children: [LoweredLayer], fadedBy opacity: Signal) {
    self.init(.group(children), opacity: opacity, opacityRole: .composited)
  }

  convenience init(_ children: [LoweredLayer], effect: LoweredEffect) {
    self.init(.group(children), effect: effect)
  }
}

/// An `Effect` whose mask has been lowered too, or a layer's blend mode.
indirect enum LoweredEffect {
  case clip(Clip)
  case mask(LoweredLayer, Mask.Mode)
  case blur(Signal)
  case shadow(Shadow)
  /// A layer that has this effect has no opacity.
  case blend(Blend)
}

/// A shape, and what the passes have added to it.
struct LoweredShape {
  var shape: Shape
  /// The outline's length, if a pass has measured it.
  var length: Signal?
  /// What draws the trim, in a format that has no trims.
  var trimDashes: Dashes?

  init(_ shape: Shape, length: Signal? = nil) {
    self.shape = shape
    self.length = length
  }
}

/// A lowered layer that several instances show. It is measured once for all of them.
final class SharedLoweredLayer {
  let layer: LoweredLayer
  let sensitivity: Sensitivity

  init(_ layer: LoweredLayer) {
    self.layer = layer
    sensitivity = Sensitivity(of: layer)
  }
}
