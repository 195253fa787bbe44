import WhorlSignal
import WhorlSupport

extension FittedCurve {
  private static let handleDecimals: Int = 6
  /// A cycle's length is written finely, since its error adds up over the repeats.
  private static let cycleDecimals: Int = 9

  /// The keys as keyframe JSON writes a property's, with the duration and the start of the cycle beside them.
  var json: String {
    let decimals = cycleStart == nil ? timeDecimals(forUnit: 1) : Self.cycleDecimals

    var json = JSONWriter(pretty: true)
    json.object { json in
      json.member("duration", duration, decimals: decimals)
      if let cycleStart { json.member("repeatsFrom", cycleStart, decimals: decimals) }
      json.array("keys") { json in
        for index in keys.indices {
          json.object(inline: true) { addKey(index, timeDecimals: decimals, to: &$0) }
        }
      }
    }
    return String(decoding: json.bytes, as: UTF8.self)
  }

  private func addKey(_ index: Int, timeDecimals: Int, to json: inout JSONWriter) {
    json.member("t", keys[index].time, decimals: timeDecimals)
    json.member("v", keys.values[index], decimals: Self.valueDecimals)

    switch keys[index].departure {
    case .linear:
      break
    case .hold:
      json.member("ease", "hold")
    case .eased(let easing):
      json.key("ease")
      json.numbers([easing.x1, easing.y1, easing.x2, easing.y2], decimals: Self.handleDecimals)
    }
  }
}
