import WhorlKeying
import WhorlSupport

extension LottiePrinter {
  private static let channelDecimals: Int = 3
  /// A channel is written at least this far above its level, which is clear of what single precision loses, and less
  /// than this far, which is short of the half.
  private static let leastLevelExcess: Double = 0.02
  private static let mostLevelExcess: Double = 0.48

  func add(_ paint: KeyedPaint, to json: inout JSONWriter) {
    switch paint.ink {
    case .gradient(let gradient):
      add(gradient, to: &json)
    case .solid(let color, _):
      add("c", color: color, to: &json)
    }
    add("o", paint.opacity, or: 100, unit: .percent, to: &json)
  }

  func add(_ name: JSONKey, color: Track, to json: inout JSONWriter) {
    addProperty(name, color, to: &json) { channels, _, json in
      json.array(inline: true) { json in
        for channel in channels { add(channel: channel, to: &json) }
        // Most players ignore a fourth number, and older ones on Android require it.
        json.number(1)
      }
    }
  }

  private func add(_ gradient: KeyedGradient, to json: inout JSONWriter) {
    let stops = WrittenStops(of: gradient)
    json.member("t", gradient.isRadial ? LottieCode.radialGradient : LottieCode.linearGradient)
    add("s", gradient.start, to: &json)
    add("e", gradient.end, to: &json)
    if let place = gradient.highlight?.place {
      add("h", constant: (place.length * 100).rounded(decimals: KeyedGradient.highlightDecimals), to: &json)
      add("a", constant: place.angle.rounded(decimals: KeyedGradient.highlightDecimals), to: &json)
    }
    json.object("g") { json in
      json.member("p", Double(stops.all.count))
      addProperty("k", gradient.colors, to: &json) { colors, _, json in
        json.array(inline: true) { add(stops, colors: colors, to: &$0) }
      }
    }
  }

  /// One flat list: each stop's offset, red, green and blue, and then each stop's offset and alpha.
  private func add(_ stops: WrittenStops, colors: ArraySlice<Double>, to json: inout JSONWriter) {
    for stop in stops.all {
      json.number(stop.offset, decimals: KeyedGradient.offsetDecimals)
      for channel in WrittenStops.rgbChannels { add(channel: stop.value(of: channel, in: colors), to: &json) }
    }
    guard !stops.isOpaque else { return }
    for stop in stops.all {
      json.number(stop.offset, decimals: KeyedGradient.offsetDecimals)
      json.number(stop.value(of: WrittenStops.alphaChannel, in: colors), decimals: LottiePrinter.channelDecimals)
    }
  }

  /// Some players round a channel to its level out of 255 and others truncate it. A little above the level suits both.
  private func add(channel: Double, to json: inout JSONWriter) {
    let level = (channel * 255).rounded()
    guard level > 0 && level < 255 else { return json.number(level / 255) }

    let least = (level + LottiePrinter.leastLevelExcess) / 255
    let twoDecimals = (least * 100).rounded(.up) / 100
    let threeDecimals = (least * 1000).rounded(.up) / 1000
    let isShortEnough = twoDecimals * 255 < level + LottiePrinter.mostLevelExcess
    json.number(isShortEnough ? twoDecimals : threeDecimals, decimals: LottiePrinter.channelDecimals)
  }
}
