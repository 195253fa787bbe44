import WhorlComposition
import WhorlKeying
import WhorlSupport

/// The stops that a gradient is written with. A translucent one needs more than its own, for rlottie: it multiplies
/// colours by their opacity before it blends them, and divides by the distance between two stops.
struct LottieStops {
  struct Stop {
    var offset: Double
    /// It lies this `share` of the way from the gradient's stop `index` to the next.
    let index: Int
    var share: Double = 0

    func channel(_ channel: Int, of channels: ArraySlice<Double>) -> Double {
      let own: Int = channels.startIndex + 4 * index + channel
      return share == 0 ? channels[own] : channels[own] + (channels[own + 4] - channels[own]) * share
    }
  }

  static let decimals: Int = 5
  private static let leastGap: Double = 1e-5
  /// How far rlottie's blend may stray from the right one.
  private static let allowance: Double = 2 / 255

  let isOpaque: Bool
  private(set) var stops: [Stop] = []

  init(offsets: [Double], channels: Track) {
    isOpaque = channels.allValues { channels in
      stride(from: channels.startIndex + 3, to: channels.endIndex, by: 4).allSatisfy { channels[$0] == 1 }
    }
    for (index, offset) in offsets.enumerated() {
      stops.append(Stop(offset: offset, index: index))
      guard !isOpaque && index + 1 < offsets.count else { continue }
      divide(
        from: offset, to: offsets[index + 1], index: index, values: channels.keys?.values ?? channels.still,
        count: offsets.count)
    }
    if !isOpaque { separate() }
  }

  /// Half way, the two blends differ by a quarter of the change in colour times that in opacity. In n parts, that
  /// falls by n². `values` holds `count` stops for each key.
  private mutating func divide(from start: Double, to end: Double, index: Int, values: [Double], count: Int) {
    func change(_ channel: Int) -> Double {
      stride(from: 4 * index + channel, to: values.count, by: 4 * count).reduce(0) {
        max($0, abs(values[$1 + 4] - values[$1]))
      }
    }
    let stray: Double = max(change(0), change(1), change(2)) * change(3) / 4
    let parts: Double = (stray / LottieStops.allowance).squareRoot().rounded(.up)
    for part in stride(from: 1, to: parts, by: 1) {
      // lottie-web rounds offsets to whole percents.
      let offset: Double = (start + (end - start) * part / parts).rounded(decimals: 2)
      guard offset > stops[stops.count - 1].offset + 0.005 && offset < end - 0.005 else { continue }
      stops.append(Stop(offset: offset, index: index, share: (offset - start) / (end - start)))
    }
  }

  private mutating func separate() {
    for index in stops.indices.dropFirst() {
      stops[index].offset = max(stops[index].offset, stops[index - 1].offset + LottieStops.leastGap)
    }
    var limit: Double = 1
    for index in stops.indices.reversed() {
      stops[index].offset = min(stops[index].offset, limit)
      limit = stops[index].offset - LottieStops.leastGap
    }
  }
}
