import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// An `svg` node: an imported drawing that is fitted into the node's frame, and morphs when a step gives it another.
enum ArtworkFigure: Figure {
  static let properties: [Property] = [
    .file, .source, .size, .color, .trimStart, .trimEnd, .traceWidth, .fillOpacity, .font,
  ]

  /// A drawing is fitted into a frame at least this many pixels wide and high, so that its transform has an inverse.
  private static let smallestSide: Double = 1e-6

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let choices = node.choices(.file)
    let drawings = choices.compactMap(\.value.drawing)
    guard drawings.count == choices.count else {
      throw .error(
        "the file of \(node.name) is an image, not a drawing", at: node.place(of: .file),
        hint: #"give the node the type "image""#)
    }
    guard !drawings.isEmpty else {
      throw .error("\(node.name) needs 'file'", hint: "name an SVG file, or put its text in \"source\"")
    }

    let size = node.size
    let frame = fixedFrame(for: drawings, size: size)
    var layers = try drawings.map { drawing throws(Diagnostic) in
      try ArtworkPainter(drawing, of: node, in: context).picture(fittedInto: frame)
    }
    if layers.count > 1 {
      layers = try PictureMorph(pictures: layers, weights: choices.map(\.weight)).layers(for: node, in: context)
    }
    if size.isAnimated {
      let scale = size.scaleToFit(Vector(frame)) ?? 1
      layers = [Layer(children: layers, placement: Placement(scale: Vector(both: scale)))]
    }
    return DrawnFigure(layer: Layer(children: layers), size: size)
  }

  /// The pixels for each of the drawing's own, at all times.
  static func scale(of drawing: Drawing, in node: AnimatedNode) -> Signal {
    let frame = fixedFrame(for: node.choices(.file).compactMap(\.value.drawing), size: node.size)
    let shrinking = node.size.isAnimated ? node.size.scaleToFit(Vector(frame)) : nil
    return (shrinking ?? 1).scaled(by: drawing.scale(fitting: frame))
  }

  /// The frame that the drawings are fitted into. If the node's size changes, this is its largest, and the result is
  /// scaled down from there.
  private static func fixedFrame(for drawings: [Drawing], size: Vector) -> Point {
    let largest = Point(max(size.x.peak, smallestSide), max(size.y.peak, smallestSide))
    guard size.isAnimated && drawings.count == 1 else { return largest }

    // With no margins around a single drawing, the drawing itself fits the node's size at all times.
    return drawings[0].artwork.size * drawings[0].scale(fitting: largest)
  }
}

extension Drawing {
  /// The uniform scale at which the drawing just fits in a frame.
  func scale(fitting frame: Point) -> Double {
    min(frame.x / artwork.size.x, frame.y / artwork.size.y)
  }
}

extension Transform {
  /// The factor by which the transform changes lengths, on average over all directions.
  var meanScale: Double { abs(determinant).squareRoot() }
}
