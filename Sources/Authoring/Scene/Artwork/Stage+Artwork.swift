import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Stage {
  /// The node's drawing, or all those that it morphs among, fitted into its frame.
  func artwork(_ actor: Actor) throws(Diagnostic) -> Figure {
    let choices: [(value: Value, weight: Signal)] = actor.choices(.file)
    let drawings: [Drawing] = choices.compactMap(\.value.drawing)
    guard let natural: Point = drawings.first?.artwork.size else {
      throw .error("\(actor.node.name) needs 'file'", hint: "name an SVG file, or put its text in \"source\"")
    }
    let size: Vector = actor.vector(.size).map { $0.clamped(to: 0) }
    // A frame that changes scales what was fitted into the largest one.
    var frame: Point = Point(max(size.x.peak, 1e-6), max(size.y.peak, 1e-6))
    if size.isAnimated && drawings.count == 1 { frame = natural * min(frame.x / natural.x, frame.y / natural.y) }
    var pictures: [Layer] = []
    for drawing in drawings {
      pictures.append(try ArtworkPainter(drawing, of: actor, on: self).picture(in: frame))
    }
    if pictures.count > 1 { pictures = try morph(pictures, weights: choices.map(\.weight), for: actor) }
    if size.isAnimated {
      pictures = [Layer(children: pictures)]
      pictures[0].scale = Vector(both: size.scaleToFit(Vector(frame)) ?? 1)
    }
    return Figure(layer: Layer(children: pictures), size: size)
  }
}
