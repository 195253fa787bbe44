import WhorlComposition
import WhorlRecording
import WhorlSignal

/// When things happen in a recording. What happens to a layer after it has vanished for good does not count.
struct Activity {
  /// When the last motion that is not endless is over.
  private(set) var restTime: Double = 0
  /// When the program last changed something.
  private(set) var lastChange: Double = 0
  private(set) var endlessMotions: [EndlessMotion] = []
  /// The times of the changes that are no samples, and of the switches, in rising order.
  private(set) var events: [Double] = []
  /// How many times the program drew the view anew.
  private(set) var updateCount: Int = 0
  /// The tracks that have samples.
  private(set) var sampledTracks: [TrackUse] = []
  /// Likewise, indices into the recording's `pathTracks`.
  private(set) var sampledPaths: [Int] = []

  private var updateTimes: Set<Double> = []

  init(of played: PlayedRecording) {
    add(layer: 0, of: played, shownUntil: .infinity)
    events = events.distinctTimes
    updateCount = updateTimes.count
    lastChange = updateTimes.max() ?? 0
    restTime = max(restTime, lastChange)
  }

  var isSampled: Bool { !sampledTracks.isEmpty || !sampledPaths.isEmpty }
  var moves: Bool { restTime > 0 || !endlessMotions.isEmpty }

  private mutating func add(layer index: Int, of played: PlayedRecording, shownUntil outerEnd: Double) {
    let layer = played.recording.layers[index]
    let presence = played.presences[index]
    guard presence.constant != 0 else { return }

    var end = min(outerEnd, presence.lastShown)
    for piece in presence.pieces.dropFirst() where piece.start <= end { addChange(at: piece.start, isSample: false) }
    if case .opacity(let id) = layer.content, played[id].endlessMotions.isEmpty {
      end = min(end, played[id].signals[0].lastShown)
    }

    for use in layer.trackUses { add(use, of: played, shownUntil: end) }
    if let pathIndex = layer.pathTrack {
      let track = played.recording.pathTracks[pathIndex]
      for change in track.changes where change.time <= end { addChange(at: change.time, isSample: change.since != nil) }
      if track.changes.contains(where: { $0.since != nil }) { sampledPaths.append(pathIndex) }
      for input in track.inputs where !track.changes.isEmpty { addMotion(of: input, in: played, shownUntil: end) }
    }
    for child in layer.children { add(layer: child, of: played, shownUntil: end) }
  }

  private mutating func add(_ use: TrackUse, of played: PlayedRecording, shownUntil end: Double) {
    addMotion(of: use.id, in: played, shownUntil: end)
    if played.recording[use.id].changes.contains(where: \.isSample) { sampledTracks.append(use) }
  }

  private mutating func addMotion(of id: Track.ID, in played: PlayedRecording, shownUntil end: Double) {
    let track = played[id]
    guard track.signals.contains(where: \.isAnimated) else { return }
    for change in played.recording[id].changes where change.time <= end {
      addChange(at: change.time, isSample: change.isSample)
    }

    if track.endlessMotions.isEmpty {
      restTime = track.signals.reduce(restTime) { max($0, min($1.restTime, end)) }
    } else if end == .infinity {
      endlessMotions += track.endlessMotions
    } else {
      restTime = max(restTime, end)
    }
  }

  private mutating func addChange(at time: Double, isSample: Bool) {
    updateTimes.insert(time)
    if !isSample { events.append(time) }
  }
}

extension Signal {
  /// For a presence or an opacity: the time from which it hides a layer for good, which may be infinite.
  fileprivate var lastShown: Double { value(at: restTime) > 0 ? .infinity : restTime }
}

extension [Double] {
  /// The times in rising order, without those that differ from the one before only by a rounding error.
  var distinctTimes: [Double] {
    let roundingError = 1e-7
    var kept: [Double] = []
    for time in sorted() where time > (kept.last ?? -.infinity) + roundingError { kept.append(time) }
    return kept
  }
}
