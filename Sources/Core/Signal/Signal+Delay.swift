extension [Signal] {
  /// How many seconds later than `others` these signals make the very same motion from the same rest. Nil if they make
  /// another.
  package func delay(after others: [Signal]) -> Double? {
    let start = firstChange
    let otherStart = others.firstChange
    let delay = start - otherStart
    guard delay.isFinite else { return nil }

    let isSame = elementsEqual(others) { own, other in
      own.value(at: 0) == other.value(at: 0)
        && own.pieces(from: start, to: .infinity).elementsEqual(other.pieces(from: otherStart, to: .infinity)) {
          $0.isSame(as: $1.retimed(speed: 1, delay: delay))
        }
    }
    return isSame ? delay : nil
  }

  /// When the first of the signals begins to change. It is infinite if none does.
  private var firstChange: Double {
    reduce(.infinity) { earliest, signal in
      guard let pieces = signal.motion?.pieces else { return earliest }
      return Swift.min(earliest, pieces[0].isConstant ? pieces[1].start : 0)
    }
  }
}

extension Piece {
  /// Whether the two differ at most by the rounding of their times.
  func isSame(as other: Piece) -> Bool {
    guard base == other.base && curve === other.curve && abs(start - other.start) < Signal.instant else { return false }
    return isConstant || (gain == other.gain && rate == other.rate && abs(origin - other.origin) < Signal.instant)
  }
}
