import WhorlSignal

/// Turns keys into signals, repeating each period until the file's end.
struct Unroller {
  static let keyLimit: Int = 200_000

  private let duration: Double
  private var spent: Double = 0
  /// Components that share a curve share one easing when they are exported again.
  private var curves: [Easing: Curve] = [:]

  init(duration: Double) { self.duration = duration }

  /// One signal for each component, or nil once the file has passed the limit.
  mutating func signals(of property: Property) -> [Signal]? {
    let (keys, period): (Keys, Double) = (property.keys, property.period ?? .infinity)
    let cycles: Double = ((duration + Signal.instant) / period).rounded(.down) + 1
    // A value wider than a colour counts as several keys.
    spent += cycles * Double(keys.keys.count * ((keys.dimension + 3) / 4))
    guard spent <= Double(Unroller.keyLimit) else { return nil }
    return (0..<keys.dimension).map { component in
      let cycle: [Piece] = pieces(of: keys, component: component)
      guard period.isFinite else { return Signal(pieces: cycle) }
      let kept: [Piece] = cycle.filter { $0.start < period - Signal.instant }
      let repeated: [Piece] = (0..<Int(cycles)).flatMap { count in
        kept.map { $0.retimed(speed: 1, delay: Double(count) * period) }
      }
      return Signal(pieces: repeated + [Piece(at: cycles * period, holding: kept[kept.count - 1].value(at: period))])
    }
  }

  private mutating func pieces(of keys: Keys, component: Int) -> [Piece] {
    var pieces: [Piece] = [Piece(at: 0, holding: keys.values[component])]
    for (index, key) in keys.keys.enumerated() {
      let from: Double = keys.values[index * keys.dimension + component]
      guard keys.travels(after: index) else {
        pieces.append(Piece(at: key.time, holding: from))
        continue
      }
      let gain: Double = keys.values[(index + 1) * keys.dimension + component] - from
      let rate: Double = 1 / (keys.keys[index + 1].time - key.time)
      pieces.append(Piece(at: key.time, base: from, gain: gain, curve: curve(for: key.departure), rate: rate))
    }
    return pieces
  }

  private mutating func curve(for departure: Departure) -> Curve {
    guard case .eased(let easing) = departure else { return .linear }
    let curve: Curve = curves[easing] ?? Curve(easing)
    curves[easing] = curve
    return curve
  }
}

extension Keys {
  /// Whether the value moves towards the next key, rather than resting or jumping.
  func travels(after index: Int) -> Bool {
    index + 1 < keys.count && keys[index].departure != .hold
      && keys[index + 1].time > keys[index].time + Signal.instant && distance(index, index + 1) > 0
  }
}
