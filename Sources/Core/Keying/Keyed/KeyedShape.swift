import WhorlComposition
import WhorlGeometry

/// A shape as keys.
package struct KeyedShape: Sendable {
  package enum Outline: Sendable {
    /// Centred on the origin. Its trim and dashes run clockwise from three o'clock.
    case ellipse(size: Track)
    /// Centred on the origin, and never trimmed or dashed.
    case rect(size: Track, cornerRadius: Track?)
    case path(PathTrack)
  }

  package var outline: Outline
  package var fill: KeyedFill?
  package var stroke: KeyedStroke?
  /// A Gaussian's σ, in the shape's coordinates.
  package var blur: Track?
  package var blend: Blend = .normal
  /// Everything that the shape ever paints, blur aside, lies in here.
  package var bounds: Rect = .empty

  package init(_ outline: Outline, fill: KeyedFill? = nil) {
    self.outline = outline
    self.fill = fill
  }

  /// A copy with the start and the end of each of its gradients changed.
  package func mapGradientEnds(_ transform: (Track) -> Track) -> KeyedShape {
    var shape = self
    shape.fill?.paint.replaceGradientEnds(by: transform)
    shape.stroke?.paint.replaceGradientEnds(by: transform)
    return shape
  }
}

package struct KeyedFill: Sendable {
  package var paint: KeyedPaint
  package var rule: FillRule

  package init(paint: KeyedPaint, rule: FillRule = .nonzero) {
    self.paint = paint
    self.rule = rule
  }
}

package struct KeyedStroke: Sendable {
  package var paint: KeyedPaint
  /// Nil is 1.
  package var width: Track?
  package var cap: LineCap
  package var join: LineJoin
  package var miterLimit: Double
  /// The start never passes the end.
  package var trimStart: Track?
  package var trimEnd: Track?
  package var trimOffset: Track?
  /// Dash and gap in turn.
  package var dashes: Track?
  package var dashOffset: Track?

  package var isTrimmed: Bool { trimStart != nil || trimEnd != nil }
}
