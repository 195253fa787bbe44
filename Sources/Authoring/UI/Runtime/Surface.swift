import WhorlRecording

/// What an element draws on: a layer, and where that lies on the canvas once all motion is over.
struct Surface {
  var layer: DrawnLayer
  /// From the layer's coordinates to the canvas's.
  var transform: CGAffineTransform = .identity
  /// The nearest matched frame around the layer.
  var matchedFrame: MatchedFrame?
  /// The origin of the layer's coordinates as seen from that frame, or else from the canvas. Only layout and offsets count.
  var origin: CGPoint = .zero
  /// The frames on the canvas of the named coordinate spaces around the layer.
  var namedSpaces: [AnyHashable: CGRect] = [:]
  var takesTaps: Bool = true
  /// The innermost view around the layer that takes taps, which any text drawn here is a label of.
  var tapTarget: TapTarget?
  /// The labels that views around the layer have given to what is inside them.
  var labels: [String] = []
  var preferences: Preferences?

  func add(_ content: RecordedLayer.Content) {
    _ = layer.child(showing: content)
  }

  /// Adds a layer, and lets `draw` fill it.
  func add(_ content: RecordedLayer.Content, _ draw: (Surface) -> Void) {
    var inner = self
    inner.layer = layer.child(showing: content)
    inner.layer.redraw { draw(inner) }
  }

  /// The surface with its coordinates starting at `point`.
  func moved(to point: CGPoint) -> Surface {
    var moved = self
    moved.transform = transform.translatedBy(x: point.x, y: point.y)
    moved.origin = origin.moved(by: point)
    return moved
  }

  var ignoringTaps: Surface {
    var surface = self
    surface.takesTaps = false
    return surface
  }
}
