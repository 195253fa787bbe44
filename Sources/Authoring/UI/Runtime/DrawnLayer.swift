import WhorlRecording

/// A layer of the recording while passes are still drawing into it.
///
/// A recording's layers keep one order for ever. So a child that must now be drawn in front of a later one is added again
/// there, with the same tracks, and its first place is switched off.
final class DrawnLayer {
  private var layer: RecordedLayer
  private var children: [DrawnLayer] = []
  /// Where the search for the next child of this pass starts.
  private var cursor: Int = 0
  private var isWanted: Bool = false
  private var hasBeenDrawn: Bool = false

  init(_ content: RecordedLayer.Content) {
    layer = RecordedLayer(content)
  }

  private var isShown: Bool { !layer.switches.count.isMultiple(of: 2) }

  /// The next child of this pass, from back to front.
  func child(showing content: RecordedLayer.Content) -> DrawnLayer {
    let known = children[cursor...].firstIndex { $0.layer.content == content }
    if known == nil {
      Stage.current.journal.chargeLayer()
      children.insert(DrawnLayer(content), at: cursor)
    }
    let child = children[known ?? cursor]
    cursor = (known ?? cursor) + 1
    child.isWanted = true
    return child
  }

  /// Lets `draw` ask for the children of this pass, and switches the others off.
  func redraw(_ draw: () -> Void) {
    cursor = 0
    draw()

    // The first children need no switch of their own, since they appear with this layer.
    let time = hasBeenDrawn ? Stage.current.now : 0
    hasBeenDrawn = true
    for child in children {
      if child.isWanted != child.isShown { child.layer.switches.append(time) }
      child.isWanted = false
    }
  }

  /// Appends the layer and all inside it, and returns its index.
  @discardableResult
  func append(to layers: inout [RecordedLayer]) -> Int {
    let index = layers.count
    layers.append(layer)
    if index == 0 { layers[index].switches = [0] }
    layers[index].children = children.map { $0.append(to: &layers) }
    return index
  }
}
