import WhorlSignal

/// The error that a layer and everything inside it may still make, and the rules for dividing it.
///
/// Each property gets a part in proportion to how far it moves drawn points. So properties that follow one curve ask
/// for the same precision of that curve, and share one fit. What a property does not use is left for those after it.
///
/// The fractions below were tuned for small files. None of them can break the promise, since each property's error is
/// measured and subtracted.
struct RemainingTolerance {
  /// One level of an 8-bit colour channel.
  static let colorLevel: Double = 1 / 255

  /// No property gets more than this part, since the coordinates of its shape are rounded afterwards.
  private static let largestPart: Double = 0.92
  /// A constant among moving properties gets this part for its rounding.
  private static let smallestPart: Double = 0.04
  /// Where nothing moves any more, each constant gets this part.
  private static let stillPart: Double = 0.3
  /// One property spends at most this part, even if its fit missed, so that the next tolerance is never 0.
  private static let mostSpent: Double = 0.99

  /// The fades along a branch divide this part of the opacity's tolerance among them.
  private static let fadesPart: Double = 0.9
  /// A partial fade gets a part in proportion to its span, and so shares the fit of a whole one. Below this span, that
  /// would cost more keys than it saves.
  private static let smallestFadeSpan: Double = 0.35
  /// A constant opacity gets this part for its rounding, or the smaller one if fades beneath it need the rest.
  private static let constantOpacityPart: Double = 0.4
  private static let constantOpacityPartAboveFades: Double = 0.1

  /// On the canvas.
  var pixels: Double
  var opacity: Double = colorLevel
  /// The most pixels that one unit of the current coordinates ever covers.
  var magnification: Double = 1

  /// The magnification, kept above 0 so that it can be divided by.
  var pixelsPerUnit: Double { max(magnification, Sensitivity.negligible) }

  /// The pixels for a property that moves points by `travel`, where it and all after it move them by `totalTravel`.
  func pixels(forTravel travel: Double, of totalTravel: Double) -> Double {
    guard totalTravel > Sensitivity.negligible else { return pixels * Self.stillPart }
    let part = max(Self.largestPart * travel / totalTravel, Self.smallestPart)
    return pixels * min(part, Self.largestPart)
  }

  /// The tolerance for one opacity. `fadeCount` is how many animated opacities, this one included, must share.
  func tolerance(forOpacity signal: Signal, fadeCount: Int) -> Double {
    guard signal.isAnimated else {
      return opacity * (fadeCount == 0 ? Self.constantOpacityPart : Self.constantOpacityPartAboveFades)
    }
    return opacity * (Self.fadesPart * max(signal.span, Self.smallestFadeSpan) / Double(max(fadeCount, 1)))
  }

  mutating func spend(pixels error: Double) {
    pixels -= min(error, pixels * Self.mostSpent)
  }

  /// Whether what was fitted within `other` is also good enough here.
  func covers(_ other: RemainingTolerance) -> Bool {
    pixels >= other.pixels && opacity >= other.opacity && magnification <= other.magnification
  }
}
