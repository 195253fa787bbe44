import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A PNG or JPEG image that is fitted into the node's frame, and cross-fades when a step gives it another.
///
/// It takes an SVG drawing too, so that a template can take a picture of any kind.
enum ImageFigure: Figure {
  static let properties: [Property] = [.file, .size, .cornerRadius, .cornerStyle]

  /// Images fade at twice the speed and so overlap in time, or the background would show through half way.
  private static let fadeSpeed: Double = 2

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let choices = node.choices(.file)
    guard let first = choices.first?.value.pictureSize else {
      throw .error("\(node.name) needs 'file'", hint: "name a PNG, JPEG or SVG file")
    }
    let size = node.size

    guard choices.contains(where: { $0.value.image != nil }) else {
      let drawn = try ArtworkFigure.draw(node, in: context)
      return DrawnFigure(layer: rounded(drawn.layer, as: node, size: Vector(first).fitted(into: size)), size: size)
    }
    let layers = try choices.map { choice throws(Diagnostic) in
      guard let image = choice.value.image else {
        throw .error(
          "\(node.name) cannot change between a drawing and an image", at: node.place(of: .file),
          hint: "cross-fade two nodes instead")
      }
      try context.limits.charge(image)

      let scale = Vector(both: size.scaleToFit(Vector(image.size)) ?? 1)
      let fitted = Layer(
        children: [Layer(image: image)], placement: Placement(scale: scale, anchor: Vector(image.size * 0.5)),
        opacity: choice.weight.scaled(by: fadeSpeed).clamped(to: 0, 1))
      return rounded(fitted, as: node, size: Vector(image.size) * scale)
    }
    return DrawnFigure(layer: Layer(children: layers), size: size)
  }

  /// The layer, cut to a rectangle with the node's corners.
  private static func rounded(_ layer: Layer, as node: AnimatedNode, size: Vector) -> Layer {
    guard node.length(.cornerRadius).constant != 0 else { return layer }
    let outline = node.rect(size: size, cornerRadius: node.length(.cornerRadius))

    var group = Layer(children: [layer])
    if outline.isAnimated {
      group.effects = [.mask(Mask(Layer(shape: Shape(outline, fill: Paint(.white)))))]
    } else {
      group.effects = [.clip(Clip(path: outline.path(at: 0), rule: .nonzero))]
    }
    return group
  }
}

extension Vector {
  /// This size, scaled evenly so that it just fits in a frame.
  fileprivate func fitted(into frame: Vector) -> Vector { scaled(by: frame.scaleToFit(self) ?? 1) }
}
