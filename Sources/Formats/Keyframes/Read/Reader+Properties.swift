import WhorlComposition
import WhorlSignal
import WhorlSupport

/// A property as it is written. A constant is one key.
struct Property {
  var keys: Keys
  var period: Double?
}

extension Reader {
  /// A constant or `{ "keys": … }`. `value` reads one value, and is shown the keys before it.
  func property(_ json: JSON, value: (JSON, _ earlier: Keys?) -> [Double]?) -> Property? {
    guard json.members != nil else {
      guard let constant: [Double] = value(json, nil) else { return nil }
      var keys: Keys = Keys(dimension: constant.count)
      keys.append(Key(time: 0, departure: .linear), value: constant)
      return Property(keys: keys)
    }
    guard isObject(json, of: .track) else { return nil }
    let period: Double? = member("period", of: json) { number($0, in: 0.001...Reader.notNegative.upperBound) }
    var keys: Keys?
    needed("keys", of: json) { json in
      if json.array?.isEmpty == true { report("there are no keys", at: json.place, hint: "give at least one") }
      return list(json) { json -> Void? in
        guard isObject(json, of: .key) else { return nil }
        let time: Double? = needed("t", of: json) { self.time($0, after: keys?.keys.last?.time ?? 0) }
        let departure: Departure = member("ease", of: json, departure) ?? .linear
        guard let numbers: [Double] = needed("v", of: json, { value($0, keys) }), let time: Double else { return nil }
        if keys == nil { keys = Keys(dimension: numbers.count) }
        return keys?.append(Key(time: time, departure: departure), value: numbers)
      }
    }
    return keys.map { Property(keys: $0, period: period) }
  }

  /// One signal for each component. They are stand-ins if the reader makes none.
  func signals(of property: Property, at place: SourceLocation?) -> [Signal] {
    if makesSignals && property.keys.keys.count > 1 {
      if let signals: [Signal] = unroller.signals(of: property) { return signals }
      report(
        "played out, the file has more than the limit of \(Unroller.keyLimit) keys", at: place,
        hint: "shorten its duration, and let it loop")
    }
    return property.keys.value(ofKey: 0).map { Signal($0) }
  }

  func scalar(_ json: JSON, in range: ClosedRange<Double> = anyNumber) -> Signal? {
    guard json.members != nil else { return number(json, in: range).map { Signal($0) } }
    return property(json) { json, _ in number(json, in: range).map { [$0] } }
      .map { signals(of: $0, at: json.place)[0] }
  }

  func components(_ json: JSON, count: Int, in range: ClosedRange<Double>) -> [Signal]? {
    guard json.members != nil else { return numbers(json, count: count, in: range)?.map { Signal($0) } }
    return property(json) { json, _ in numbers(json, count: count, in: range) }.map { signals(of: $0, at: json.place) }
  }

  func vector(_ json: JSON, in range: ClosedRange<Double> = anyNumber) -> Vector? {
    components(json, count: 2, in: range).map { Vector($0[0], $0[1]) }
  }

  private func time(_ json: JSON, after previous: Double) -> Double? {
    guard let time: Double = number(json, in: Reader.notNegative) else { return nil }
    if time >= previous { return time }
    report("the time falls from \(previous.plain) to \(time.plain)", at: json.place, hint: "put the keys in order")
    return nil
  }

  private func departure(_ json: JSON) -> Departure? {
    guard json.array != nil else { return json.string == "hold" ? .hold : expected("four numbers or 'hold'", json) }
    return numbers(json, count: 4, in: 0...1).map { .eased(Easing($0[0], $0[1], $0[2], $0[3])) }
  }
}
