extension Signal {
  /// A stand-in that is quick to sample, for a signal that is the sum of many. It follows this one with cubics, and
  /// strays by about `tolerance`, as judged by three samples of each.
  /// - Parameter mostCost: A piece whose samples are no more work than this stays as it is.
  package func tabulated(within tolerance: Double, above mostCost: Int = 0) -> Signal {
    guard motion?.pieces.contains(where: { $0.cost > mostCost }) == true else { return self }
    return onOneCycle { signal in
      let pieces = signal.pieces
      return Signal(
        pieces: pieces.enumerated().map { index, piece in
          guard piece.cost > mostCost else { return piece }
          let end = pieces[index + 1].start
          let table = CubicTable(following: piece, until: end, tolerance: tolerance)
          return Piece(from: piece.start, to: end, resolution: piece.resolution) { table.value(at: $0) }
        })
    }
  }
}

/// A function as a row of cubics, each through four evenly spaced samples.
private struct CubicTable: Sendable {
  private struct Span {
    let start: Double
    let length: Double
    let samples: SIMD4<Double>

    /// Lagrange's formula, where the samples lie at 0, 1, 2 and 3.
    func value(at time: Double) -> Double {
      let x = 3 * (time - start) / length
      let weights = SIMD4(
        -(x - 1) * (x - 2) * (x - 3), 3 * x * (x - 2) * (x - 3), -3 * x * (x - 1) * (x - 3), x * (x - 1) * (x - 2))
      return (weights * samples).sum() / 6
    }
  }

  /// A span is halved at most this often, which a corner in the function may need.
  private static let mostHalvings: Int = 20

  private var spans: [Span] = []

  init(following piece: Piece, until end: Double, tolerance: Double) {
    let count = Int(min(((end - piece.start) / piece.resolution).rounded(.up), Curve.mostSamples))
    let length = (end - piece.start) / Double(count)
    for index in 0..<count {
      let start = piece.start + Double(index) * length
      let samples = SIMD4((0..<4).map { piece.value(at: start + length * Double($0) / 3) })
      add(Span(start: start, length: length, samples: samples), following: piece, tolerance: tolerance)
    }
  }

  func value(at time: Double) -> Double {
    spans[max(0, spans.partitionPoint { $0.start > time } - 1)].value(at: time)
  }

  /// Adds the span, or its halves if it strays between its samples.
  private mutating func add(_ span: Span, following piece: Piece, tolerance: Double, halvings: Int = 0) {
    let times = SIMD3(1, 3, 5) * (span.length / 6) + span.start
    let between = SIMD3(piece.value(at: times.x), piece.value(at: times.y), piece.value(at: times.z))
    let isClose = times.indices.allSatisfy { abs(span.value(at: times[$0]) - between[$0]) <= tolerance }
    guard !isClose && halvings < Self.mostHalvings else { return spans.append(span) }

    let half = span.length / 2
    let own = span.samples
    let first = Span(start: span.start, length: half, samples: SIMD4(own[0], between.x, own[1], between.y))
    let second = Span(start: span.start + half, length: half, samples: SIMD4(between.y, own[2], between.z, own[3]))
    add(first, following: piece, tolerance: tolerance, halvings: halvings + 1)
    add(second, following: piece, tolerance: tolerance, halvings: halvings + 1)
  }
}
