import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlScene
import WhorlSignal
import WhorlSupport

extension DrawingContext {
  /// Up to this radius in pixels, a continuous corner is within a twentieth of a pixel of a circular one, which is far
  /// shorter to write.
  private static let smallRadius: Double = 3

  /// Nil if the shape never shows.
  func layer(of recorded: RecordedShape) throws(Diagnostic) -> Layer? {
    guard let recordedPaint = recorded.paint else { return nil }
    let box = box(recorded.frame)
    let paint = paint(recordedPaint, size: box.size, isCentered: recorded.isCentered)
    guard paint.light.alpha.constant != 0 else { return nil }

    var (shape, placement) = try unpaintedShape(recorded)
    if let stroke = recorded.stroke {
      shape.stroke = paint
      apply(stroke, to: &shape)
      guard shape.lineWidth.constant != 0 && shape.trimEnd != shape.trimStart else { return nil }
    } else {
      shape.fill = paint
    }
    return Layer(shape: shape, placement: placement)
  }

  /// The content, cut to a shape.
  func clipped(_ content: Layer, to recorded: RecordedShape) throws(Diagnostic) -> Layer {
    var (shape, placement) = try unpaintedShape(recorded)

    // A rectangle with `cornerRadius` is simply a rounded rectangle.
    if recorded.isCentered, recorded.inset == nil, content.fills(box(recorded.frame)), var filled = content.shape {
      filled.outline = shape.outline
      var rounded = content
      rounded.content = .shape(filled)
      return rounded
    }

    guard shape.outline.isAnimated || placement.isAnimated else {
      let path = shape.outline.path(at: 0).transformed(by: placement.transform(at: 0))
      return content.with([.clip(Clip(path: path, rule: shape.fillRule))])
    }
    shape.fill = Paint(.white)
    return content.with([.mask(Mask(Layer(shape: shape, placement: placement)))])
  }

  private func unpaintedShape(_ recorded: RecordedShape) throws(Diagnostic) -> (Shape, Placement) {
    var shape = Shape(outline(of: recorded))
    shape.fillRule = recorded.fillRule
    try limits.chargeShapes(1)
    try limits.chargePoints(shape.outline.pointCount)

    let box = box(recorded.frame)
    return (shape, Placement(position: recorded.isCentered ? box.center : box.origin))
  }

  private func outline(of recorded: RecordedShape) -> Outline {
    let inset = recorded.inset.map { self[$0][0] } ?? 0
    let size = (box(recorded.frame).size - Vector(both: inset.scaled(by: 2))).clampedToZero

    switch recorded.outline {
    case .circle:
      return .ellipse(size: Vector(both: .smaller(size.x, size.y)))
    case .ellipse:
      return .ellipse(size: size)
    case .rectangle:
      return .rect(size: size, cornerRadius: 0)
    case .rounded(let radius, let isContinuous):
      let inner = radius.map { (length($0) - inset).clamped(to: 0) } ?? Signal(Property.farthest)
      let largestRadius = min(inner.peak, size.x.peak / 2, size.y.peak / 2)
      return .roundedRect(
        size: size, cornerRadius: inner, isContinuous: isContinuous && largestRadius > Self.smallRadius)
    case .path(let path):
      return .path(path)
    case .pathTrack(let index):
      return played.outlines[index].mapSignals(window.part).pruned
    }
  }

  private func apply(_ stroke: RecordedShape.Stroke, to shape: inout Shape) {
    shape.style = stroke.style
    shape.lineWidth = length(stroke.measures)
    if let trim = stroke.trim {
      shape.trimStart = fraction(trim)
      shape.trimEnd = fraction(trim, at: 1)
    }

    let measures = self[stroke.measures]
    let lengths = measures.indices.dropFirst(2).map { length(stroke.measures, at: $0) }
    guard var dashes = Dashes(repeating: lengths, offset: measures[1]) else { return }
    if let patternLength = dashes.lengths.reduce(0, +).constant {
      dashes.offset = dashes.offset.startingInFirstCycle(of: patternLength)
    }
    shape.dashes = dashes
  }
}

extension RecordedShape {
  /// Whether the outline's origin is the middle of its frame, and not the top left corner.
  fileprivate var isCentered: Bool {
    switch outline {
    case .circle, .ellipse, .rectangle, .rounded: true
    case .path, .pathTrack: false
    }
  }
}

extension Layer {
  /// Whether the layer is a plain filled rectangle that always has this very frame.
  fileprivate func fills(_ box: Box) -> Bool {
    guard let shape, shape.stroke == nil, shape.blur.constant == 0, effects.isEmpty else { return false }
    return shape.outline == .rect(size: box.size, cornerRadius: 0) && placement == Placement(position: box.center)
  }
}
