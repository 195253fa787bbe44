import WhorlSignal

/// A number that is known only at some moments, on its way to becoming a signal.
///
/// Samples that follow one another become one smooth curve. A step that is far faster than both its neighbours is taken
/// for a jump, as when a remainder wraps round or a clock shows whole seconds.
struct Samples {
  /// The time between two frames of a recorded program.
  static let frameLength: Double = 1.0 / 60
  /// Two frames on either side of a peak may be equal, so a rest this short does not end a curve.
  static let longestPause: Double = 1.5 * frameLength

  /// A square root starts 2.4 times as fast as it goes on, and is no jump.
  private static let jumpRatio: Double = 3
  /// A change smaller than this is a rounding error.
  private static let leastChange: Double = 1e-9
  /// Between samples that are closer than this many seconds, rounding errors would decide the slope.
  private static let leastSpacing: Double = 1e-4

  private var pieces: [Piece]
  /// The samples that are not yet among the pieces. The last has the current value.
  private var run: [SampledCurve.Knot] = []
  private(set) var value: Double

  init(_ value: Double, from start: Double = 0) {
    self.value = value
    pieces = [Piece(at: start, holding: value)]
  }

  mutating func jump(to newValue: Double, at time: Double) {
    guard abs(newValue - value) > Self.leastChange else { return }
    finishRun(reaching: time)
    value = newValue
    pieces.append(Piece(at: time, holding: newValue))
  }

  /// `since` is the last time at which the number was known to have its former value.
  mutating func move(to newValue: Double, at time: Double, since: Double) {
    guard abs(newValue - value) > Self.leastChange else { return }
    if let last = run.last, since - last.time > Self.longestPause { finishRun() }

    let latest = run.last?.time ?? pieces[pieces.count - 1].start
    let start = max(since, latest)
    guard time > start + Signal.instant else { return jump(to: newValue, at: time) }

    if run.isEmpty || start > latest + Signal.instant { run.append(SampledCurve.Knot(time: start, value: value)) }
    run.append(SampledCurve.Knot(time: time, value: newValue))
    value = newValue
  }

  /// - Parameter end: When something else takes over. If that is in the next frame, the last curve runs on until then.
  consuming func finishedPieces(reaching end: Double? = nil) -> [Piece] {
    finishRun(reaching: end)
    return pieces
  }

  private mutating func finishRun(reaching end: Double? = nil) {
    guard let last = run.last else { return }

    var first = 0
    for index in run.indices.dropFirst() where isJump(endingAt: index) {
      addCurve(through: run[first..<index], until: run[index].time)
      first = index
    }
    let runsOn = end.map { $0 - last.time < Self.longestPause } ?? false
    let stop = runsOn ? max(end ?? 0, last.time) : last.time
    addCurve(through: run[first...], until: stop)
    pieces.append(Piece(at: stop, holding: last.value))
    run = []
  }

  private func isJump(endingAt index: Int) -> Bool {
    speed(upTo: index) > Self.jumpRatio * max(speed(upTo: index - 1), speed(upTo: index + 1))
  }

  /// The number rests before the run and after it.
  private func speed(upTo index: Int) -> Double {
    guard index > 0 && index < run.count else { return 0 }
    return abs(run[index].value - run[index - 1].value) / (run[index].time - run[index - 1].time)
  }

  private mutating func addCurve(through samples: ArraySlice<SampledCurve.Knot>, until end: Double) {
    var knots: [SampledCurve.Knot] = []
    for sample in samples {
      if knots.count > 1 && sample.time - knots[knots.count - 1].time < Self.leastSpacing { knots.removeLast() }
      knots.append(sample)
    }

    let first = knots[0]
    guard knots.contains(where: { $0.value != first.value }) else {
      return pieces.append(Piece(at: first.time, holding: first.value))
    }
    let curve = SampledCurve(through: knots)
    pieces.append(Piece(from: first.time, to: end, resolution: Self.frameLength) { curve.value(at: $0) })
  }
}
