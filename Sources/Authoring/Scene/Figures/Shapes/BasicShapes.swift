import WhorlComposition
import WhorlSignal
import WhorlSupport

/// The largest circle that fits in the node's frame.
enum CircleFigure: Figure {
  static let properties: [Property] = ShapePainter.properties

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let painter = ShapePainter(node: node, context: context)
    let size = try painter.frameSize()
    return try painter.draw(.ellipse(size: Vector(both: .smaller(size.x, size.y))), size: size)
  }
}

/// An ellipse that fills the node's frame.
enum EllipseFigure: Figure {
  static let properties: [Property] = ShapePainter.properties

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let painter = ShapePainter(node: node, context: context)
    let size = try painter.frameSize()
    return try painter.draw(.ellipse(size: size), size: size)
  }
}

/// A rectangle that fills the node's frame, and whose corners may be round.
enum RectFigure: Figure {
  static let properties: [Property] = ShapePainter.properties + [.cornerRadius, .cornerStyle]

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let painter = ShapePainter(node: node, context: context)
    let size = try painter.frameSize()
    return try painter.draw(node.rect(size: size, cornerRadius: node.length(.cornerRadius)), size: size)
  }
}

/// A rectangle whose shorter sides are all corner.
enum CapsuleFigure: Figure {
  static let properties: [Property] = ShapePainter.properties + [.cornerStyle]

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let painter = ShapePainter(node: node, context: context)
    let size = try painter.frameSize()
    return try painter.draw(node.rect(size: size, cornerRadius: Signal(Property.farthest)), size: size)
  }
}
