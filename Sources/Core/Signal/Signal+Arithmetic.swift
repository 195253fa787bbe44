extension Signal {
  package func scaled(by factor: Double, plus offset: Double = 0) -> Signal {
    if let constant: Double { return Signal(constant * factor + offset) }
    return factor == 1 && offset == 0 ? self : Signal(pieces: pieces.map { $0.scaled(by: factor, plus: offset) })
  }

  package static func + (a: Signal, b: Signal) -> Signal {
    if let value: Double = b.constant { return a.scaled(by: 1, plus: value) }
    if let value: Double = a.constant { return b.scaled(by: 1, plus: value) }
    return merge(a, b) { a, b, start, end in
      if b.curve == nil { return a.scaled(by: 1, plus: b.base) }
      if a.curve == nil { return b.scaled(by: 1, plus: a.base) }
      guard a.sharesCurve(with: b) else {
        return Piece(from: start, to: end, resolution: min(a.resolution, b.resolution)) {
          a.value(at: $0) + b.value(at: $0)
        }
      }
      var sum: Piece = a
      (sum.base, sum.gain) = (a.base + b.base, a.gain + b.gain)
      return abs(sum.gain) <= 1e-12 * abs(a.gain) ? Piece(at: start, holding: sum.base) : sum
    }
  }

  package static func * (a: Signal, b: Signal) -> Signal {
    if let value: Double = b.constant { return a.scaled(by: value) }
    if let value: Double = a.constant { return b.scaled(by: value) }
    return merge(a, b) { a, b, start, end in
      if b.curve == nil { return a.scaled(by: b.base, plus: 0) }
      if a.curve == nil { return b.scaled(by: a.base, plus: 0) }
      return Piece(from: start, to: end, resolution: min(a.resolution, b.resolution)) {
        a.value(at: $0) * b.value(at: $0)
      }
    }
  }

  package static func - (a: Signal, b: Signal) -> Signal { a + b.scaled(by: -1) }

  /// A divisor below `floor` counts as `floor`.
  package func divided(by divisor: Signal, atLeast floor: Double = 1e-9) -> Signal {
    if let value: Double = divisor.constant { return scaled(by: 1 / max(value, floor)) }
    return Signal.combine([self, divisor.clamped(to: floor)]) { $0[0] / $0[1] }
  }

  /// `1 − self`.
  package var complement: Signal { scaled(by: -1, plus: 1) }

  package func mixed(with other: Signal, by amount: Signal) -> Signal { self + (other - self) * amount }

  /// Any continuous function of several signals. `detail` is how many times more often it may turn than they do.
  package static func combine(
    _ signals: [Signal], detail: Double = 1, _ function: @escaping @Sendable (UnsafeBufferPointer<Double>) -> Double
  ) -> Signal {
    var result: [Piece] = []
    forEachStretch(of: signals) { pieces, start, end in
      let resolution: Double = pieces.reduce(.infinity) { min($0, $1.resolution) }
      result.append(
        resolution == .infinity
          ? Piece(at: start, holding: pieces.map(\.base).withUnsafeBufferPointer(function))
          : Piece(from: start, to: end, resolution: resolution / detail) { time in
            withUnsafeTemporaryAllocation(of: Double.self, capacity: pieces.count) { values in
              for index in pieces.indices { values[index] = pieces[index].value(at: time) }
              return function(UnsafeBufferPointer(rebasing: values[..<pieces.count]))
            }
          })
    }
    return Signal(pieces: result)
  }

  /// Any continuous function of this signal.
  package func map(detail: Double = 1, _ function: @escaping @Sendable (Double) -> Double) -> Signal {
    constant.map { Signal(function($0)) } ?? map(between: [], detail: detail) { _, value in function(value) }
  }

  private static func merge(_ a: Signal, _ b: Signal, _ join: (Piece, Piece, Double, Double) -> Piece) -> Signal {
    var result: [Piece] = []
    forEachStretch(of: [a, b]) { pieces, start, end in
      result.append(join(pieces[0], pieces[1], start, end).starting(at: start))
    }
    return Signal(pieces: result)
  }
}
