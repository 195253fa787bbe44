import WhorlComposition
import WhorlMotion
import WhorlRecording
import WhorlSupport

/// Records a view for as long as it takes to tell how its motion goes on.
///
/// All times that decide this are counted from the last tap. Every decision rests on counts and never on the wall
/// clock, so that two runs agree.
struct CourseFinder {
  /// Long enough for two rounds of most loaders, and short enough for a view that is drawn frame by frame.
  private static let firstHorizon: Double = 12
  private static let longHorizon: Double = 60
  /// A view that was drawn more often than this in the first run is too slow for the long one.
  private static let mostUpdatesForLongRun: Int = 150
  /// A view in which nothing has happened for this part of the recording has come to rest.
  private static let quietShare: Double = 1.0 / 3
  /// How many seconds are recorded beyond the known end of an animation.
  private static let margin: Double = 0.5

  let lastTap: Double
  let pictures: () -> [Asset: Picture]

  /// The recording reaches at least as far as the course needs.
  func find(recording record: (_ horizon: Double) throws(Diagnostic) -> Recording) throws(Diagnostic)
    -> (course: Course, recording: Recording)
  {
    let first = try Take(record(lastTap + Self.firstHorizon), horizon: lastTap + Self.firstHorizon)
    guard first.recording.isCutShort else { return (first.activity.course, first.recording) }

    guard let horizon = secondHorizon(after: first) else {
      return (course(of: first, isLast: true) ?? .wanders, first.recording)
    }
    if let course = course(of: first, isLast: false) { return (course, first.recording) }

    // The long run may pass a limit that the first one keeps to, and the first is then all there is to go by.
    guard let second = try? Take(record(horizon), horizon: horizon) else {
      return (course(of: first, isLast: true) ?? .wanders, first.recording)
    }
    guard second.recording.isCutShort else { return (second.activity.course, second.recording) }
    return (course(of: second, isLast: true) ?? .wanders, second.recording)
  }

  /// Nil if no longer run is worth its time.
  private func secondHorizon(after take: Take) -> Double? {
    let longest = lastTap + Self.longHorizon
    if take.activity.updateCount <= Self.mostUpdatesForLongRun { return longest }

    // A shape of the user's own is sampled for as long as its animation lasts, and that is known.
    var needed = take.activity.restTime
    if let loop = try? SeamlessLoop(of: take.activity.endlessMotions, restTime: lastTap) {
      needed = lastTap + (loop.end - lastTap) / (1 - PeriodFinder.leastOverlap)
    } else if take.activity.events.contains(where: { $0 > quietStart(of: take) }) {
      return nil
    }
    return needed > take.horizon && needed < longest ? needed + Self.margin : nil
  }

  /// Nil if the take does not tell. The last take is judged more leniently.
  private func course(of take: Take, isLast: Bool) -> Course? {
    let quietStart = quietStart(of: take)
    guard take.activity.lastChange > quietStart else { return isLast ? take.activity.course : nil }

    let viewer = Viewer(take.played, pictures: pictures())
    let finder = PeriodFinder(take, viewer: viewer, lastTap: lastTap)
    if let restTime = finder.restTime(atMost: quietStart) { return isLast ? .rests(from: restTime) : nil }
    return finder.repetition(isLenient: isLast)
  }

  private func quietStart(of take: Take) -> Double { take.horizon - (take.horizon - lastTap) * Self.quietShare }
}

/// One run of the program, played.
struct Take {
  let played: PlayedRecording
  let activity: Activity
  let horizon: Double

  init(_ recording: Recording, horizon: Double) throws(Diagnostic) {
    // Of a recording that tells all, only the cycles of its endless animations are wanted, and not their passes.
    played = try PlayedRecording(
      recording, horizon: recording.isCutShort ? horizon : recording.lastChange, cache: MotionCache())
    activity = Activity(of: played)
    self.horizon = horizon
  }

  var recording: Recording { played.recording }
}

extension Activity {
  /// The course, if the program changes nothing more.
  fileprivate var course: Course {
    guard !endlessMotions.isEmpty else { return .rests(from: restTime) }
    guard let loop = try? SeamlessLoop(of: endlessMotions, restTime: restTime) else { return .wanders }
    return .repeats(from: loop.start, period: loop.period)
  }
}

extension Recording {
  fileprivate var lastChange: Double { tracks.reduce(0) { max($0, $1.changes.last?.time ?? 0) } }
}
