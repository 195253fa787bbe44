import WhorlKeying
import WhorlSignal
import WhorlSupport

extension LottiePrinter {
  /// How a track's numbers become Lottie's.
  struct Unit {
    static let same: Unit = .init(factor: 1, extraDecimals: 0)
    static let percent: Unit = .init(factor: 100, extraDecimals: -2)
    static let degreesOfTurn: Unit = .init(factor: 360, extraDecimals: -1)

    let factor: Double
    let extraDecimals: Int
  }

  /// Prints one value of a property. In a key, even a single value must be a list.
  typealias ValuePrinter = (ArraySlice<Double>, _ isInKey: Bool, inout JSONWriter) -> Void

  /// Enough for the constants that the printer itself chooses.
  private static let constantDecimals: Int = 2

  /// The track or, without one, the default, which is in Lottie's unit.
  func add(_ name: JSONKey, _ track: Track?, or defaultValue: Double, unit: Unit = .same, to json: inout JSONWriter) {
    if let track {
      add(name, track, unit: unit, to: &json)
    } else {
      add(name, constant: defaultValue, to: &json)
    }
  }

  func add(_ name: JSONKey, _ track: Track, unit: Unit = .same, to json: inout JSONWriter) {
    let decimals = max(track.decimals + unit.extraDecimals, 0)
    addProperty(name, track, to: &json) { value, isInKey, json in
      guard isInKey || value.count > 1 else {
        return json.number(value[value.startIndex] * unit.factor, decimals: decimals)
      }
      json.array(inline: true) { json in
        for number in value { json.number(number * unit.factor, decimals: decimals) }
      }
    }
  }

  func add(_ name: JSONKey, constant: Double, to json: inout JSONWriter) {
    addConstant(name, to: &json) { $0.number(constant, decimals: LottiePrinter.constantDecimals) }
  }

  func addConstant(_ name: JSONKey, to json: inout JSONWriter, addValue: (inout JSONWriter) -> Void) {
    json.object(name, inline: true) { json in
      json.member("a", 0)
      json.key("k")
      addValue(&json)
    }
  }

  func addProperty(_ name: JSONKey, _ track: Track, to json: inout JSONWriter, addValue: ValuePrinter) {
    guard let keys = track.keys else {
      return addConstant(name, to: &json) { addValue(track.still[...], false, &$0) }
    }
    json.object(name) { json in
      json.member("a", 1)
      json.array("k") { json in
        for index in 0..<keys.count {
          json.object(inline: true) { json in
            json.member("t", clock.frame(at: keys[index].time), decimals: track.timeDecimals)
            json.key("s")
            addValue(keys.value(ofKey: index), true, &json)
            addDeparture(ofKey: index, in: keys, pixelsPerUnit: track.pixelsPerUnit ?? 0, to: &json)
          }
        }
      }
    }
  }

  /// The last key has no handles, or rlottie loses it. After a hold it holds too, or lottie-android loses it.
  private func addDeparture(ofKey index: Int, in keys: Keys, pixelsPerUnit: Double, to json: inout JSONWriter) {
    let isLast = index + 1 == keys.count
    if keys.rests(after: isLast ? index - 1 : index) { return json.member("h", 1) }
    guard !isLast else { return }

    let easing = if case .eased(let easing) = keys[index].departure { easing } else { Easing.linear }
    json.literal(easings.members(for: easing, travel: keys.distance(index, index + 1) * pixelsPerUnit))
  }
}

extension Keys {
  /// Whether the value stays as it is from this key until the next. False before the first key.
  func rests(after index: Int) -> Bool {
    index >= 0 && (self[index].departure == .hold || isFlat(after: index))
  }
}
