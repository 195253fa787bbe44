extension Signal {
  /// The whole part of the signal, as a signal of jumps; nil if that takes more than `limit` of them.
  /// Where jumps come less than 2 ms apart, only one in 1/60 s is kept: no screen shows more.
  package func floored(limit: Int) -> Signal? {
    let pieces = pieces
    var result: [Piece] = []

    for (index, piece) in pieces.enumerated() {
      guard !piece.isConstant else {
        result.append(Piece(at: piece.start, holding: (piece.base + CountingRun.tolerance).rounded(.down)))
        continue
      }
      piece.forEachRun(until: pieces[index + 1].start) { from, to in
        let run = CountingRun(piece, from: from, to: to)
        var step: CountingRun.Step? = run.step(at: from)
        while let current = step, result.count <= limit {
          result.append(Piece(at: current.time, holding: current.count))
          step = run.step(after: current)
        }
      }
    }
    return result.count <= limit ? Signal(pieces: result) : nil
  }
}

/// The whole numbers that a piece passes while it only rises or only falls.
private struct CountingRun {
  /// A whole number, and the time from which it shows.
  struct Step {
    let time: Double
    let count: Double
  }

  /// A value that misses a whole number by this much has only a rounding error.
  static let tolerance: Double = 1e-9

  /// One frame of a screen, in seconds.
  private static let frame: Double = 1.0 / 60
  /// Counts that last less than this many seconds are thinned out to one in each frame.
  private static let shortestCount: Double = 0.002
  /// A frame holds this many of the shortest counts, rounded up.
  private static let mostCountsInFrame: Double = 9.0
  /// In the run's last frame, counts are left out only when more than this many remain.
  private static let mostCountsInLastFrame: Double = 1000.0

  private let piece: Piece
  private let end: Double
  private let finalValue: Double
  /// 1 for a rising run, and −1 for a falling one.
  private let direction: Double

  init(_ piece: Piece, from start: Double, to end: Double) {
    self.piece = piece
    self.end = end
    finalValue = piece.value(at: end)
    direction = finalValue >= piece.value(at: start) ? 1 : -1
  }

  func step(at time: Double) -> Step { Step(time: time, count: count(at: time)) }

  /// The next number to show, or nil at the end of the run.
  func step(after step: Step) -> Step? {
    let nextLevel = direction > 0 ? step.count + 1 : step.count
    guard (finalValue - nextLevel) * direction > Self.tolerance else { return nil }

    let nextFrame = min(step.time + Self.frame, end)
    if nextFrame < end && isTooFast(from: step, until: nextFrame) { return self.step(at: nextFrame) }
    if nextFrame == end && abs(finalValue - step.count) > Self.mostCountsInLastFrame { return nil }
    return Step(time: piece.crossing(of: nextLevel, from: step.time, to: end), count: step.count + direction)
  }

  /// Whether the counts are too short to show over a frame as a whole, and at both of its ends.
  private func isTooFast(from step: Step, until time: Double) -> Bool {
    let later = count(at: time)
    return abs(later - step.count) > Self.mostCountsInFrame
      && abs(later - count(at: time - Self.shortestCount)) > 1
      && abs(count(at: step.time + Self.shortestCount) - step.count) > 1
  }

  private func count(at time: Double) -> Double { (piece.value(at: time) + Self.tolerance * direction).rounded(.down) }
}
