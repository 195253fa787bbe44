import WhorlComposition
import WhorlMotion
import WhorlRecording
import WhorlSignal
import WhorlSupport

/// A recording whose tracks have become signals, on the recording's own clock.
struct PlayedRecording {
  let recording: Recording
  /// For each layer: 1 while it is in the tree, and 0 otherwise.
  let presences: [Signal]
  /// One for each of the recording's `pathTracks`.
  let outlines: [Outline]

  private let tracks: [PlayedTrack]
  /// For each track, the first that is equal to it.
  private let originals: [Track.ID]

  /// Endless animations are played until `horizon`.
  init(_ recording: Recording, horizon: Double, cache: MotionCache) throws(Diagnostic) {
    let player = try TrackPlayer(animations: recording.animations, horizon: horizon, cache: cache)

    var tracks: [PlayedTrack] = []
    var originals: [Track.ID] = []
    var firstIndices: [Track: Int] = [:]
    for (index, track) in recording.tracks.enumerated() {
      let first = firstIndices[track, default: index]
      firstIndices[track] = first
      tracks.append(first == index ? try player.play(track) : tracks[first])
      originals.append(Track.ID(first))
    }

    self.recording = recording
    self.tracks = tracks
    self.originals = originals
    presences = recording.layers.map(\.presence)
    outlines = recording.pathTracks.map { track in
      PathPlayer(track, inputs: track.inputs.flatMap { tracks[$0.index].signals }).outline
    }
  }

  subscript(id: Track.ID) -> PlayedTrack { tracks[id.index] }

  /// The same id for all tracks that are equal, so that what is worked out from one serves the others.
  func original(of id: Track.ID) -> Track.ID { originals[id.index] }
}

extension RecordedLayer {
  /// A layer without switches is always there.
  fileprivate var presence: Signal {
    guard !switches.isEmpty else { return 1 }
    let turns = switches.enumerated().map { Piece(at: $1, holding: $0.isMultiple(of: 2) ? 1 : 0) }
    return Signal(pieces: [Piece(at: 0, holding: 0)] + turns)
  }
}

extension Recording {
  /// The recording without the changes that come after `time`.
  func cut(after time: Double) -> Recording {
    var cut = self
    for index in tracks.indices { cut.tracks[index].changes.removeAll { $0.time > time } }
    for index in pathTracks.indices { cut.pathTracks[index].changes.removeAll { $0.time > time } }
    return cut
  }
}
