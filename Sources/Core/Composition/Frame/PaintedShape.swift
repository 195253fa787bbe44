import WhorlGeometry

/// What one shape puts on the canvas at one time: first its fill, then its stroke.
///
/// An image is a rectangle that is filled with its pixels.
package struct PaintedShape: Equatable, Sendable {
  package struct Fill: Equatable, Sendable {
    package var path: Path
    package var rule: FillRule
    package var ink: Ink
    package var opacity: Double
  }

  package struct Stroke: Equatable, Sendable {
    /// The part of the outline that the trim leaves.
    package var path: Path
    package var width: Double
    package var style: StrokeStyle
    package var dashes: DashPattern?
    package var ink: Ink
    package var opacity: Double
  }

  package enum Ink: Equatable, Sendable {
    /// The colour's alpha is 1.
    case solid(Color)
    case gradient(Gradient.Kind, start: Point, end: Point, stops: [Stop])
    /// One unit for each stored pixel, from the origin.
    case image(Bitmap)
  }

  package struct Stop: Equatable, Sendable {
    package var offset: Double
    package var color: Color
  }

  /// An opacity of about one level in 255 cannot be seen.
  private static let faintestOpacity: Double = 0.004
  /// Nor can a shape whose bounds have a diagonal of this many pixels.
  private static let smallestSize: Double = 0.05

  /// From the shape's own coordinates, which all its other numbers are in, to the canvas's.
  package var transform: Transform
  package var fill: Fill?
  package var stroke: Stroke?
  /// A Gaussian's σ.
  package var blur: Double
  package var blend: Blend
  /// The id of the nearest layer that has one.
  package var layerID: String?

  /// On the canvas, with the stroke and without the blur.
  package var bounds: Rect {
    let filled = fill?.path.transformed(by: transform).bounds ?? .empty
    guard let stroke else { return filled }
    return filled.union(stroke.path.strokeBounds(width: stroke.width, style: stroke.style, transform: transform))
  }

  /// The shape without the paints that cannot be seen, or nil if nothing is left.
  package var visiblePart: PaintedShape? {
    var shape = self
    if let fill, fill.opacity <= PaintedShape.faintestOpacity { shape.fill = nil }
    if let stroke, stroke.opacity <= PaintedShape.faintestOpacity { shape.stroke = nil }
    return shape.bounds.size.length > PaintedShape.smallestSize ? shape : nil
  }

  func faded(by factor: Double) -> PaintedShape {
    var shape = self
    shape.fill?.opacity *= factor
    shape.stroke?.opacity *= factor
    return shape
  }
}
