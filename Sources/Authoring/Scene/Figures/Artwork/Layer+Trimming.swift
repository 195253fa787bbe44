import WhorlComposition
import WhorlSignal

/// What a trim does to one shape of a drawing.
enum TrimRole {
  /// The shape's stroke, which is this many pixels long, takes its turn to be drawn.
  case stroke(length: Double)
  /// The shape belongs to a marker, which shows while the trim covers this point of the last stroke.
  case marker(progress: Double)
  case untouched

  var strokeLength: Double? {
    if case .stroke(let length) = self { length } else { nil }
  }
}

extension Layer {
  /// A marker fades in while its line draws this many pixels.
  private static let markerFadeLength: Double = 8

  /// Trims all the layer's strokes as if they were one line, so that they are drawn one after the other.
  ///
  /// `roles` has one entry for each shape, in paint order. A stroke that is trimmed already shows what both trims
  /// leave of it.
  func trimmingStrokesInTurn(from start: Signal, to end: Signal, roles: [TrimRole]) -> Layer {
    // A dot has no length, but needs a moment at which to appear. So it gets a length that is too short to notice.
    let lengths = roles.compactMap(\.strokeLength)
    let dotLength = max(lengths.reduce(0, +) * 1e-6, Vector.leastSize)
    let totalLength = lengths.reduce(0) { $0 + max($1, dotLength) }

    /// How much of a stretch of the whole line lies before a fraction of it.
    func share(of stretch: Stretch, before fractionOfAll: Signal) -> Signal {
      // The very start and end stay exact, so that an end that is not trimmed does not look trimmed.
      if fractionOfAll.constant == 0 || fractionOfAll.constant == 1 { return fractionOfAll }
      return fractionOfAll.scaled(by: totalLength / stretch.length, plus: -stretch.start / stretch.length)
        .clamped(to: 0, 1)
    }

    var remaining = roles[...]
    var stroke = Stretch(start: 0, length: 0)
    return rewritten { layer in
      guard var shape = layer.shape, let role = remaining.popFirst() else { return }

      switch role {
      case .stroke(let length):
        stroke = Stretch(start: stroke.start + stroke.length, length: max(length, dotLength))
        shape.trimStart = .larger(shape.trimStart, share(of: stroke, before: start))
        shape.trimEnd = .smaller(shape.trimEnd, share(of: stroke, before: end))
        layer.content = .shape(shape)
      case .marker(let progress) where stroke.length > 0:
        let fadeLength = min(Self.markerFadeLength, stroke.length)
        let fade = Stretch(start: stroke.start + (stroke.length - fadeLength) * progress, length: fadeLength)
        let covered = share(of: fade, before: end) - share(of: fade, before: start)
        layer.opacity = layer.opacity * covered.clamped(to: 0, 1)
      case .marker, .untouched:
        break
      }
    }
  }
}

/// A part of the line that all strokes make together, in pixels.
private struct Stretch {
  let start: Double
  let length: Double
}
