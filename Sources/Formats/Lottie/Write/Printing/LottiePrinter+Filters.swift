import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension LottiePrinter {
  private static let blurriness: Unit = .init(factor: LottieCode.blurrinessPerDeviation, extraDecimals: 1)
  private static let softness: Unit = .init(factor: LottieCode.softnessPerDeviation, extraDecimals: 0)
  private static let shadowOpacity: Unit = .init(factor: LottieCode.shadowOpacityPerUnit, extraDecimals: -1)

  func add(_ filter: LottieLayer.Filter, to json: inout JSONWriter) {
    json.array("ef") { json in
      json.object { json in
        json.member("ty", filter.lottieCode)
        json.member("en", 1)
        json.array("ef") { json in
          switch filter {
          case .blur(let deviation): addValues(ofBlur: deviation, to: &json)
          case .shadow(let shadow): addValues(of: shadow, to: &json)
          }
        }
      }
    }
  }

  private func addValues(ofBlur blur: Track, to json: inout JSONWriter) {
    addValue("Blurriness", LottieCode.sliderValue, to: &json) { add("v", blur, unit: Self.blurriness, to: &$0) }
    // Both directions, and no repeated edge. lottie-android would take a further slider for the blurriness.
    for (name, choice) in [("Dimensions", 1.0), ("Repeat", 0)] {
      addValue(name, LottieCode.dropDownValue, inline: true, to: &json) { add("v", constant: choice, to: &$0) }
    }
  }

  /// lottie-web goes by the order of the values, and the phones' players by their names.
  private func addValues(of shadow: KeyedShadow, to json: inout JSONWriter) {
    // Lottie's direction counts from the top.
    let direction = shadow.heading.mapNumbers { numbers, index in numbers[index] + 90 }

    addValue("Shadow Color", LottieCode.colorValue, to: &json) { add("v", color: shadow.paint.colors, to: &$0) }
    addValue("Opacity", LottieCode.sliderValue, to: &json) {
      add("v", shadow.paint.opacity, or: 255, unit: Self.shadowOpacity, to: &$0)
    }
    addValue("Direction", LottieCode.angleValue, to: &json) { add("v", direction, to: &$0) }
    addValue("Distance", LottieCode.sliderValue, to: &json) { add("v", shadow.distance, to: &$0) }
    addValue("Softness", LottieCode.sliderValue, to: &json) { add("v", shadow.blur, unit: Self.softness, to: &$0) }
  }

  /// One of lottie-ios's decoders refuses a value without a name.
  private func addValue(
    _ name: String, _ type: Double, inline: Bool = false, to json: inout JSONWriter, value: (inout JSONWriter) -> Void
  ) {
    json.object(inline: inline) { json in
      json.member("ty", type)
      json.member("nm", name)
      value(&json)
    }
  }
}

extension KeyedShape {
  /// lottie-web cuts a blur off at this many times the size of the outline's bounds.
  private static let blurRegionPerBounds: Double = 3

  /// An invisible rectangle that widens the bounds of a blurred layer, where it needs one. The bounds of a straight line,
  /// for example, would leave no room at all.
  var roomForBlur: KeyedShape? {
    guard let largestBlur = blur?.numbers.max() else { return nil }
    let reach = Effect.blurReach * largestBlur

    switch outline {
    case .ellipse(let size), .rect(let size, _):
      let needed = reach + (stroke?.width?.numbers.max() ?? 1) / 2
      if stroke?.isTrimmed != true && size.numbers.allSatisfy({ $0 >= needed }) { return nil }
    case .path:
      break
    }

    let halfSides = [max(-bounds.min.x, bounds.max.x), max(-bounds.min.y, bounds.max.y)]
    let size = halfSides.map { (($0 + reach) * 2 / KeyedShape.blurRegionPerBounds).rounded(.up) }
    return KeyedShape(plain: .rect(size: Track(still: size), cornerRadius: nil), isClear: true)
  }
}
