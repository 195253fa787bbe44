import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension LoweredShape {
  private typealias Term = Sensitivity.Term

  /// A change in an ellipse's radius moves the end of a dash across the outline by as much, and along it by 2π as much.
  private static let dashShiftPerRadius: Double = 2 * .pi + 1
  /// Keeps a dash pattern of no length from dividing by zero.
  private static let shortestDashPattern: Double = 1e-6

  /// A pattern that shrinks to nothing has countless rounds, in which no single dash can be told.
  private static let mostMovingDashRounds: Double = 1000

  /// The shape's properties that move drawn points. `scaleFactor` is the most that its layer magnifies it.
  func terms(scaleFactor: Double) -> [Sensitivity.Term] {
    var terms = outlineTerms(scaleFactor: scaleFactor)
    guard shape.stroke != nil else { return terms }

    if shape.lineWidth.constant != 1 {
      terms.append(Term(.lineWidth, [shape.lineWidth], distancePerUnit: scaleFactor * shape.reachPerLineWidth))
    }
    if shape.isTrimmed {
      let length = shape.outline.length.peak * scaleFactor
      if shape.trimStart.constant != 0 { terms.append(Term(.trimStart, [shape.trimStart], distancePerUnit: length)) }
      if shape.trimEnd.constant != 1 { terms.append(Term(.trimEnd, [shape.trimEnd], distancePerUnit: length)) }
      if shape.wraps { terms.append(Term(.trimOffset, [shape.trimOffset], distancePerUnit: length)) }
    }
    addDashTerms(scaleFactor: scaleFactor, to: &terms)
    return terms
  }

  private func outlineTerms(scaleFactor: Double) -> [Term] {
    switch shape.outline {
    case .ellipse(let size):
      let shiftPerRadius = trimDashes == nil ? 1 : LoweredShape.dashShiftPerRadius
      return [Term(.size, size.components, distancePerUnit: scaleFactor * shiftPerRadius / 2)]

    case .rect(let size, let radius):
      let sizeTerm = Term(.size, size.components, distancePerUnit: scaleFactor * Shape.halfDiagonal)
      guard radius.constant != 0 else { return [sizeTerm] }
      return [sizeTerm, Term(.cornerRadius, [radius], distancePerUnit: scaleFactor / 2)]

    case .morph(let morph):
      // A weight also changes the outline's length, which moves the end of a trim along it.
      let hasTrim = shape.isTrimmed || trimDashes != nil
      let reach = morph.blends.flatMap(\.deltas).reduce(0) { max($0, $1.reach + (hasTrim ? $1.length : 0)) }
      return [Term(morph, distancePerUnit: scaleFactor * reach)]

    case .path, .choice:
      return []
    }
  }

  private func addDashTerms(scaleFactor: Double, to terms: inout [Term]) {
    if let trimDashes {
      // With an offset, the dash that shows is in the pattern's second round, after two lengths.
      let hasOffset = trimDashes.offset.constant != 0
      terms.append(Term(.dashes, trimDashes.lengths, distancePerUnit: scaleFactor * (hasOffset ? 2 : 1)))
      if hasOffset { terms.append(Term(.dashOffset, [trimDashes.offset], distancePerUnit: scaleFactor)) }
      return
    }

    guard let dashes = shape.dashes else { return }
    // An error in the pattern adds up with each round of it, also with those that the offset skips.
    let period = max(dashes.lengths.reduce(0, +).range.lowerBound, LoweredShape.shortestDashPattern)
    let rounds = (shape.outline.length.peak + dashes.offset.peak) / period + 1
    let counted = dashes.lengths.contains(where: \.isAnimated) ? min(rounds, LoweredShape.mostMovingDashRounds) : rounds
    terms.append(Term(.dashes, dashes.lengths, norm: .sum, distancePerUnit: scaleFactor * counted))
    if dashes.offset.constant != 0 { terms.append(Term(.dashOffset, [dashes.offset], distancePerUnit: scaleFactor)) }
  }
}

extension Shape {
  /// Half the diagonal of a unit square, rounded up: how far a corner lies from the centre.
  static let halfDiagonal: Double = 0.71

  /// A rectangle, and the radius of a circle around its centre, that each hold all that the shape ever paints.
  var sweptArea: (bounds: Rect, radius: Double) {
    let box = outline.sweptBounds
    let reach = stroke == nil ? 0 : lineWidth.peak * reachPerLineWidth
    let diameter = outline.isEllipse ? max(box.size.x, box.size.y) : box.size.length
    return (box.outset(by: Point(reach, reach)), diameter / 2 + reach)
  }

  /// How far the stroke reaches from the outline, for each unit of its width.
  fileprivate var reachPerLineWidth: Double {
    let capReach = style.cap == .square ? Shape.halfDiagonal : 0.5
    guard style.join == .miter else { return capReach }
    return switch outline {
    case .ellipse: capReach
    case .rect: Shape.halfDiagonal
    case .path, .choice, .morph: max(Shape.halfDiagonal, style.miterLimit / 2)
    }
  }
}

extension Outline {
  /// A rectangle that the outline never leaves.
  fileprivate var sweptBounds: Rect {
    switch self {
    case .ellipse(let size), .rect(let size, _):
      return Rect(center: .zero, size: Point(size.x.peak, size.y.peak))
    case .path(let path):
      return path.controlBounds
    case .choice(let paths, _):
      return paths.reduce(.empty) { $0.union($1.controlBounds) }
    case .morph(let morph):
      return morph.blends.reduce(.empty) { bounds, blend in
        let margin = zip(blend.deltas, morph.weights).map { delta, weight in delta.reach * weight.peak }.reduce(0, +)
        return bounds.union(blend.base.controlBounds.outset(by: Point(margin, margin)))
      }
    }
  }
}
