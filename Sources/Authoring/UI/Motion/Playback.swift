import WhorlSignal

/// A number that is read frame by frame, and asks for the frames that it needs.
struct Playback {
  static let frameDuration: Double = 1.0 / 60

  /// Frames that would be closer than this become one.
  private static let shortestGap: Double = 0.001
  /// A jump is caught between two frames this close together.
  private static let jumpGap: Double = 1e-6
  /// A smaller step between two pieces is a spring's snap to its target.
  private static let leastJump: Double = 1e-3

  private let pieces: [Piece]

  init(_ pieces: [Piece]) {
    self.pieces = pieces
  }

  /// The next of the evenly spaced frames.
  static var nextFrame: Double {
    (((Stage.current.now + shortestGap) / frameDuration).rounded(.down) + 1) * frameDuration
  }

  /// Whether no new stretch of motion is to start.
  var isInLastMotion: Bool { pieces.index(at: Stage.current.now) >= pieces.count - 2 }

  /// A frame falls on the end of each piece too, since the motion may have a corner there.
  func currentValue() -> Double {
    let stage = Stage.current
    let index = pieces.index(at: stage.now)
    let piece = pieces[index]
    guard index + 1 < pieces.count else { return piece.value(at: stage.now) }

    let next = pieces[index + 1]
    stage.requestFrame(by: next.start)
    if piece.curve != nil && Self.nextFrame < next.start - Self.shortestGap { stage.requestFrame(by: Self.nextFrame) }

    let jumps = abs(piece.value(at: next.start) - next.value(at: next.start)) > Self.leastJump
    if jumps && stage.now < next.start - 2 * Self.jumpGap { stage.requestFrame(by: next.start - Self.jumpGap) }
    return piece.value(at: max(stage.now, piece.start))
  }
}
