import WhorlComposition
import WhorlScene
import WhorlSupport

/// What is exported of a recording, and how it plays.
struct Excerpt {
  /// How many seconds after the last tap are exported of motion that neither ends nor repeats.
  static let lengthWithoutPeriod: Double = 10
  /// A longer lead-in, in seconds, is more likely an entrance than the staggered start of a loader.
  private static let longestQuietLeadIn: Double = 1

  private(set) var window: Window
  let loop: Loop
  /// Whether nothing is known yet about the seam, so that the picture may jump there unannounced.
  private(set) var needsSeamCheck: Bool = false
  private(set) var diagnostics: [Diagnostic] = []

  private init(from start: Double = 0, to end: Double, loop: Loop) {
    self.loop = end > start ? loop : .once
    window = Window(start: start, end: end, showsEnd: self.loop != .forever)
  }

  /// The first seconds of a recording.
  init(duration: Double, isEndless: Bool, choice: LoopChoice?) {
    self.init(to: duration, loop: choice?.loop ?? (isEndless ? .forever : .once))
    needsSeamCheck = loop != .once
  }

  /// All that there is to see of a pattern.
  init(_ pattern: MotionPattern, options: Replay.Options) {
    let endlessLoop = options.loop?.loop ?? (options.taps.isEmpty ? .forever : .once)

    switch pattern {
    case .rests(let restTime):
      self.init(duration: restTime, isEndless: false, choice: options.loop)
      if restTime == 0 { diagnostics = [Self.stillness(hasTaps: !options.taps.isEmpty)] }

    case .repeats(let start, let period):
      self.init(from: options.wantsSeamlessLoop ? start : 0, to: start + period, loop: endlessLoop)
      needsSeamCheck = window.start < start && loop != .once
      if options.loop == nil && window.start > Self.longestQuietLeadIn {
        let message = "the first \(window.start.rounded(decimals: 2).plain) s lead up to the loop, and are left out"
        diagnostics = [.note(message, hint: "--loop once or --duration SECONDS keeps them")]
      }

    case .wanders:
      self.init(to: options.lastTap + Self.lengthWithoutPeriod, loop: endlessLoop)
      let outcome = loop == .once ? "it is cut off" : "the picture jumps when the loop restarts"
      diagnostics = [
        .warning(
          "the motion neither ends nor repeats exactly, so \(outcome) after \(window.end.plain) s",
          hint: "choose another length with --duration SECONDS, or give its animations durations with a common multiple"
        )
      ]
    }
  }

  private static func stillness(hasTaps: Bool) -> Diagnostic {
    let hint =
      hasTaps
      ? "aim the tap with --tap SECONDS@LABEL or --tap SECONDS@X,Y" : "if the view waits for a touch, add --tap SECONDS"
    return .note("nothing moves, so the result is a still picture", hint: hint)
  }
}
