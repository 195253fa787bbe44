import WhorlComposition
import WhorlMotion
import WhorlRecording
import WhorlSignal
import WhorlSupport

/// The numbers of a track as exact signals.
struct PlayedTrack {
  var signals: [Signal] = []
  /// The animations that are still repeating after the last change.
  var endlessMotions: [EndlessMotion] = []
}

/// Plays tracks with SwiftUI's animations.
///
/// Each number is the sum of two parts. A `Channel` gets the animated changes, and `Samples` get the others. So a jump
/// moves the number and cancels no animation.
struct TrackPlayer {
  private let animations: [Animation]
  private let spellings: [String]
  private let horizon: Double
  private let cache: MotionCache

  /// Endless animations are played until `horizon`.
  init(animations spellings: [String], horizon: Double, cache: MotionCache) throws(Diagnostic) {
    animations = try spellings.map { spelling throws(Diagnostic) in try Animation(parsing: spelling) }
    self.spellings = spellings
    self.horizon = horizon
    self.cache = cache
  }

  func play(_ track: Track) throws(Diagnostic) -> PlayedTrack {
    guard !track.changes.isEmpty else { return PlayedTrack(signals: track.initial.map { Signal($0) }) }

    var played = PlayedTrack()
    // Numbers that are always equal, such as a circle's width and height, get the very same signal.
    var known: [[Double]: Signal] = [:]
    for component in track.initial.indices {
      let targets = [track.initial[component]] + track.changes.map { $0.target[component] }
      let signal =
        if let same = known[targets] { same } else {
          try play(component, of: track, endlessMotions: &played.endlessMotions)
        }
      known[targets] = signal
      played.signals.append(signal)
    }
    return played
  }

  private func play(_ component: Int, of track: Track, endlessMotions: inout [EndlessMotion]) throws(Diagnostic)
    -> Signal
  {
    // Whichever part does the moving holds the first value, so that its targets are free of rounding errors.
    let initial = track.initial[component]
    let isAnimated = track.changes.contains { $0.animation != nil }
    var channel = Channel(isAnimated ? initial : 0)
    var offset = Samples(isAnimated ? 0 : initial)
    var name = ""

    for change in track.changes {
      let target = change.target[component]
      switch change.cause {
      case .jump:
        offset.jump(to: target - channel.target, at: change.time)
      case .sample(let since):
        offset.move(to: target - channel.target, at: change.time, since: since)
      case .animation(let index):
        let shifted = target - offset.value
        let staysPut = abs(shifted - channel.target) < Vector.leastSize
        name = spellings[index]
        _ = try channel.animate(
          to: staysPut ? channel.target : shifted, at: change.time, with: animations[index],
          horizon: max(horizon, change.time), cache: cache)
      }
    }

    endlessMotions += channel.endlessCycles.map { EndlessMotion(name: name, start: $0.start, period: $0.period) }
    let offsetSignal = Signal(pieces: offset.finishedPieces())
    try cache.limiter.charge(pieces: offsetSignal.pieceCount)
    return channel.signal + offsetSignal
  }
}

extension Track.Change {
  /// An index into the recording's `animations`.
  var animation: Int? {
    if case .animation(let index) = cause { index } else { nil }
  }

  var isSample: Bool {
    if case .sample = cause { true } else { false }
  }
}
