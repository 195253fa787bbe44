import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension LottiePrinter {
  /// lottie-web multiplies a blurriness by 0.3 to get σ.
  private static let blurriness: Unit = .init(factor: 1 / 0.3, extraDecimals: 1)

  func addEffects(blur: Track, to json: inout JSONWriter) {
    json.array("ef") { json in
      json.object { json in
        json.member("ty", LottieCode.gaussianBlurEffect)
        json.member("en", 1)
        json.array("ef") { addValues(ofBlur: blur, to: &$0) }
      }
    }
  }

  /// One of lottie-ios's decoders refuses a value without a name.
  private func addValues(ofBlur blur: Track, to json: inout JSONWriter) {
    json.object { json in
      json.member("ty", LottieCode.sliderValue)
      json.member("nm", "Blurriness")
      add("v", blur, unit: LottiePrinter.blurriness, to: &json)
    }
    // Both directions, and no repeated edge. lottie-android would take a further slider for the blurriness.
    for (name, choice) in [("Dimensions", 1.0), ("Repeat", 0)] {
      json.object(inline: true) { json in
        json.member("ty", LottieCode.dropDownValue)
        json.member("nm", name)
        add("v", constant: choice, to: &json)
      }
    }
  }
}

extension KeyedShape {
  /// A Gaussian blur cannot be seen beyond three times its σ.
  private static let blurReach: Double = 3
  /// lottie-web cuts a blur off at this many times the size of the outline's bounds.
  private static let blurRegionPerBounds: Double = 3

  /// An invisible rectangle that widens the bounds of a blurred layer, where it needs one. The bounds of a straight line,
  /// for example, would leave no room at all.
  var roomForBlur: KeyedShape? {
    guard let largestBlur = blur?.numbers.max() else { return nil }
    let reach = KeyedShape.blurReach * largestBlur

    switch outline {
    case .ellipse(let size), .rect(let size, _):
      let needed = reach + (stroke?.width?.numbers.max() ?? 1) / 2
      if stroke?.isTrimmed != true && size.numbers.allSatisfy({ $0 >= needed }) { return nil }
    case .path:
      break
    }

    let halfSides = [max(-bounds.min.x, bounds.max.x), max(-bounds.min.y, bounds.max.y)]
    let size = halfSides.map { (($0 + reach) * 2 / KeyedShape.blurRegionPerBounds).rounded(.up) }
    let clear = KeyedPaint(.solid(Track(still: [0, 0, 0]), dark: nil), opacity: Track(still: [0]))
    return KeyedShape(.rect(size: Track(still: size), cornerRadius: nil), fill: KeyedFill(paint: clear))
  }
}
