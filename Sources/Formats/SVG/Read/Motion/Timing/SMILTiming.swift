/// What the timing attributes of one of SMIL's animation elements say.
///
/// Times are whole microseconds, as in browsers, so sums of them are exact. `indefinite` is infinity.
struct SMILTiming {
  static let ticksPerSecond: Double = 1e6

  /// An entry of `begin` or `end` that names a moment of another animation, as in `intro.end+2s`.
  struct Syncbase {
    enum Moment {
      case begin, end
      /// The start of the iteration with this number, where the first is 0.
      case iteration(Double)
    }

    let id: XMLText
    let moment: Moment
    let offset: Double
  }

  /// The entries of `begin` or `end`, by kind.
  struct Conditions {
    var times: [Double] = []
    var syncbases: [Syncbase] = []
    /// The entries that wait for a user or a script.
    var events: [XMLText] = []
    var unreadable: [XMLText] = []

    /// Whether more times may come than `times` has.
    var isOpen: Bool { !syncbases.isEmpty || !events.isEmpty }
  }

  enum Restart: String {
    case always, whenNotActive, never
  }

  let tag: XMLTag
  let begins: Conditions
  let ends: Conditions
  /// The length of one iteration.
  let duration: Double
  /// The length of all iterations together.
  let activeDuration: Double
  let restart: Restart
  /// What `min` and `max` allow for the length of an interval.
  private let lengths: ClosedRange<Double>

  init(_ tag: XMLTag) {
    /// A length above zero. Browsers ignore any other.
    func length(_ name: StaticString) -> Double? {
      guard let text = tag[name]?.trimmed else { return nil }
      return text == "indefinite" ? .infinity : text.ticks.flatMap { $0 > 0 ? $0 : nil }
    }

    self.tag = tag
    begins = tag["begin"].map(Conditions.init) ?? Conditions(times: [0])
    ends = tag["end"].map(Conditions.init) ?? Conditions()
    restart = tag["restart"].flatMap { Restart(rawValue: $0.trimmed.string) } ?? .always
    duration = length("dur") ?? .infinity

    let counted = Self.repeatCount(of: tag).map { [duration] in max((duration * $0).rounded(), 1) }
    activeDuration = [counted, length("repeatDur")].compactMap(\.self).min() ?? duration

    let least = length("min") ?? 0
    let most = length("max") ?? .infinity
    lengths = least <= most && least < .infinity ? least...most : 0...Double.infinity
  }

  /// When an interval ends, if the first of the times in `end` after its begin is `cut`.
  func end(ofIntervalFrom begin: Double, cut: Double) -> Double {
    begin + min(max(min(activeDuration, cut - begin), lengths.lowerBound), lengths.upperBound)
  }

  private static func repeatCount(of tag: XMLTag) -> Double? {
    guard let text = tag["repeatCount"]?.trimmed else { return nil }
    return text == "indefinite" ? .infinity : text.number.flatMap { $0 > 0 ? $0 : nil }
  }
}

extension SMILTiming.Conditions {
  fileprivate init(_ list: XMLText) {
    self.init()
    for entry in list.entries {
      guard let first = entry.first else { continue }
      if first.isDigitOrPoint || first.isSign {
        if let time = entry.signedTicks { times.append(time) } else { unreadable.append(entry) }
      } else if let syncbase = SMILTiming.Syncbase(EventCondition(entry)) {
        syncbases.append(syncbase)
      } else {
        events.append(entry)
      }
    }
  }
}

extension SMILTiming.Syncbase {
  fileprivate init?(_ condition: EventCondition) {
    guard let id = condition.id, let offset = condition.offset.isEmpty ? 0 : condition.offset.signedTicks else {
      return nil
    }
    switch condition.event {
    case "begin", "beginEvent":
      self.init(id: id, moment: .begin, offset: offset)
    case "end", "endEvent":
      self.init(id: id, moment: .end, offset: offset)
    default:
      guard let number = condition.event.arguments(ofFunction: "repeat")?.number else { return nil }
      self.init(id: id, moment: .iteration(number), offset: offset)
    }
  }
}

extension XMLText {
  /// About 30 years. A longer time is as good as never, and its sums would no longer be exact.
  private static let longestSeconds: Double = 1e9

  fileprivate var ticks: Double? {
    clockSeconds.map { (Swift.min($0, Self.longestSeconds) * SMILTiming.ticksPerSecond).rounded() }
  }

  fileprivate var signedTicks: Double? {
    guard first?.isSign == true else { return ticks }
    return dropFirst().trimmed.ticks.map { hasPrefix("-") ? -$0 : $0 }
  }
}
