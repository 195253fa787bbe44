import WhorlGeometry
import WhorlSignal

/// An outline and how it is painted: first the fill, then the stroke.
package struct Shape: Equatable, Sendable {
  /// A trim's offset stays within this many laps of 0.
  package static let mostTrimLaps: Double = 100

  package var outline: Outline
  package var fill: Paint?
  package var fillRule: FillRule = .nonzero
  package var stroke: Paint?
  package var lineWidth: Signal = 1
  package var style: StrokeStyle = .init()
  package var dashes: Dashes?
  /// The stroke covers this part of the outline's length, and nothing if the start is not before the end.
  /// The fill is never trimmed.
  package var trimStart: Signal = 0
  package var trimEnd: Signal = 1
  /// Moves the trimmed part on by this many times the outline's length. What passes the end comes in again at the start.
  package var trimOffset: Signal = 0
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

  /// Whether it matters where the outline starts.
  package var showsItsStart: Bool { isTrimmed || (dashes != nil && stroke != nil) }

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
    shape.trimOffset = transform(trimOffset)
    shape.dashes = dashes?.mapSignals(transform)
    shape.blur = transform(blur)
    return shape
  }
}

/// A dash pattern that may move. It counts from the start of each contour that the trim leaves.
package struct Dashes: Animated, Equatable, Sendable {
  /// Dash and gap in turn. While all are 0, the line is solid.
  package var lengths: [Signal]
  /// How far into the pattern the stroke starts.
  package var offset: Signal

  /// As in SVG, an odd number of lengths is run through twice. Nil if all are always 0.
  package init?(repeating lengths: [Signal], offset: Signal) {
    guard lengths.contains(where: { $0.constant != 0 }) else { return nil }
    self.init(lengths: lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths, offset: offset)
  }

  package init(lengths: [Signal], offset: Signal) {
    self.lengths = lengths
    self.offset = offset
  }

  package init(_ pattern: DashPattern) {
    self.init(lengths: pattern.lengths.map { Signal($0) }, offset: Signal(pattern.offset))
  }

  package func value(at time: Double) -> DashPattern {
    DashPattern(lengths: lengths.map { $0.value(at: time) }, offset: offset.value(at: time))
  }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Dashes {
    Dashes(lengths: lengths.map(transform), offset: transform(offset))
  }
}
