import WhorlSignal

// Exporters bake expressions and physics into a key on every frame. The fitter would keep each of those keys, since it
// never joins pieces. So a smooth row of them becomes one piece, which it is free to follow with a few easings.
extension Course {
  /// In frames. Longer steps are someone's own keys.
  private static let longestStep: Double = 2.01
  /// Fewer steps than this leave nothing to save.
  private static let fewestSteps: Int = 5
  /// A step continues the one before it if their speeds differ by at most this part of the faster one,
  private static let gentlestTurn: Double = 0.35
  /// or by this part of the course's whole range in a frame.
  private static let smallestKink: Double = 0.004

  /// The same course, in which each smooth row of short steps is one piece.
  var withBakedKeysJoined: Course {
    guard pieces.count > Self.fewestSteps + 1 else { return self }
    let values = pieces.map { $0.value(at: $0.start) }
    let range = (values.max() ?? 0) - (values.min() ?? 0)

    var joined = Course(pieces[0].base)
    var first = 1
    while first < pieces.count {
      var end = first + 1
      while isStep(first) && isStep(end) && continues(at: end, range: range) { end += 1 }

      if end - first >= Self.fewestSteps {
        joined.append(piece(joining: first..<end))
      } else {
        joined.pieces += pieces[first..<end]
      }
      first = end
    }
    return joined
  }

  private func isStep(_ index: Int) -> Bool {
    index + 1 < pieces.count && pieces[index + 1].start - pieces[index].start <= Self.longestStep
  }

  private func speed(ofStep index: Int) -> Double {
    let step = pieces[index]
    let end = pieces[index + 1].start
    return (step.value(at: end) - step.value(at: step.start)) / (end - step.start)
  }

  /// Whether a step starts where the one before it ends, at much the same speed.
  private func continues(at index: Int, range: Double) -> Bool {
    let frame = pieces[index].start
    let jump = pieces[index].value(at: frame) - pieces[index - 1].value(at: frame)
    guard abs(jump) <= Signal.instant * range else { return false }

    let before = speed(ofStep: index - 1)
    let after = speed(ofStep: index)
    return abs(after - before) <= max(Self.gentlestTurn * max(abs(before), abs(after)), Self.smallestKink * range)
  }

  private func piece(joining steps: Range<Int>) -> Piece {
    let row = Array(pieces[steps])
    let end = pieces[steps.upperBound].start
    return Piece(from: row[0].start, to: end, resolution: (end - row[0].start) / Double(row.count)) { frame in
      row[row.index(at: frame)].value(at: frame)
    }
  }
}
