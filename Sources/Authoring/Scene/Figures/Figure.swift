import WhorlComposition
import WhorlSupport

/// What a node draws, before it is placed.
struct Figure {
  /// Without a transform or an opacity of its own: it gets the node's.
  var layer: Layer
  /// Of its frame, which leaves out strokes.
  var size: Vector
  /// Its frame's centre in the layer's coordinates.
  var center: Vector = .zero
}

extension Stage {
  /// Nil for nodes that draw only other nodes.
  func figure(for actor: Actor) throws(Diagnostic) -> Figure? {
    try count(marks: 1, for: actor)
    return switch actor.node.kind {
    case .circle, .ellipse, .rect, .path: try shape(actor)
    case .text: try text(actor)
    case .ring: try ring(actor)
    case .flower: try flower(actor)
    case .svg: try artwork(actor)
    case .group, .hero: nil
    }
  }
}
