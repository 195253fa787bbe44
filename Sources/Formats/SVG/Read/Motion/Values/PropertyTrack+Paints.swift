import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension PropertyTrack {
  /// The most lengths that lists of dashes are repeated to, so that all are equally long.
  private static let dashCountLimit: Int = 64

  /// For a track of colours, in which any other value counts as clear.
  var brush: Brush {
    // A colour that cannot be seen is given that of the first one which can, so that it needs no keys.
    let standIn = values.compactMap(\.color).first { $0.alpha > 0 } ?? .black
    let ink = RGB { channel in
      course.signal(of: stretches.map { $0.piece(ofChannel: channel, standIn: standIn) }).clamped(to: 0, 1)
    }
    return Brush(.solid(ink), alpha: signal(at: 3).clamped(to: 0, 1))
  }

  /// For a track of dashes: an even number of lengths, which are all 0 while the line is solid. Nil if that takes too many.
  var dashLengths: [Signal]? {
    let counts = values.map(\.components.count).filter { $0 > 0 }
    let evenCounts = stride(from: 2, through: max(Self.dashCountLimit, 2 * (counts.max() ?? 0)), by: 2)
    guard let count = evenCounts.first(where: { total in counts.allSatisfy(total.isMultiple(of:)) }) else { return nil }

    return (0..<count).map { index in
      signal { $0.components.isEmpty ? 0 : $0.components[index % $0.components.count] }.clamped(to: 0)
    }
  }
}

extension KeyValue {
  fileprivate var color: Color? {
    if case .color(let color, _) = self { color } else { nil }
  }

  fileprivate var blendsByAlpha: Bool {
    if case .color(_, let blendsByAlpha) = self { blendsByAlpha } else { false }
  }
}

extension PropertyTrack.Stretch {
  fileprivate func piece(ofChannel channel: Int, standIn: Color) -> Piece {
    let visible = terms.filter { ($0.value.color?.alpha ?? 0) > 0 }
    guard let first = visible.first else {
      return Piece(at: start, holding: KeyValue.color(standIn, blendsByAlpha: false).components[channel])
    }

    let colors = terms.filter { $0.value.color != nil }
    let alphas = Set(colors.map(\.value.color?.alpha))
    guard alphas.count > 1 && colors.contains(where: \.value.blendsByAlpha) else {
      return piece(of: colors) { $0.components[channel] }
    }
    guard visible.count > 1 else { return Piece(at: start, holding: first.value.components[channel]) }

    let weighted = piece(of: visible) { $0.components[channel] * $0.components[3] }
    let alpha = piece(of: visible) { $0.components[3] }
    return Piece(from: start, to: end, resolution: end - start) {
      weighted.value(at: $0) / max(alpha.value(at: $0), ImportLimits.smallestLength)
    }
  }
}
