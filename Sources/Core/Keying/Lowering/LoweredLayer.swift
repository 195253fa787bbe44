import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// A layer in a form that one format can say. Its motion is still exact, and ends with the composition.
struct LoweredLayer {
  enum Content {
    case group([LoweredLayer])
    indirect case shape(LoweredShape)
    case instance(SharedLoweredLayer)
  }

  var content: Content
  var id: String?
  var placement: Placement = .identity
  var opacity: Signal = 1
  var opacityRole: OpacityRole = .multiplied
  /// Never on a shape. Further effects have groups of their own.
  var effect: Effect?
  /// The one appearance that shows this layer, if the other does not.
  var appearance: Appearance?
  /// What replaces the placement for viewers who ask for less motion.
  var reducedMotionPose: Transform?

  init(_ content: Content) {
    self.content = content
  }

  init(_ shape: Shape) {
    self.init(.shape(LoweredShape(shape)))
  }

  /// A group that is drawn whole and then faded.
  init(_ children: [LoweredLayer], fadedBy opacity: Signal) {
    self.init(.group(children))
    self.opacity = opacity
    opacityRole = .composited
  }
}

/// A shape, and what the passes have added to it.
struct LoweredShape {
  /// A dash pattern that may move. The model's own dashes are constant.
  struct Dashes {
    /// Dash and gap in turn.
    var lengths: [Signal]
    var offset: Signal
  }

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
