import WhorlKeying
import WhorlSupport

/// The stops that a gradient is written with.
///
/// A translucent gradient needs more stops than its own, for rlottie: it multiplies colours by their opacity before it
/// blends them, and it divides by the distance between two stops.
struct WrittenStops {
  struct Stop {
    var offset: Double
    /// The stop lies this `fraction` of the way from the gradient's own stop `index` to the next.
    let index: Int
    var fraction: Double = 0

    /// `colors` is one value of the gradient's track of colours.
    func value(of channel: Int, in colors: ArraySlice<Double>) -> Double {
      let own = colors.startIndex + KeyedGradient.channelsPerStop * index + channel
      guard fraction != 0 else { return colors[own] }
      return colors[own] + (colors[own + KeyedGradient.channelsPerStop] - colors[own]) * fraction
    }
  }

  static let rgbChannels: Range<Int> = KeyedGradient.rgbComponents(ofStop: 0)
  static let alphaChannel: Int = KeyedGradient.alphaComponent(ofStop: 0)

  /// The last decimal of an offset.
  private static let leastGap: Double = 1e-5
  /// How far rlottie's blend may stray from the right one.
  private static let blendTolerance: Double = 2 / 255
  /// lottie-web rounds offsets to whole percents, so added stops lie on those, and half a percent from any other.
  private static let addedOffsetDecimals: Int = 2
  private static let leastAddedGap: Double = 0.005

  let isOpaque: Bool
  private(set) var all: [Stop] = []

  init(of gradient: KeyedGradient) {
    let colors = gradient.colors.numbers
    let alphas = stride(from: WrittenStops.alphaChannel, to: colors.count, by: KeyedGradient.channelsPerStop)
    isOpaque = alphas.allSatisfy { colors[$0] == 1 }

    for (index, offset) in gradient.offsets.enumerated() {
      all.append(Stop(offset: offset, index: index))
      if !isOpaque && index + 1 < gradient.offsets.count { addStops(after: index, of: gradient) }
    }
    if !isOpaque { separateOffsets() }
  }

  /// Half way between two stops, rlottie's blend and the right one differ by a quarter of the change in colour times the
  /// change in opacity. Cutting the span into n parts divides that by n².
  private mutating func addStops(after index: Int, of gradient: KeyedGradient) {
    let colorChange = WrittenStops.rgbChannels.reduce(0) { max($0, gradient.largestChange(of: $1, afterStop: index)) }
    let error = colorChange * gradient.largestChange(of: WrittenStops.alphaChannel, afterStop: index) / 4
    let parts = (error / WrittenStops.blendTolerance).squareRoot().rounded(.up)

    let start = gradient.offsets[index]
    let end = gradient.offsets[index + 1]
    for part in stride(from: 1, to: parts, by: 1) {
      let offset = (start + (end - start) * part / parts).rounded(decimals: WrittenStops.addedOffsetDecimals)
      let previous = all[all.count - 1].offset
      guard offset > previous + WrittenStops.leastAddedGap && offset < end - WrittenStops.leastAddedGap else {
        continue
      }
      all.append(Stop(offset: offset, index: index, fraction: (offset - start) / (end - start)))
    }
  }

  /// Pushes stops that share an offset apart, first upward, and then back down from 1.
  private mutating func separateOffsets() {
    for index in all.indices.dropFirst() {
      all[index].offset = max(all[index].offset, all[index - 1].offset + WrittenStops.leastGap)
    }
    var limit = 1.0
    for index in all.indices.reversed() {
      all[index].offset = min(all[index].offset, limit)
      limit = all[index].offset - WrittenStops.leastGap
    }
  }
}

extension KeyedGradient {
  /// The most that one channel differs between a stop and the next, in any key.
  fileprivate func largestChange(of channel: Int, afterStop stop: Int) -> Double {
    let numbers = colors.numbers
    let perStop = KeyedGradient.channelsPerStop
    let positions = stride(from: perStop * stop + channel, to: numbers.count, by: perStop * offsets.count)
    return positions.reduce(0) { max($0, abs(numbers[$1 + perStop] - numbers[$1])) }
  }
}
