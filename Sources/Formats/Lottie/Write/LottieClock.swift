import WhorlComposition

/// A composition's times as frames.
struct LottieClock {
  static let rate: Double = 60
  /// Half a millisecond in frames: a duration this little over a whole frame gets no further one.
  private static let slack: Double = 0.03

  /// The first whole frame at which all motion is over.
  let rest: Double
  /// The animation's `op`. Players stop a frame before it, so it is one past `rest` unless it loops for ever.
  let end: Double
  private let metadata: Metadata

  init(_ metadata: Metadata) {
    self.metadata = metadata
    rest = max(metadata.duration * LottieClock.rate - LottieClock.slack, 0).rounded(.up)
    end = metadata.loop == .forever ? max(rest, 1) : rest + 1
  }

  /// A key that rounding pushed past the end would never be reached, so it is held back.
  func frame(at seconds: Double) -> Double { min(seconds * LottieClock.rate, rest) }

  /// The scene's markers, and the poster under the name that the phones' players look for.
  var markers: [(name: String, frame: Double, length: Double)] {
    let name: String = "reduced motion"
    var all: [(name: String, frame: Double, length: Double)] = metadata.markers.map {
      ($0.name, frame(at: $0.time), frame(at: $0.time + $0.duration) - frame(at: $0.time))
    }
    if rest > 0 && !all.contains(where: { $0.name == name }) {
      // lottie-android drops a marker's fraction, which at the end would show the motion unfinished.
      all.append((name, min(metadata.poster >= metadata.duration ? rest : frame(at: metadata.poster), end - 1), 0))
    }
    return all
  }
}
