import WhorlMotion
import WhorlSignal
import WhorlSupport

/// Counts what a scene draws and how much it moves, so that a runaway scene is refused before the work is done.
final class SceneLimits {
  /// The most shapes and glyphs that a scene may draw.
  private static let shapeLimit: Int = 100_000

  private let limiter: WorkLimiter
  private var shapeCount: Int = 0

  /// The timeline's own motion has been counted by `limiter` already, and counts against the same limit.
  init(limiter: WorkLimiter) {
    self.limiter = limiter
  }

  /// The error has no place. Layout gives it that of the node that is being drawn.
  func chargeShapes(_ count: Int) throws(Diagnostic) {
    shapeCount += count
    guard shapeCount <= Self.shapeLimit else {
      throw .error(
        "the scene draws more than the limit of \(Self.shapeLimit) shapes, petals and glyphs",
        hint: "use fewer petals, less text or a smaller repeat")
    }
  }

  /// Counts motion that is passed on to something else, which then needs keys of its own for it.
  func chargeMotion(of signal: Signal, copies: Int = 1, at place: SourceLocation? = nil) throws(Diagnostic) {
    do {
      try limiter.charge(pieces: signal.pieceCount * copies)
    } catch {
      throw error.placed(at: place)
    }
  }
}
