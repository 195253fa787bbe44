import WhorlGeometry
import WhorlSignal

/// An outline and how it is painted: first the fill, then the stroke.
package struct Shape: Equatable, Sendable {
  package var outline: Outline
  package var fill: Paint?
  package var fillRule: FillRule = .nonzero
  package var stroke: Paint?
  package var lineWidth: Signal = 1
  package var style: StrokeStyle = .init()
  /// The stroke covers this part of the outline's length, and nothing if the start is not before the end.
  /// The fill is never trimmed.
  package var trimStart: Signal = 0
  package var trimEnd: Signal = 1
  /// A Gaussian's σ, in the shape's own coordinates. SwiftUI blurs each shape by itself, so this is no `Effect`.
  package var blur: Signal = 0
  package var blend: Blend = .normal

  package init(_ outline: Outline, fill: Paint? = nil, stroke: Paint? = nil) {
    self.outline = outline
    self.fill = fill
    self.stroke = stroke
  }

  package var isTrimmed: Bool {
    (trimStart.constant != 0 || trimEnd.constant != 1) && stroke != nil
  }

  /// Two shapes that draw this one between them, if it has both a fill and a stroke.
  package var halves: (filled: Shape, stroked: Shape)? {
    guard fill != nil && stroke != nil else { return nil }
    var filled = self
    filled.stroke = nil
    var stroked = self
    stroked.fill = nil
    return (filled, stroked)
  }

  /// A copy with the fill and the stroke changed, where it has them.
  package func mapPaints(_ transform: (Paint) -> Paint) -> Shape {
    var shape = self
    shape.fill = fill.map(transform)
    shape.stroke = stroke.map(transform)
    return shape
  }
}

extension Shape: Animated {
  package func mapSignals(_ transform: (Signal) -> Signal) -> Shape {
    var shape = self
    shape.outline = outline.mapSignals(transform)
    shape.fill = fill?.mapSignals(transform)
    shape.stroke = stroke?.mapSignals(transform)
    shape.lineWidth = transform(lineWidth)
    shape.trimStart = transform(trimStart)
    shape.trimEnd = transform(trimEnd)
    shape.blur = transform(blur)
    return shape
  }
}

/// How a shape's colours mix with what is behind it. The raw values are CSS's names.
package enum Blend: String, CaseIterable, Sendable {
  case normal
  case screen
  case multiply
}
