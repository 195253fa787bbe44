import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A shape from SVG path data, which morphs when a step gives it other data.
///
/// Without a size, the paths stay as they are written, and the frame is the bounds of the first. With a size, each
/// path is fitted into that frame.
enum PathFigure: Figure {
  static let properties: [Property] = ShapePainter.properties + [.d, .fillRule]

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let choices = node.choices(.d)
    let paths = choices.compactMap(\.value.path)
    let weights = choices.map(\.weight)
    guard let first = paths.first else {
      throw .error("\(node.name) needs 'd'", hint: "add SVG path data, such as \"d\": \"M0 0 L40 20\"")
    }

    let painter = ShapePainter(node: node, context: context)
    guard node.has(.size) else {
      let bounds = first.bounds
      let outline = Outline.morph(paths, weights: weights) { matched($0, for: painter) }
      return try painter.draw(outline, size: Vector(bounds.size), center: Vector(bounds.center))
    }
    let size = node.size
    return try painter.draw(outline(fitting: paths, weights: weights, into: size, for: painter), size: size)
  }

  private static func outline(
    fitting paths: [Path], weights: [Signal], into size: Vector, for painter: ShapePainter
  ) -> Outline {
    var fitted: [Path] = []
    var scaledWeights: [Signal] = []
    for (path, weight) in zip(paths, weights) {
      // A constant scale goes into the path's points, and one that changes goes into the path's weight.
      let bounds = path.bounds
      let scale = size.scaleToFit(Vector(bounds.size)) ?? 1
      fitted.append(path.mapPoints { ($0 - bounds.center) * (scale.constant ?? 1) })
      scaledWeights.append(scale.isAnimated ? weight * scale : weight)
    }
    return .morph(fitted, weights: scaledWeights, addsUpToOne: !size.isAnimated) { matched($0, for: painter) }
  }

  /// The paths with the same contours and numbers of points, so that they can be blended.
  private static func matched(_ paths: [Path], for painter: ShapePainter) -> [Path] {
    guard paths.count > 1 else { return paths }
    return Path.matched(
      paths, cap: painter.isStroked ? painter.style.cap : .butt, fillRule: painter.isFilled ? painter.fillRule : nil)
  }
}
