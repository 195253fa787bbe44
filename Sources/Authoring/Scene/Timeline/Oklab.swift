import WhorlComposition
import WhorlGeometry
import WhorlSignal

// Blending colours in Oklab, in which equal steps look equally large.

/// A colour as Oklab's lightness, a and b, with its alpha.
struct OklabColor {
  let oklab: SIMD3<Double>
  let alpha: Double
}

extension SceneColor.Style {
  /// The offsets of the stops, from 0 to 1.
  var offsets: [Double] {
    stops.count > 1 ? stops.indices.map { Double($0) / Double(stops.count - 1) } : [0]
  }

  /// The colour at an offset from 0 to 1.
  func color(at offset: Double) -> OklabColor {
    guard stops.count > 1 else { return color(ofStop: 0) }

    let position = offset * Double(stops.count - 1)
    let index = min(Int(position), stops.count - 2)
    let amount = position - Double(index)
    let low = color(ofStop: index)
    let high = color(ofStop: index + 1)
    return OklabColor(
      oklab: low.oklab + (high.oklab - low.oklab) * amount,
      alpha: low.alpha + (high.alpha - low.alpha) * amount)
  }

  /// A transparent stop takes the hue of the nearest visible one, or the gradient would darken towards it.
  private func color(ofStop index: Int) -> OklabColor {
    let visible = stops.indices.filter { stops[$0].alpha > 0 }
    let nearestVisible = visible.min { abs($0 - index) < abs($1 - index) }
    return OklabColor(oklab: stops[nearestVisible ?? index].oklab, alpha: stops[index].alpha)
  }

  /// Whether blending in sRGB between two offsets stays within half a level of the colours in Oklab. That is sampled
  /// at three points, not proven.
  fileprivate func blendsAlikeInSRGB(from low: Double, to high: Double) -> Bool {
    let tolerance = 0.5 / 255
    return [0.25, 0.5, 0.75].allSatisfy { amount in
      let blendedInSRGB = sRGB(at: low) * (1 - amount) + sRGB(at: high) * amount
      let error = blendedInSRGB - sRGB(at: low + (high - low) * amount)
      return max(error.max(), -error.min()) < tolerance
    }
  }

  private func sRGB(at offset: Double) -> SIMD3<Double> {
    let color = Color(oklab: color(at: offset).oklab, alpha: 1)
    return SIMD3(color.red, color.green, color.blue)
  }
}

extension [SceneColor.Style] {
  /// The offsets at which all these styles need a stop in order to look the same when a player blends them in sRGB.
  ///
  /// The range is halved until that holds, but at most 8 times, which gives a stop for each of a channel's 256 levels.
  package func offsetsForBlendingInSRGB(after low: Double, through high: Double, halvingsLeft: Int = 8) -> [Double] {
    if halvingsLeft == 0 || allSatisfy({ $0.blendsAlikeInSRGB(from: low, to: high) }) { return [high] }

    let middle = (low + high) / 2
    return offsetsForBlendingInSRGB(after: low, through: middle, halvingsLeft: halvingsLeft - 1)
      + offsetsForBlendingInSRGB(after: middle, through: high, halvingsLeft: halvingsLeft - 1)
  }
}

extension RGB {
  /// Converts Oklab's lightness, a and b. `adjust` has the last word on each value of each channel.
  init(oklab: [Signal], adjust: @escaping @Sendable (Double) -> Double = { $0 }) {
    self.init { channel in
      // A straight line in Oklab is a cubic in each channel, which may turn back twice on the way.
      Signal.combine(oklab[0], oklab[1], oklab[2], detail: 2) { lightness, a, b in
        adjust(Color.channel(channel, ofOklab: SIMD3(lightness, a, b)))
      }
    }
  }

  /// Oklab's lightness, a and b.
  var oklab: [Signal] {
    (0..<3).map { axis in
      Signal.combine(red, green, blue) { Color(red: $0, green: $1, blue: $2).oklab[axis] }
    }
  }
}
