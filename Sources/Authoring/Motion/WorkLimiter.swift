import WhorlSupport

/// Counts the work done in compiling one scene, so that a runaway timeline is refused early.
package final class WorkLimiter {
  /// The most pieces of motion that a scene may have. Each piece takes at least one key in an exported file.
  package static let pieceLimit: Int = 200_000
  /// The most steps that a scene's different springs may take together. Other work on springs is counted as steps too.
  private static let springStepLimit: Int = 2_000_000

  // These two bound work that makes no keys.
  private static let blendLimit: Int = 1_000_000
  private static let replayLimit: Int = 1_000_000

  package private(set) var pieceCount: Int = 0
  private var springStepCount: Int = 0
  private var blendCount: Int = 0
  private var replayCount: Int = 0

  /// Counts pieces of motion, and throws once there are too many.
  package func charge(pieces count: Int) throws(Diagnostic) {
    pieceCount += count
    guard pieceCount <= Self.pieceLimit else {
      throw .error(
        "the motion needs more than the limit of \(Self.pieceLimit) keys, counting each pass of a repeat",
        hint: "repeat less, shorten the scene, or let a short scene loop")
    }
  }

  /// Takes back pieces that have been thrown away.
  package func refund(pieces count: Int) {
    pieceCount -= count
  }

  /// Counts each piece of motion once for each of the animations that blend in it, and throws once there are too many.
  func charge(blends count: Int) throws(Diagnostic) {
    blendCount += count
    guard blendCount <= Self.blendLimit else {
      throw .error(
        "timing curves that overlap need more than the limit of \(Self.blendLimit) blends",
        hint: "space them out, or use springs, each of which takes over from the one before")
    }
  }

  /// Counts changes that are played again because a later step starts before them, and throws once there are too many.
  package func charge(replays count: Int) throws(Diagnostic) {
    replayCount += count
    guard replayCount <= Self.replayLimit else {
      throw .error(
        "steps that are out of order make Whorl play more than the limit of \(Self.replayLimit) changes again",
        hint: "write the steps that change one property in the order of their times")
    }
  }

  /// Counts steps of springs, and throws once there are too many.
  func charge(springSteps count: Int) throws(Diagnostic) {
    springStepCount += count
    guard springStepCount <= Self.springStepLimit else {
      let seconds = Self.springStepLimit / Int(SteppedSpring.stepsPerSecond)
      throw .error(
        "the scene's different springs run for more than the limit of \(seconds) s in all",
        hint: "use fewer kinds of spring, or less bounce")
    }
  }
}
