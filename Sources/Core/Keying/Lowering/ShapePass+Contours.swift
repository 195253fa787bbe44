import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension ShapePass {
  /// Draws a trim with an offset as two: the part before the outline's end, and the part that has come round again.
  /// A solid stroke of one closed contour stays whole, since every format can carry that across its seam.
  package static let splitWrappedTrims: ShapePass = .init { lowered, _ in
    let shape = lowered.shape
    guard shape.wraps && (shape.dashes != nil || !shape.outline.isOneLoop) else { return nil }

    let start = shape.wrappedTrimStart
    let end = start + shape.trimEnd - shape.trimStart
    let spans = [(start, end.clamped(to: 0, 1)), (0, end.scaled(by: 1, plus: -1).clamped(to: 0, 1))]
    return spans.filter { ($1 - $0).constant != 0 }.map { start, end in
      var part = shape
      part.trimStart = start
      part.trimEnd = end
      part.trimOffset = 0
      return LoweredLayer(part)
    }
  }

  /// Makes a shape of each contour of a trimmed stroke, with its part of the trim. Whorl's trim runs through the contours
  /// one after another, and most formats would trim them all at once.
  package static let splitTrimmedContours: ShapePass = .init { lowered, _ in
    var shape = lowered.shape
    guard shape.isTrimmed, let stroke = shape.stroke else { return nil }
    let contours = shape.outline.contours
    guard contours.count > 1 else { return nil }

    // One stroke paints a crossing once, so translucent contours are drawn opaque and then faded together.
    let alpha = stroke.light.alpha
    let fadesAsOne = alpha.peak < 1 && alpha == stroke[.dark].alpha && shape.blend == .normal && shape.mayCrossItself
    guard fadesAsOne else { return shape.trimmedParts(along: contours) }

    shape.stroke = stroke.mapBrushes { Brush($0.ink) }
    return [LoweredLayer(shape.trimmedParts(along: contours), fadedBy: alpha)]
  }
}

extension Shape {
  /// A contour of no length counts as this long, so that the trim has a moment at which to reach it.
  private static let dotLength: Double = 1e-4
  /// Comparing bounds costs the square of their number. More contours than this are assumed to cross.
  private static let mostContoursCompared: Int = 64
  /// Up to this many moving lengths are added up exactly.
  private static let mostLengthsSummed: Int = 8
  /// The tables of sums together stray by this part of the whole length: 0.001 px along 1,000 px.
  private static let tablePrecision: Double = 1e-6

  /// Whether the trim has an offset.
  var wraps: Bool { isTrimmed && trimOffset.constant != 0 }

  /// Where the stroke starts, from 0 to 1, with the trim's offset.
  var wrappedTrimStart: Signal { (trimStart + trimOffset).fractionalPart }

  fileprivate func trimmedParts(along contours: [Outline]) -> [LoweredLayer] {
    let lengths = contours.map { $0.length.clamped(to: Shape.dotLength) }
    let starts = Shape.runningTotals(of: lengths)
    let total = starts[lengths.count]
    let trimmedFrom = trimStart * total
    let trimmedTo = trimEnd * total

    var parts: [LoweredLayer] = []
    for (index, length) in lengths.enumerated() {
      var part = self
      part.outline = contours[index]
      part.trimStart = (trimmedFrom - starts[index]).divided(by: length).clamped(to: 0, 1)
      part.trimEnd = (trimmedTo - starts[index]).divided(by: length).clamped(to: 0, 1)
      if (part.trimEnd - part.trimStart).constant != 0 {
        parts.append(LoweredLayer(.shape(LoweredShape(part, length: length))))
      }
    }
    return parts
  }

  /// The sums of none of the lengths, of the first, of the first two, and so on up to all.
  ///
  /// A sample of a moving sum costs as much as all its terms, so each sum of many is replaced by a table.
  private static func runningTotals(of lengths: [Signal]) -> [Signal] {
    let needsTables = lengths.count > mostLengthsSummed && lengths.contains { $0.isAnimated }
    let tolerance = lengths.reduce(0) { $0 + $1.peak } * tablePrecision / Double(lengths.count)

    var totals: [Signal] = [0]
    for length in lengths {
      let total = totals[totals.count - 1] + length
      totals.append(needsTables ? total.tabulated(within: tolerance) : total)
    }
    return totals
  }

  /// Whether the strokes of two contours can meet, judged by their bounds.
  fileprivate var mayCrossItself: Bool {
    guard case .path(let path) = outline, path.contours.count <= Shape.mostContoursCompared else { return true }
    let reach = lineWidth.peak * Shape.halfDiagonal
    let boxes = path.contours.map { Path(contours: [$0]).bounds.outset(by: Point(reach, reach)) }
    return boxes.indices.contains { index in boxes[..<index].contains(where: boxes[index].overlaps) }
  }
}
