import WhorlComposition
import WhorlKeying
import WhorlSignal
import WhorlSupport

extension KeyframesPrinter {
  /// A period's error adds up with each cycle.
  private static let periodDecimals: Int = 9

  /// A track whose values are numbers, or lists of numbers.
  func add(_ track: Track, to json: inout JSONWriter) {
    add(track, to: &json) { value, json in
      if value.count == 1 {
        json.number(value[value.startIndex], decimals: track.decimals)
      } else {
        json.numbers(value, decimals: track.decimals)
      }
    }
  }

  /// A constant as its bare value, and anything else as an object with keys.
  func add(_ track: Track, to json: inout JSONWriter, addValue: (ArraySlice<Double>, inout JSONWriter) -> Void) {
    guard let keys = track.keys else { return addValue(track.still[...], &json) }

    json.object { json in
      if let period = track.period { json.member(TrackKey.period.key, period, decimals: Self.periodDecimals) }
      json.array(TrackKey.keys.key) { json in
        for (index, key) in keys.enumerated() {
          json.object(inline: true) { json in
            add(time: key.time, decimals: track.timeDecimals, to: &json)
            json.key(KeyframeKey.value.key)
            addValue(keys.value(ofKey: index), &json)
            if index + 1 < keys.count { add(key.departure, to: &json) }
          }
        }
      }
    }
  }

  /// A key that rounding pushed past the end would never be reached, so it is put on the end.
  private func add(time: Double, decimals: Int, to json: inout JSONWriter) {
    let end = file.metadata.duration.rounded(decimals: Self.fixedDecimals)
    json.member(KeyframeKey.time.key, min(time, end), decimals: time > end ? Self.fixedDecimals : decimals)
  }

  private func add(_ departure: Departure, to json: inout JSONWriter) {
    switch departure {
    case .linear:
      break
    case .hold:
      json.member(KeyframeKey.ease.key, KeyframeFormat.hold)
    case .eased(let easing):
      json.key(KeyframeKey.ease.key)
      json.numbers([easing.x1, easing.y1, easing.x2, easing.y2], decimals: Double.maximumDecimals)
    }
  }
}
