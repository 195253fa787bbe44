import WhorlSignal

/// Turns a file's keys into signals, repeating each period until the file's end.
struct SignalMaker {
  /// The most keys that a file may have once its periods are played out.
  static let keyLimit: Int = 200_000
  /// A value with more components than a colour counts as several keys.
  private static let componentsPerKey: Int = 4

  private let duration: Double
  /// A `Double`, since a short period can repeat more often than an `Int` counts.
  private var keyCount: Double = 0
  private let curves: CurveTable = .init()

  init(duration: Double) {
    self.duration = duration
  }

  /// One signal for each component, or nil once the file has passed the limit.
  mutating func signals(of track: WrittenTrack) -> [Signal]? {
    let keys = track.keys
    let cycles = track.period.map { ((duration + Signal.instant) / $0).rounded(.down) + 1 } ?? 1
    let width = (keys.dimension + SignalMaker.componentsPerKey - 1) / SignalMaker.componentsPerKey
    keyCount += cycles * Double(keys.count * width)
    guard keyCount <= Double(SignalMaker.keyLimit) else { return nil }

    return (0..<keys.dimension).map { component in
      let cycle = pieces(of: keys, component: component)
      guard let period = track.period else { return Signal(pieces: cycle) }
      return Self.repeating(cycle, period: period, count: cycles)
    }
  }

  /// At least two cycles are played, so that the signal keeps its period.
  private static func repeating(_ cycle: [Piece], period: Double, count: Double) -> Signal {
    let kept = cycle.filter { $0.start < period - Signal.instant }
    let once = Signal(pieces: kept + [Piece(at: period, holding: kept[kept.count - 1].value(at: period))])
    return Repetition(start: 0, period: period, until: max(count, 2) * period).map(once.unfolded) ?? once
  }

  private mutating func pieces(of keys: Keys, component: Int) -> [Piece] {
    var pieces = [Piece(at: 0, holding: keys.value(ofKey: 0, component: component))]
    for (index, key) in keys.enumerated() {
      let from = keys.value(ofKey: index, component: component)
      if keys.moves(after: index) {
        let gain = keys.value(ofKey: index + 1, component: component) - from
        let rate = 1 / (keys[index + 1].time - key.time)
        pieces.append(Piece(at: key.time, base: from, gain: gain, curve: curve(for: key.departure), rate: rate))
      } else {
        pieces.append(Piece(at: key.time, holding: from))
      }
    }
    return pieces
  }

  private func curve(for departure: Departure) -> Curve {
    guard case .eased(let easing) = departure else { return .linear }
    return curves.curve(for: easing)
  }
}

extension Keys {
  /// Whether the value moves towards the next key, rather than resting or jumping.
  func moves(after index: Int) -> Bool {
    guard index + 1 < count, self[index].departure != .hold else { return false }
    return self[index + 1].time > self[index].time + Signal.instant && distance(index, index + 1) > 0
  }
}
