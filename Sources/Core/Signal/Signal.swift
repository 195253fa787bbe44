import Synchronization

/// A number as an exact function of time, from 0 seconds on.
///
/// A signal is a constant, or a list of `Piece`s. Each piece is a multiple of one `Curve`, such as a spring or an easing.
/// Arithmetic keeps track of what is linear in a curve. A position, a scale and an opacity that all follow one spring
/// stay multiples of that spring, so they can share its fit, and a Bézier easing stays a Bézier easing.
/// A signal that repeats keeps only one cycle: see `Repetition`.
///
/// The few members that a constant needs are `@inlinable`, as are `Point`'s and `Vector`'s: see docs/performance.md.
@usableFromInline package struct Signal: Sendable {
  /// Times closer than this are one time: sums of durations differ by less, and no player can tell them apart.
  package static let instant: Double = 1e-9

  /// The value of a constant signal. Most signals are constants, and those allocate nothing.
  @usableFromInline let fixedValue: Double
  @usableFromInline let motion: Motion?

  @inlinable package init(_ value: Double) {
    fixedValue = value
    motion = nil
  }

  /// The pieces start at 0, in order, and the last is a constant. Of two that start together the later holds.
  package init(pieces: [Piece]) {
    let needed = Signal.withoutRedundancy(pieces)
    fixedValue = needed[0].base
    motion = needed.count > 1 ? Motion(needed) : nil
  }

  init(folded pieces: [Piece], by repetition: Repetition) {
    fixedValue = pieces[0].base
    motion = Motion(pieces, repetition: repetition)
  }

  /// Leaves out each piece that lasts no time, or that only continues the piece before it.
  private static func withoutRedundancy(_ pieces: [Piece]) -> [Piece] {
    let isRedundant = pieces.indices.dropFirst().contains {
      pieces[$0].start <= pieces[$0 - 1].start + instant || pieces[$0].continues(pieces[$0 - 1])
    }
    guard isRedundant else { return pieces }

    var kept: [Piece] = []
    kept.reserveCapacity(pieces.count)
    for var piece in pieces {
      if let lastStart = kept.last?.start, piece.start <= lastStart + instant {
        piece.start = lastStart
        kept.removeLast()
      }
      if let last = kept.last, piece.continues(last) { continue }
      kept.append(piece)
    }
    return kept
  }

  /// The value, if it never changes.
  @inlinable package var constant: Double? { motion == nil ? fixedValue : nil }

  @inlinable package var isAnimated: Bool { motion != nil }

  /// The pieces in order, with every cycle played out. A constant has one.
  package var pieces: [Piece] {
    guard let motion else { return [Piece(at: 0, holding: fixedValue)] }
    return motion.repetition == nil ? motion.pieces : Signal.withoutRedundancy(pieces(from: 0, to: .infinity))
  }

  /// About how many `pieces` there are. It is zero for a constant.
  package var pieceCount: Int {
    guard let motion else { return 0 }
    guard let repetition = motion.repetition else { return motion.pieces.count }
    let piecesInCycle = motion.pieces.index(at: repetition.cycleEnd) - motion.pieces.index(at: repetition.start)
    return motion.pieces.count + repetition.extraCycles * piecesInCycle
  }

  package var repetition: Repetition? { motion?.repetition }

  /// The time from which the signal never changes again.
  package var restTime: Double {
    guard let motion else { return 0 }
    return motion.pieces[motion.pieces.count - 1].start + (motion.repetition?.skipped ?? 0)
  }

  /// Whether the signal changes by jumps alone.
  package var isDiscrete: Bool { motion?.pieces.allSatisfy(\.isConstant) ?? true }

  /// Whether the signal jumps between 0 and 1 and does nothing else.
  package var isSwitch: Bool {
    motion?.pieces.allSatisfy { $0.isConstant && ($0.base == 0 || $0.base == 1) } ?? false
  }

  /// Whether the two are the same multiples of the same curves.
  package func isIdentical(to other: Signal) -> Bool {
    guard let motion, let otherMotion = other.motion else { return !isAnimated && constant == other.constant }
    guard motion.repetition == otherMotion.repetition else { return false }
    return motion.pieces.elementsEqual(otherMotion.pieces) {
      $0.start == $1.start && $0.base == $1.base && $0.gain == $1.gain && $0.sharesCurve(with: $1)
    }
  }

  /// At the instant of a jump, the later value holds.
  @inlinable package func value(at time: Double) -> Double { motion?.value(at: time) ?? fixedValue }

  /// The lowest and highest values that the signal ever takes.
  @inlinable package var range: ClosedRange<Double> { motion?.range ?? fixedValue...fixedValue }

  /// The largest magnitude that the signal ever takes.
  @inlinable package var peak: Double {
    let range = range
    return max(-range.lowerBound, range.upperBound)
  }

  /// Visits each stretch of time in which none of the signals starts a new piece, with each signal's piece there.
  /// The last stretch ends at infinity.
  package static func forEachStretch<Failure>(
    of signals: [Signal], _ visit: (_ pieces: [Piece], _ start: Double, _ end: Double) throws(Failure) -> Void
  ) throws(Failure) {
    let repeats = signals.contains { $0.repetition != nil }
    let signals = repeats ? signals.map { Signal(pieces: $0.pieces) } : signals

    var current = signals.map { $0.motion?.pieces[0] ?? Piece(at: 0, holding: $0.fixedValue) }
    var nextIndices = signals.map { _ in 1 }
    var start = 0.0

    while start < .infinity {
      var end = Double.infinity
      for index in signals.indices {
        guard let pieces = signals[index].motion?.pieces else { continue }

        var next = nextIndices[index]
        while next < pieces.count && pieces[next].start <= start + instant {
          current[index] = pieces[next]
          next += 1
        }
        if next < pieces.count { end = min(end, pieces[next].start) }
        nextIndices[index] = next
      }
      try visit(current, start, end)
      start = end
    }
  }
}

extension Signal: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  @inlinable package init(integerLiteral value: Int) { self.init(Double(value)) }
  @inlinable package init(floatLiteral value: Double) { self.init(value) }
}

extension Signal: Equatable {
  /// Signals are equal if they are the same multiples of the same curves. Two that merely run alike are not.
  @usableFromInline package static func == (a: Signal, b: Signal) -> Bool { a.isIdentical(to: b) }
}

/// The pieces of a signal that changes. Copies of the signal share this object, and so measure its range only once.
@usableFromInline final class Motion: Sendable {
  /// Folded, if there is a repetition.
  let pieces: [Piece]
  let repetition: Repetition?

  /// The ends of the range, which are NaN until they are first asked for. Threads that race store the same numbers.
  private let lowest: Atomic<Double> = .init(Double.nan)
  private let highest: Atomic<Double> = .init(Double.nan)

  init(_ pieces: [Piece], repetition: Repetition? = nil) {
    self.pieces = pieces
    self.repetition = repetition
  }

  @usableFromInline func value(at time: Double) -> Double {
    let time = repetition?.foldedTime(of: time) ?? time
    let index = pieces.index(at: time)
    return pieces[index].value(at: max(time, pieces[index].start))
  }

  @usableFromInline var range: ClosedRange<Double> {
    let low = lowest.load(ordering: .relaxed)
    let high = highest.load(ordering: .relaxed)
    if low <= high { return low...high }

    let range = measureRange()
    lowest.store(range.lowerBound, ordering: .relaxed)
    highest.store(range.upperBound, ordering: .relaxed)
    return range
  }

  /// A piece is at its extremes where it starts, turns back or ends.
  private func measureRange() -> ClosedRange<Double> {
    var low = Double.infinity
    var high = -Double.infinity
    func include(_ value: Double) {
      low = min(low, value)
      high = max(high, value)
    }

    for (index, piece) in pieces.enumerated() {
      include(piece.value(at: piece.start))
      guard !piece.isConstant else { continue }
      piece.forEachRun(until: pieces[index + 1].start) { _, end in include(piece.value(at: end)) }
    }
    return low...high
  }
}
