import WhorlMotion
import WhorlRecording
import WhorlSupport

/// One run of the program, played.
struct Trial {
  let played: PlayedRecording
  let activity: Activity
  let horizon: Double

  init(_ recording: Recording, horizon: Double) throws(Diagnostic) {
    // Of a recording that tells all, only the cycles of its endless animations are wanted, and not their passes.
    let lastChange = recording.tracks.reduce(0) { max($0, $1.changes.last?.time ?? 0) }
    played = try PlayedRecording(recording, horizon: recording.isCutShort ? horizon : lastChange, cache: MotionCache())
    activity = Activity(of: played)
    self.horizon = horizon
  }

  var recording: Recording { played.recording }
}
