import WhorlComposition
import WhorlKeying
import WhorlSupport

extension LottiePrinter {
  func add(_ paint: KeyedPaint, to json: inout JSONWriter) {
    if let gradient: KeyedPaint.Gradient = paint.gradient {
      add(gradient, stops: paint.color, to: &json)
    } else {
      addProperty("c", paint.color, to: &json) { channels, _, json in
        json.array(inline: true) { json in
          for channel in channels { add(channel: channel, to: &json) }
          // Most players ignore a fourth number, and older ones on Android require it.
          json.number(1)
        }
      }
    }
    add("o", paint.opacity, or: 100, unit: .percent, to: &json)
  }

  private func add(_ gradient: KeyedPaint.Gradient, stops: Track, to json: inout JSONWriter) {
    let written: LottieStops = LottieStops(offsets: gradient.offsets, channels: stops)
    json.member("t", gradient.isRadial ? 2 : 1)
    add("s", gradient.start, to: &json)
    add("e", gradient.end, to: &json)
    json.object("g") { json in
      json.member("p", Double(written.stops.count))
      addProperty("k", stops, to: &json) { channels, _, json in
        json.array(inline: true) { json in
          for stop in written.stops {
            json.number(stop.offset, decimals: LottieStops.decimals)
            for channel in 0..<3 { add(channel: stop.channel(channel, of: channels), to: &json) }
          }
          for stop in written.stops where !written.isOpaque {
            json.number(stop.offset, decimals: LottieStops.decimals)
            json.number(stop.channel(3, of: channels), decimals: 3)
          }
        }
      }
    }
  }

  /// Some players round a channel to its level out of 255 and others truncate it, so it is written a little above the
  /// level: clear of what single precision loses, and short of the half.
  private func add(channel: Double, to json: inout JSONWriter) {
    let level: Double = (channel * 255).rounded()
    guard level > 0 && level < 255 else { return json.number(level / 255) }
    let least: Double = (level + 0.02) / 255
    let short: Double = (least * 100).rounded(.up) / 100
    json.number(short * 255 < level + 0.48 ? short : (least * 1000).rounded(.up) / 1000, decimals: 3)
  }
}
