import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlScene
import WhorlSignal
import WhorlSupport

extension DrawingContext {
  private static let placeholderColor: Color = .init(hex: 0x8E8E93)
  /// These are parts of the shorter side of the placeholder's frame.
  private static let placeholderLineWidth: Double = 0.06
  private static let placeholderRadius: Double = 0.18
  private static let placeholderCrossInset: Double = 0.25

  /// The picture stretched to fill a frame, or a placeholder for a missing one.
  func layer(of picture: Picture?, in box: Box, tint recordedTint: RecordedPaint?) throws(Diagnostic) -> Layer {
    let tint = recordedTint.map { paint($0, size: box.size, isCentered: true) }
    guard let picture else {
      try limits.chargeShapes(1)
      return Self.placeholder(size: box.size, paint: tint ?? Paint(Self.placeholderColor)).shifted(by: box.center)
    }

    try limits.charge(importOf: picture.layer)
    let scale = box.size * Vector(Point(1 / picture.size.x, 1 / picture.size.y))
    let stretched = picture.layer.placed(by: [Placement(scale: scale, anchor: Vector(picture.size * 0.5))])
    return (tint.map { stretched.tinted(with: $0, size: box.size) } ?? stretched).shifted(by: box.center)
  }

  /// A rounded outline with a diagonal cross, around the origin.
  private static func placeholder(size: Vector, paint: Paint) -> Layer {
    let side = Signal.smaller(size.x, size.y)
    let lineWidth = side.scaled(by: placeholderLineWidth)
    let border = Outline.rect(size: size - Vector(both: lineWidth), cornerRadius: side.scaled(by: placeholderRadius))

    let corner = size * Vector(both: 0.5) - Vector(both: side.scaled(by: placeholderCrossInset))
    let cross = Outline.linear(in: [corner.x, corner.y]) { numbers in
      let ends = [Point(numbers[0], numbers[1]), Point(numbers[0], -numbers[1])]
      return Path(contours: ends.map { Contour(points: [-$0, -$0, $0, $0]) })
    }
    return Layer(
      children: [border, cross].map { outline in
        var shape = Shape(outline, stroke: paint)
        shape.lineWidth = lineWidth
        shape.style = StrokeStyle(cap: .round, join: .round)
        return Layer(shape: shape)
      })
  }
}

extension Layer {
  /// A picture of this size around the origin, of which only the alpha counts.
  fileprivate func tinted(with tint: Paint, size: Vector) -> Layer {
    // Plain colours can simply be replaced, which every player draws better than a mask.
    let isPlain = !contains { layer in
      layer.isImage || [layer.shape?.fill, layer.shape?.stroke].contains { $0 != nil && $0?.light.fixedColor == nil }
    }
    if isPlain, case .solid = tint.light.ink {
      return mapPaints { Paint(Brush(tint.light.ink, alpha: $0.light.alpha)) }.composited.faded(by: tint.light.alpha)
    }
    return Layer(shape: Shape(.rect(size: size, cornerRadius: 0), fill: tint)).with([.mask(Mask(self))])
  }
}
