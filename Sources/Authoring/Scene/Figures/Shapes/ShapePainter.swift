import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Gives an outline a node's fill, stroke, trim, dashes and arrowheads. All the figures that are a single shape share this.
struct ShapePainter {
  static let properties: [Property] = [
    .size, .fill, .stroke, .lineWidth, .lineCap, .lineJoin, .trimStart, .trimEnd, .trimOffset, .dash, .dashPhase,
    .arrowhead, .arrowSize,
  ]

  let node: AnimatedNode
  let context: FigureContext

  /// A shape that is written with only a stroke has no fill.
  var isFilled: Bool { node.has(.fill) || node.written[.stroke] == nil }
  var isStroked: Bool { node.has(.stroke) }
  var fillRule: FillRule { node.word(.fillRule) ?? .nonzero }
  var style: StrokeStyle { StrokeStyle(cap: node.word(.lineCap) ?? .butt, join: node.word(.lineJoin) ?? .miter) }

  /// Without a size of its own, a shape fills its parent's frame, as in SwiftUI.
  func frameSize() throws(Diagnostic) -> Vector {
    if node.has(.size) { return node.size }
    guard let available = context.availableSize else {
      throw .error("\(node.name) needs a size", hint: "add \"size\": 40, or a pair such as [40, 20]")
    }
    let padding = node.padding
    return (available - padding.before - padding.after).clampedToZero
  }

  /// `size` and `center` are those of the node's frame, in the outline's coordinates.
  func draw(_ outline: Outline, size: Vector, center: Vector = .zero) throws(Diagnostic) -> DrawnFigure {
    func paint(_ property: Property) throws(Diagnostic) -> Paint {
      try node.paint(property) { $0.located(inFrameOf: size) + center }
    }

    try context.limits.chargePoints(outline.pointCount)
    var shape = Shape(outline)
    shape.style = style
    shape.fillRule = fillRule
    if isFilled {
      shape.fill = try paint(.fill)
    }
    if isStroked {
      shape.stroke = try paint(.stroke)
      shape.lineWidth = node.length(.lineWidth)
      shape.trimStart = node.fraction(.trimStart)
      shape.trimEnd = node.fraction(.trimEnd)
      shape.trimOffset = node.number(.trimOffset).clamped(to: -Shape.mostTrimLaps, Shape.mostTrimLaps)
      shape.dashes = Dashes(repeating: node.numbers(.dash).map { $0.clamped(to: 0) }, offset: node.number(.dashPhase))
    } else if let trim = [Property.trimStart, .trimEnd].first(where: node.has) {
      context.warnings.warn(
        "'\(trim.rawValue)' does nothing on \(node.name), which has no stroke", at: node.place(of: trim),
        hint: "trim affects strokes only: give it a \"stroke\"")
    }
    let layer = try Arrowheads(of: node, on: shape)?.layer() ?? Layer(shape: shape)
    return DrawnFigure(layer: layer, size: size, center: center)
  }
}
