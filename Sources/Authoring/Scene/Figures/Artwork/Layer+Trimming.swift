import WhorlComposition
import WhorlSignal

extension Layer {
  /// Trims all the layer's strokes as if they were one line, so that they are drawn one after the other.
  ///
  /// `lengths` has the length of each stroke, in paint order. A stroke that is trimmed already shows what both trims
  /// leave of it.
  func trimmingStrokesInTurn(from start: Signal, to end: Signal, lengths: [Double]) -> Layer {
    // A dot has no length, but needs a moment at which to appear. So it gets a length that is too short to notice.
    let dotLength = max(lengths.reduce(0, +) * 1e-6, Vector.leastSize)
    var remaining = lengths.map { max($0, dotLength) }[...]
    let totalLength = remaining.reduce(0, +)
    var lengthBefore = 0.0

    return rewritten { layer in
      guard var shape = layer.shape, shape.stroke != nil, let length = remaining.popFirst() else { return }

      func fractionOfStroke(_ fractionOfAll: Signal) -> Signal {
        // The very start and end stay exact, so that an end that is not trimmed does not look trimmed.
        if fractionOfAll.constant == 0 || fractionOfAll.constant == 1 { return fractionOfAll }
        return fractionOfAll.scaled(by: totalLength / length, plus: -lengthBefore / length).clamped(to: 0, 1)
      }
      shape.trimStart = .larger(shape.trimStart, fractionOfStroke(start))
      shape.trimEnd = .smaller(shape.trimEnd, fractionOfStroke(end))

      layer.content = .shape(shape)
      lengthBefore += length
    }
  }
}
