import WhorlComposition
import WhorlRecording
import WhorlSupport

/// Records a view for as long as it takes to tell how its motion goes on.
///
/// All times that decide this are counted from the last tap. Every decision rests on counts and never on the wall
/// clock, so that two runs agree.
struct PatternFinder {
  /// Long enough for two rounds of most loaders, and short enough for a view that is drawn frame by frame.
  private static let firstHorizon: Double = 12
  private static let longHorizon: Double = 60
  /// The long run is shortened so that the view is drawn no more often than this, which takes about a second.
  private static let mostUpdatesInLongRun: Double = 1300
  /// A view in which nothing has happened for this part of the recording has come to rest.
  private static let quietShare: Double = 1.0 / 3
  /// How many seconds are recorded beyond the known end of an animation.
  private static let margin: Double = 0.5

  private let lastTap: Double
  private let runner: ProgramRunner
  private let appearance: Appearance
  private let wantsSeamlessLoop: Bool
  private(set) var warnings: [Diagnostic] = []

  init(options: Replay.Options, runner: ProgramRunner, appearance: Appearance) {
    lastTap = options.lastTap
    wantsSeamlessLoop = options.wantsSeamlessLoop
    self.runner = runner
    self.appearance = appearance
  }

  /// The recording reaches at least as far as the pattern needs.
  mutating func find(running run: Replay.Run) throws(Diagnostic) -> (pattern: MotionPattern, recording: Recording) {
    func record(until horizon: Double) throws(Diagnostic) -> Trial {
      try Trial(runner.record(until: horizon, in: appearance, by: run), horizon: horizon)
    }

    let first = try record(until: lastTap + Self.firstHorizon)
    guard first.recording.isCutShort else { return try finalPattern(of: first) }

    guard let horizon = secondHorizon(after: first) else {
      return (pattern(of: first, isLast: true) ?? .wanders, first.recording)
    }
    if let pattern = pattern(of: first, isLast: false) { return (pattern, first.recording) }

    let second: Trial
    do {
      second = try record(until: horizon)
    } catch {
      // The long run may pass a limit that the first one keeps to, and the first is then all there is to go by.
      var warning = error
      warning.severity = .warning
      warning.message =
        "only the first \(first.horizon.plain) s are looked at, since a longer run fails: \(error.message)"
      warnings.append(warning)
      return (pattern(of: first, isLast: true) ?? .wanders, first.recording)
    }
    guard second.recording.isCutShort else { return try finalPattern(of: second) }
    return (pattern(of: second, isLast: true) ?? .wanders, second.recording)
  }

  /// The pattern of a trial that tells all.
  private mutating func finalPattern(of trial: Trial) throws(Diagnostic) -> (MotionPattern, Recording) {
    let pattern = trial.activity.pattern
    guard pattern == .wanders && wantsSeamlessLoop, let adjustment = SpeedAdjustment(for: trial.activity.endlessMotions)
    else { return (pattern, trial.recording) }

    let adjusted = try Trial(adjustment.applied(to: trial.recording), horizon: trial.horizon)
    guard adjusted.activity.pattern != .wanders else { return (pattern, trial.recording) }
    runner.speedAdjustment = adjustment
    warnings.append(adjustment.warning)
    return (adjusted.activity.pattern, adjusted.recording)
  }

  /// Nil if no longer run is worth its time.
  private func secondHorizon(after trial: Trial) -> Double? {
    let longest = lastTap + Self.longHorizon
    let affordable = Self.firstHorizon * Self.mostUpdatesInLongRun / Double(max(trial.activity.updateCount, 1))
    if affordable >= 2 * Self.firstHorizon { return min(lastTap + affordable.rounded(.down), longest) }

    // A shape of the user's own is sampled for as long as its animation lasts, and that is known.
    var needed = trial.activity.restTime
    if let loop = try? SeamlessLoop(of: trial.activity.endlessMotions, restTime: lastTap) {
      needed = lastTap + (loop.end - lastTap) / (1 - PeriodFinder.leastOverlap)
    } else if trial.activity.events.contains(where: { $0 > quietStart(of: trial) }) {
      return nil
    }
    return needed > trial.horizon && needed < longest ? needed + Self.margin : nil
  }

  /// Nil if the trial does not tell. The last trial is judged more leniently.
  private func pattern(of trial: Trial, isLast: Bool) -> MotionPattern? {
    let quietStart = quietStart(of: trial)
    guard trial.activity.lastChange > quietStart else { return isLast ? trial.activity.pattern : nil }

    let comparer = PictureComparer(trial.played, pictures: runner.pictures)
    let finder = PeriodFinder(trial, comparer: comparer, lastTap: lastTap)
    if let restTime = finder.restTime(atMost: quietStart) { return isLast ? .rests(from: restTime) : nil }
    return finder.repetition(isLenient: isLast)
  }

  private func quietStart(of trial: Trial) -> Double { trial.horizon - (trial.horizon - lastTap) * Self.quietShare }
}

extension Activity {
  /// The pattern, if the program changes nothing more.
  fileprivate var pattern: MotionPattern {
    guard !endlessMotions.isEmpty else { return .rests(from: restTime) }
    guard let loop = try? SeamlessLoop(of: endlessMotions, restTime: restTime) else { return .wanders }
    return .repeats(from: loop.start, period: loop.period)
  }
}
