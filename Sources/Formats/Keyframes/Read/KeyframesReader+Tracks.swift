import WhorlComposition
import WhorlSignal
import WhorlSupport

/// A property as the file has it. A constant is one key.
struct WrittenTrack {
  var keys: Keys
  var period: Double?
}

extension KeyframesReader {
  /// Reads one value of a track. `earlier` has the keys before it, if there are any.
  typealias ValueRead = (JSON, _ earlier: Keys?) -> [Double]?

  func scalar(_ json: JSON, in range: ClosedRange<Double> = ValueReader.anyNumber) -> Signal? {
    guard json.members != nil else { return values.number(json, in: range).map { Signal($0) } }
    let track = track(json) { value, _ in values.number(value, in: range).map { [$0] } }
    return track.map { signals(of: $0, at: json.place)[0] }
  }

  func vector(_ json: JSON, in range: ClosedRange<Double> = ValueReader.anyNumber) -> Vector? {
    components(json, count: 2, in: range).map { Vector($0[0], $0[1]) }
  }

  func components(_ json: JSON, count: Int, in range: ClosedRange<Double>) -> [Signal]? {
    let track = track(json) { value, _ in values.numbers(value, count: count, in: range) }
    return track.map { signals(of: $0, at: json.place) }
  }

  /// A bare value, or an object with keys.
  func track(_ json: JSON, value: ValueRead) -> WrittenTrack? {
    guard json.members != nil else {
      guard let constant = value(json, nil) else { return nil }
      var keys = Keys(dimension: constant.count)
      keys.append(Key(time: 0, departure: .linear), value: constant)
      return WrittenTrack(keys: keys)
    }

    guard let track = values.object(json, with: TrackKey.self) else { return nil }
    let periods = KeyframeFormat.shortestPeriod...ValueReader.anyNumber.upperBound
    let period = values.optional(.period, of: track) { values.number($0, in: periods) }
    let keys = values.required(.keys, of: track) { self.keys($0, value: value) }
    return keys.map { WrittenTrack(keys: $0, period: period) }
  }

  /// One signal for each component.
  func signals(of track: WrittenTrack, at place: SourceLocation?) -> [Signal] {
    if makesSignals && track.keys.count > 1 {
      if let signals = signalMaker.signals(of: track) { return signals }
      values.report(
        "played out, the file has more than the limit of \(SignalMaker.keyLimit) keys", at: place,
        hint: "shorten its duration, and let it loop")
    }
    return track.keys.value(ofKey: 0).map { Signal($0) }
  }

  /// The keys that have no problem, or nil if none is left.
  private func keys(_ json: JSON, value: ValueRead) -> Keys? {
    if json.array?.isEmpty == true { values.report("there are no keys", at: json.place, hint: "give at least one") }

    var keys: Keys?
    _ = values.list(json) { item -> Void? in
      guard let key = values.object(item, with: KeyframeKey.self) else { return nil }
      let time = values.required(.time, of: key) { self.time($0, after: keys?.last?.time ?? 0) }
      let departure = values.optional(.ease, of: key, departure) ?? .linear
      guard let numbers = values.required(.value, of: key, { value($0, keys) }), let time else { return nil }

      if keys == nil { keys = Keys(dimension: numbers.count) }
      return keys?.append(Key(time: time, departure: departure), value: numbers)
    }
    return keys
  }

  private func time(_ json: JSON, after previous: Double) -> Double? {
    guard let time = notNegative(json) else { return nil }
    if time >= previous { return time }
    values.report(
      "the time falls from \(previous.plain) to \(time.plain)", at: json.place, hint: "put the keys in order")
    return nil
  }

  private func departure(_ json: JSON) -> Departure? {
    if json.string == KeyframeFormat.hold { return .hold }
    guard json.array != nil else { return values.expected("four numbers or '\(KeyframeFormat.hold)'", json) }
    return values.numbers(json, count: 4, in: 0...1).map { .eased(Easing($0[0], $0[1], $0[2], $0[3])) }
  }
}
