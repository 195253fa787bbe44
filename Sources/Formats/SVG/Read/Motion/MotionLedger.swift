import WhorlSignal
import WhorlSupport

/// What the animations of one file share: their curves, their limits, and what is known of their courses.
final class MotionLedger {
  /// The most stretches between keys, counting each copy of an element, but a cycle that repeats only once.
  static let pieceLimit: Int = 500_000
  /// The most keys that a property may pass in each second, for ever. No screen could show them.
  private static let keyRateLimit: Double = 1000
  /// The most steps of other work, such as asking an animation whether it applies.
  private static let workLimit: Int = 20_000_000
  /// The most keys times points of the outlines whose bounding boxes are followed through time.
  private static let followedLimit: Int = 1_000_000

  private let curves: CurveTable = .init()
  private var piecesLeft: Int = MotionLedger.pieceLimit
  private var workLeft: Int = MotionLedger.workLimit
  private var followedLeft: Int = MotionLedger.followedLimit
  /// By this time each property has come to rest, or has begun whatever it does for ever.
  private(set) var settlingTime: Double = 0
  /// The animation that settles last.
  private(set) var lastToSettle: XMLTag?
  /// An animation of the kind that most likely keeps a file from having a period.
  private(set) var wanderer: XMLTag?

  func spans(of animation: PropertyAnimation, until end: Double) throws(Diagnostic) -> [PropertyAnimation.Span] {
    let tag = animation.written.tag
    let phaseLimit = piecesLeft / max(animation.segmentCount, 1)
    guard let phases = animation.written.playback.phases(until: end, limit: phaseLimit) else {
      throw Self.tooManyPieces(at: tag)
    }
    let spans = animation.spans(in: phases, curve: curves.curve(for:))
    try spend(work: spans.count, at: tag)
    return spans
  }

  func spend(pieces: Int = 0, work: Int = 0, at tag: XMLTag) throws(Diagnostic) {
    piecesLeft -= pieces
    workLeft -= work
    guard piecesLeft >= 0 && workLeft >= 0 else { throw Self.tooManyPieces(at: tag) }
  }

  /// Counts the work of `Signal.following`, for a function that looks at so many points.
  func spend(following signals: [Signal], pointCount: Int, at tag: XMLTag) throws(Diagnostic) {
    let end = Course(combining: signals.map(Course.init(of:))).end
    for signal in signals {
      followedLeft -= signal.repeating(until: end).stopped(at: end).pieceCount * (pointCount + signals.count)
      guard followedLeft < 0 else { continue }
      throw tag.error(
        "boxes and gradients that follow motion pass more than the limit of \(Self.followedLimit) keys times points",
        hint: "give transform-origin in the view box, and gradients in userSpaceOnUse units")
    }
  }

  /// Takes in the course of a property, which has been worked out in this many stretches.
  func note(_ course: Course, stretchCount: Int, at tag: XMLTag) throws(Diagnostic) {
    if course.start > settlingTime {
      settlingTime = course.start
      lastToSettle = tag
    }
    if course.isWandering && wanderer == nil { wanderer = tag }

    guard let period = course.period, Double(stretchCount) > Self.keyRateLimit * max(period, course.end / 3) else {
      return
    }
    throw tag.error(
      "the animation passes more than the limit of \(Self.keyRateLimit.plain) keys a second, for ever",
      hint: "check the unit of its duration")
  }

  static func tooManyPieces(at tag: XMLTag) -> Diagnostic {
    tag.error(
      "the animations pass more than the limit of \(pieceLimit) keys",
      hint: "repeat them less or for ever, or look for 'use' elements that multiply each other")
  }
}
