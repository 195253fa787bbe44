// Sums and multiples keep their curves wherever they can. Any other function makes a new curve for each stretch, which
// samples its inputs, and which must then be fitted by itself.

extension Signal {
  package func scaled(by factor: Double, plus offset: Double = 0) -> Signal {
    if let constant { return Signal(constant * factor + offset) }
    if factor == 1 && offset == 0 { return self }
    return onOneCycle { cycle in Signal(pieces: cycle.pieces.map { $0.scaled(by: factor, plus: offset) }) }
  }

  /// `1 − self`.
  package var complement: Signal { scaled(by: -1, plus: 1) }

  package static func + (a: Signal, b: Signal) -> Signal {
    if let value = b.constant { return a.scaled(by: 1, plus: value) }
    if let value = a.constant { return b.scaled(by: 1, plus: value) }
    return stretchByStretch([a, b]) { pieces, start, end in pieces[0].adding(pieces[1], from: start, to: end) }
  }

  package static func - (a: Signal, b: Signal) -> Signal { a + b.scaled(by: -1) }

  package static func * (a: Signal, b: Signal) -> Signal {
    if let value = b.constant { return a.scaled(by: value) }
    if let value = a.constant { return b.scaled(by: value) }
    return stretchByStretch([a, b]) { pieces, start, end in pieces[0].multiplied(by: pieces[1], from: start, to: end) }
  }

  /// A divisor below `floor` counts as `floor`.
  package func divided(by divisor: Signal, atLeast floor: Double = 1e-9) -> Signal {
    if let value = divisor.constant { return scaled(by: 1 / max(value, floor)) }
    return .combine(self, divisor.clamped(to: floor)) { $0 / $1 }
  }

  /// This signal where `amount` is 0, and `other` where it is 1.
  package func mixed(with other: Signal, by amount: Signal) -> Signal { self + (other - self) * amount }

  /// Any continuous function of this signal.
  /// - Parameter detail: How many times more often the result may turn back than the signal does.
  package func map(detail: Double = 1, _ function: @escaping @Sendable (Double) -> Double) -> Signal {
    if let constant { return Signal(function(constant)) }
    return map(between: [], detail: detail) { _, value in function(value) }
  }

  /// Any continuous function of two signals. `detail` is as for `map`.
  package static func combine(
    _ a: Signal, _ b: Signal, detail: Double = 1, _ function: @escaping @Sendable (Double, Double) -> Double
  ) -> Signal {
    sampling([a, b], detail: detail) { pieces, time in function(pieces[0].value(at: time), pieces[1].value(at: time)) }
  }

  /// Any continuous function of three signals. `detail` is as for `map`.
  package static func combine(
    _ a: Signal, _ b: Signal, _ c: Signal, detail: Double = 1,
    _ function: @escaping @Sendable (Double, Double, Double) -> Double
  ) -> Signal {
    stretchByStretch([a, b, c]) { pieces, start, end in
      guard let leader = pieces.first(where: { !$0.isConstant }),
        pieces.allSatisfy({ $0.isConstant || $0.sharesCurve(with: leader) })
      else {
        return Piece(sampling: pieces, from: start, to: end, detail: detail) { pieces, time in
          function(pieces[0].value(at: time), pieces[1].value(at: time), pieces[2].value(at: time))
        }
      }

      // The three numbers of a colour usually follow one curve, which is then sampled once for all of them.
      let base = SIMD3(pieces[0].base, pieces[1].base, pieces[2].base)
      let gain = SIMD3(pieces[0].gain, pieces[1].gain, pieces[2].gain)
      return Piece(from: start, to: end, detail: detail, following: leader) { progress in
        let values = base + gain * progress
        return function(values.x, values.y, values.z)
      }
    }
  }

  /// Any continuous function of any number of signals. It allocates an array for each sample, which the forms for two
  /// and three signals do not.
  /// - Parameter cost: How much work the function is, as `Curve` counts it.
  package static func combine(
    _ signals: [Signal], detail: Double = 1, cost: Int = 4, _ function: @escaping @Sendable ([Double]) -> Double
  ) -> Signal {
    sampling(signals, detail: detail, cost: cost) { pieces, time in function(pieces.map { $0.value(at: time) }) }
  }

  /// The signal whose value at each time is computed from the pieces that the signals have then.
  private static func sampling(
    _ signals: [Signal], detail: Double, cost: Int = 1,
    _ sample: @escaping @Sendable (_ pieces: [Piece], _ time: Double) -> Double
  ) -> Signal {
    stretchByStretch(signals) { Piece(sampling: $0, from: $1, to: $2, detail: detail, cost: cost, sample) }
  }

  /// The signal that has one piece for each stretch of the signals.
  private static func stretchByStretch(
    _ signals: [Signal], _ makePiece: (_ pieces: [Piece], _ start: Double, _ end: Double) -> Piece
  ) -> Signal {
    onOneCycle(of: signals) { signals in
      var result: [Piece] = []
      forEachStretch(of: signals) { pieces, start, end in
        result.append(makePiece(pieces, start, end).starting(at: start))
      }
      return Signal(pieces: result)
    }
  }
}

extension Piece {
  /// Gains that cancel to this fraction of their size leave only a rounding error.
  private static let cancellationTolerance: Double = 1e-12

  fileprivate init(
    sampling pieces: [Piece], from start: Double, to end: Double, detail: Double, cost: Int = 1,
    _ sample: @escaping @Sendable (_ pieces: [Piece], _ time: Double) -> Double
  ) {
    let resolution = pieces.finestResolution
    if resolution == .infinity {
      self.init(at: start, holding: sample(pieces, start))
    } else {
      self.init(from: start, to: end, resolution: resolution / detail, cost: pieces.cost + cost) { sample(pieces, $0) }
    }
  }

  package func adding(_ other: Piece, from start: Double, to end: Double) -> Piece {
    if other.isConstant { return scaled(by: 1, plus: other.base) }
    if isConstant { return other.scaled(by: 1, plus: base) }
    guard sharesCurve(with: other) else {
      return Piece(from: start, to: end, resolution: min(resolution, other.resolution), cost: cost + other.cost + 1) {
        value(at: $0) + other.value(at: $0)
      }
    }

    var sum = self
    sum.base += other.base
    sum.gain += other.gain
    let cancels = abs(sum.gain) <= Piece.cancellationTolerance * abs(gain)
    return cancels ? Piece(at: start, holding: sum.base) : sum
  }

  package func multiplied(by other: Piece, from start: Double, to end: Double) -> Piece {
    if other.isConstant { return scaled(by: other.base, plus: 0) }
    if isConstant { return other.scaled(by: base, plus: 0) }
    return Piece(from: start, to: end, resolution: min(resolution, other.resolution), cost: cost + other.cost + 1) {
      value(at: $0) * other.value(at: $0)
    }
  }
}
