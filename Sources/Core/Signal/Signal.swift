import Synchronization

/// A number as an exact function of time, from 0 seconds on.
///
/// Arithmetic keeps track of what is linear in a curve. A position, a scale and an opacity that all follow one spring
/// stay multiples of that spring, so they can share its fit, and a Bézier easing stays a Bézier easing.
@usableFromInline package struct Signal: Sendable {
  @usableFromInline final class Motion: Sendable {
    let pieces: [Piece]
    /// The ends of its range, which are not numbers until they are first asked for.
    let lowest: Atomic<Double> = Atomic(.nan)
    let highest: Atomic<Double> = Atomic(.nan)

    init(_ pieces: [Piece]) { self.pieces = pieces }
  }

  @usableFromInline let initial: Double
  @usableFromInline let motion: Motion?

  @inlinable package init(_ value: Double) { (initial, motion) = (value, nil) }

  /// The pieces start at 0, in order, and the last is a constant. Of two that start together the later holds.
  package init(pieces: [Piece]) {
    var kept: [Piece] = pieces
    if pieces.indices.dropFirst().contains(where: {
      pieces[$0].start <= pieces[$0 - 1].start + Signal.instant || pieces[$0].continues(pieces[$0 - 1])
    }) {
      kept = []
      kept.reserveCapacity(pieces.count)
      for var piece in pieces {
        if let last: Double = kept.last?.start, piece.start <= last + Signal.instant {
          piece.start = last
          kept.removeLast()
        }
        if kept.last.map(piece.continues) != true { kept.append(piece) }
      }
    }
    initial = kept[0].base
    motion = kept.count > 1 ? Motion(kept) : nil
  }

  /// Times closer than this are one time: sums of durations differ by less, and no player can tell them apart.
  package static let instant: Double = 1e-9

  /// The value, if it never changes.
  @inlinable package var constant: Double? { motion == nil ? initial : nil }
  @inlinable package var isAnimated: Bool { motion != nil }
  package var pieces: [Piece] { motion?.pieces ?? [Piece(at: 0, holding: initial)] }
  /// Zero for a constant.
  package var pieceCount: Int { motion?.pieces.count ?? 0 }
  /// Whether it changes by jumps alone.
  package var isDiscrete: Bool { motion?.pieces.allSatisfy { $0.curve == nil } ?? true }

  /// Whether it jumps between 0 and 1 and does nothing else.
  package var isSwitch: Bool {
    motion?.pieces.allSatisfy { $0.curve == nil && ($0.base == 0 || $0.base == 1) } ?? false
  }

  /// Whether the two are the same multiples of the same curves.
  package func isIdentical(to other: Signal) -> Bool {
    guard let own: Motion = motion, let theirs: Motion = other.motion else {
      return !isAnimated && constant == other.constant
    }
    return own.pieces.elementsEqual(theirs.pieces) {
      $0.start == $1.start && $0.base == $1.base && $0.gain == $1.gain && $0.sharesCurve(with: $1)
    }
  }

  /// At the instant of a jump, the later value holds.
  @inlinable package func value(at time: Double) -> Double { motion?.value(at: time) ?? initial }

  /// The lowest and highest values that it ever takes.
  @inlinable package var range: ClosedRange<Double> { motion?.range ?? initial...initial }

  /// The largest magnitude that it ever takes.
  @inlinable package var peak: Double {
    let range: ClosedRange<Double> = range
    return max(-range.lowerBound, range.upperBound)
  }

  /// Visits each stretch in which none of the signals starts a new piece. The last stretch ends at infinity.
  package static func forEachStretch<Failure>(
    of signals: [Signal], _ visit: (_ pieces: [Piece], _ start: Double, _ end: Double) throws(Failure) -> Void
  ) throws(Failure) {
    var current: [Piece] = signals.map { $0.motion?.pieces[0] ?? Piece(at: 0, holding: $0.initial) }
    var upcoming: [Int] = signals.map { _ in 1 }
    var start: Double = 0
    while start < .infinity {
      var end: Double = .infinity
      for index in signals.indices {
        guard let motion: Motion = signals[index].motion else { continue }
        while upcoming[index] < motion.pieces.count && motion.pieces[upcoming[index]].start <= start + instant {
          current[index] = motion.pieces[upcoming[index]]
          upcoming[index] += 1
        }
        if upcoming[index] < motion.pieces.count { end = min(end, motion.pieces[upcoming[index]].start) }
      }
      try visit(current, start, end)
      start = end
    }
  }
}

extension Signal.Motion {
  @usableFromInline func value(at time: Double) -> Double {
    let index: Int = max(0, pieces.partitionPoint { $0.start > time + Signal.instant } - 1)
    return pieces[index].value(at: max(time, pieces[index].start))
  }

  @usableFromInline var range: ClosedRange<Double> {
    var (low, high): (Double, Double) = (lowest.load(ordering: .relaxed), highest.load(ordering: .relaxed))
    if low <= high { return low...high }
    (low, high) = (.infinity, -.infinity)
    for index in pieces.indices {
      let piece: Piece = pieces[index]
      let first: Double = piece.value(at: piece.start)
      (low, high) = (min(low, first), max(high, first))
      guard piece.curve != nil else { continue }
      piece.forEachRun(until: pieces[index + 1].start) { _, end in
        let value: Double = piece.value(at: end)
        (low, high) = (min(low, value), max(high, value))
      }
    }
    lowest.store(low, ordering: .relaxed)
    highest.store(high, ordering: .relaxed)
    return low...high
  }
}

extension Signal: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  @inlinable package init(integerLiteral value: Int) { self.init(Double(value)) }
  @inlinable package init(floatLiteral value: Double) { self.init(value) }
}
