import WhorlSignal

/// Which frame a composition shows at each second, for as long as it matters.
///
/// A precomposition's clock may be late, slow, stopped or running backwards.
struct Clock: Equatable {
  var frame: Signal
  /// Before the start and from the end on, nothing on this clock is seen. So it stands still then, which saves keys.
  private(set) var start: Double
  private(set) var end: Double

  /// The clock of the file itself.
  init(from firstFrame: Double, frameCount: Double, frameRate: Double) {
    start = 0
    end = frameCount / frameRate
    frame = Signal(firstFrame)
    guard frameCount > 0 else { return }

    let running = Piece(at: 0, base: firstFrame, gain: frameCount, curve: .linear, rate: 1 / end)
    frame = Signal(pieces: [running, Piece(at: end, holding: firstFrame + frameCount)])
  }

  /// The clock from the first moment at which the switch is on to the last. Nil if it never is.
  func limited(to isShown: Signal) -> Clock? {
    guard isShown.isAnimated else { return isShown.constant == 0 ? nil : self }
    let pieces = isShown.pieces
    var limited = self
    if pieces[0].base == 0 { limited.start = max(start, pieces[1].start) }
    if pieces[pieces.count - 1].base == 0 { limited.end = min(end, isShown.restTime) }
    return limited.start < limited.end ? limited : nil
  }

  /// The clock for as long as either of the two matters.
  func extended(over other: Clock) -> Clock {
    var extended = self
    extended.start = min(start, other.start)
    extended.end = max(end, other.end)
    return extended
  }

  /// The clock that shows other frames over the same time.
  func showing(_ frame: Signal) -> Clock {
    var other = self
    other.frame = frame
    return other
  }
}
