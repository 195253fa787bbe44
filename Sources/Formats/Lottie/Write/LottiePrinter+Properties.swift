import WhorlComposition
import WhorlKeying
import WhorlSignal
import WhorlSupport

extension LottiePrinter {
  /// How a track's numbers become Lottie's.
  struct Unit {
    let factor: Double
    let extraDecimals: Int

    static let same: Unit = Unit(factor: 1, extraDecimals: 0)
    static let percent: Unit = Unit(factor: 100, extraDecimals: -2)
  }

  /// `fallback` is in Lottie's unit.
  func add(_ name: String, _ track: Track?, or fallback: Double, unit: Unit = .same, to json: inout JSONWriter) {
    if let track: Track { add(name, track, unit: unit, to: &json) } else { add(name, constant: fallback, to: &json) }
  }

  func add(_ name: String, _ track: Track, unit: Unit = .same, to json: inout JSONWriter) {
    let decimals: Int = max(track.decimals + unit.extraDecimals, 0)
    addProperty(name, track, to: &json) { value, isKey, json in
      guard isKey || value.count > 1 else {
        return json.number(value[value.startIndex] * unit.factor, decimals: decimals)
      }
      json.array(inline: true) { json in for number in value { json.number(number * unit.factor, decimals: decimals) } }
    }
  }

  func add(_ name: String, constant: Double, to json: inout JSONWriter) {
    addConstant(name, to: &json) { $0.number(constant, decimals: 2) }
  }

  func addConstant(_ name: String, to json: inout JSONWriter, value: (inout JSONWriter) -> Void) {
    json.object(name, inline: true) { json in
      json.member("a", 0)
      json.key("k")
      value(&json)
    }
  }

  /// `value` is told whether it prints for a key, whose value is always a list.
  func addProperty(
    _ name: String, _ track: Track, to json: inout JSONWriter,
    value: (ArraySlice<Double>, _ isKey: Bool, inout JSONWriter) -> Void
  ) {
    guard let keys: Keys = track.keys else {
      return addConstant(name, to: &json) { value(track.still[...], false, &$0) }
    }
    json.object(name) { json in
      json.member("a", 1)
      json.array("k") { json in
        var holds: Bool = false
        for (index, key) in keys.keys.enumerated() {
          json.object(inline: true) { json in
            json.member("t", clock.frame(at: key.time), decimals: track.timeDecimals)
            json.key("s")
            value(keys.value(ofKey: index), true, &json)
            // The last key has no handles, or rlottie loses it, and holds after a hold, or lottie-android loses it.
            let isLast: Bool = index + 1 == keys.keys.count
            if !isLast { holds = key.departure == .hold || keys.isFlat(after: index) }
            if holds {
              json.member("h", 1)
            } else if !isLast {
              add(key.departure, travel: keys.distance(index, index + 1) * (track.lever ?? 0), to: &json)
            }
          }
        }
      }
    }
  }

  private func add(_ departure: Departure, travel: Double, to json: inout JSONWriter) {
    let easing: Easing = if case .eased(let easing) = departure { easing } else { .linear }
    json.literal(easings.members(for: easing, travel: travel))
  }
}
