import WhorlComposition
import WhorlSupport

/// A type of node that draws something of its own, such as a circle or a ring. `NodeKind.role` lists them all.
///
/// A figure only draws. Layout places the result, and applies the properties that every node has.
protocol Figure: SendableMetatype {
  /// The properties that the figure has besides `NodeKind.commonProperties`.
  static var properties: [Property] { get }

  /// A default that replaces the property's usual one for this figure.
  static func defaultValue(of property: Property) -> Value?

  /// An error without a place gets the node's.
  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure
}

extension Figure {
  static func defaultValue(of property: Property) -> Value? { nil }
}

/// What a figure may use besides its own node.
struct FigureContext {
  /// The size of the parent's frame, if a node without a size of its own may fill that.
  let availableSize: Vector?
  let parts: AnimatedParts
  /// Motion of the figure's own that starts before this time can be seen.
  let horizon: Double
  /// Layout charges one shape for each figure. A figure that can draw any number of shapes charges for them itself.
  let limits: SceneLimits
  let warnings: WarningLog
  let missingCharacters: MissingCharacters
}

/// What a figure draws, before it is placed.
struct DrawnFigure {
  /// The layer must have no placement or opacity of its own, since it gets the node's.
  let layer: Layer
  /// The size of the node's frame, which leaves out strokes.
  let size: Vector
  /// The centre of the node's frame in the layer's coordinates.
  var center: Vector = .zero
}
