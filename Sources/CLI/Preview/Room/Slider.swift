import Foundation
import WhorlSceneFile
import WhorlSupport

/// The ends and steps of a number's slider.
///
/// A parameter's limits are often too far apart to drag between: a ring of 220 px may be 10,000 px wide. The slider
/// then covers what lies near the value, and any other number can be typed.
struct Slider {
  /// Limits are the slider's ends if they are no further apart than this many times the value.
  private static let widestSpan: Double = 12
  /// Otherwise the slider reaches to this many times the value.
  private static let reach: Double = 3
  /// A larger value gets the slider of this one, so that the ends stay finite.
  private static let largestSize: Double = 1e9
  /// A slider has at least this many steps, unless it counts.
  private static let leastStepCount: Double = 100
  /// A whole number is taken for a count if its slider spans at least this much.
  private static let leastSpanOfCount: Double = 4
  /// A count with a longer slider than this moves smoothly enough in whole steps.
  private static let longestGlidingSpan: Double = 30

  private let low: Double
  private let high: Double
  private let step: Double
  /// Whether a count passes through fractions while it is dragged, so that a petal fades in.
  private let glides: Bool

  /// `accepts` tells whether the scene compiles with a number.
  init(for parameter: Parameter, value: Double, accepts: (Double) -> Bool) {
    let size = value == 0 ? 1 : min(abs(value), Self.largestSize)
    let least = parameter.min ?? -.infinity
    let most = parameter.max ?? .infinity

    if most - least <= Self.widestSpan * size {
      low = least
      high = most
    } else {
      let farthest = (Self.reach * size).rounded(.up)
      low = max(least, value < 0 ? -farthest : 0)
      high = min(most, farthest)
    }

    let span = high - low
    let isWhole = [value, low, high].allSatisfy { $0 == $0.rounded() }
    let halfway = value < high ? value + 0.5 : value - 0.5
    let takesFractions = !isWhole || span > Self.longestGlidingSpan || accepts(halfway)
    let counts = isWhole && (span >= Self.leastSpanOfCount || !takesFractions)

    glides = counts && takesFractions && span <= Self.longestGlidingSpan
    step = counts || span <= 0 ? 1 : pow(10, log10(span / Self.leastStepCount).rounded(.down))
  }

  func write(to json: inout JSONWriter) {
    json.member("low", low, decimals: Double.maximumDecimals)
    json.member("high", high, decimals: Double.maximumDecimals)
    json.member("step", step, decimals: Double.maximumDecimals)
    json.key("glides")
    json.bool(glides)
  }
}
