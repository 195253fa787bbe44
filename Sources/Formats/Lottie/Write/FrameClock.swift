import WhorlComposition

/// A composition's times as Lottie's frames.
struct FrameClock {
  struct FrameMarker {
    let name: String
    let frame: Double
    let length: Double
  }

  static let framesPerSecond: Double = 60
  static let frameLength: Double = 1 / framesPerSecond
  /// About half a millisecond, in frames. A duration this little over a whole frame gets no further one.
  private static let frameTolerance: Double = 0.03
  /// The phones' players show the marker of this name to people who ask for less motion.
  private static let posterMarkerName: String = "reduced motion"

  /// The animation's `op`. Players stop a frame before it, so it is one past `restFrame` unless it loops for ever.
  let endFrame: Double
  /// The first whole frame at which all motion is over.
  private let restFrame: Double
  private let metadata: Metadata

  init(_ metadata: Metadata) {
    self.metadata = metadata
    restFrame = max(metadata.duration * FrameClock.framesPerSecond - FrameClock.frameTolerance, 0).rounded(.up)
    endFrame = metadata.loop == .forever ? max(restFrame, 1) : restFrame + 1
  }

  /// A key that rounding pushed past the end would never be reached, so it is held back.
  func frame(at seconds: Double) -> Double { min(seconds * FrameClock.framesPerSecond, restFrame) }

  /// The composition's markers, and one for the poster.
  var markers: [FrameMarker] {
    let own = metadata.markers.map { marker in
      let start = frame(at: marker.time)
      return FrameMarker(name: marker.name, frame: start, length: frame(at: marker.time + marker.duration) - start)
    }
    guard restFrame > 0 && !own.contains(where: { $0.name == FrameClock.posterMarkerName }) else { return own }

    // lottie-android drops a marker's fraction, which at the end would show the motion unfinished.
    let poster = metadata.poster >= metadata.duration ? restFrame : frame(at: metadata.poster)
    return own + [FrameMarker(name: FrameClock.posterMarkerName, frame: min(poster, endFrame - 1), length: 0)]
  }
}
