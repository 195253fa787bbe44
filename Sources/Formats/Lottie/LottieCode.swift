import WhorlComposition
import WhorlGeometry

/// The numbers by which Lottie names things.
enum LottieCode {
  static let linearGradient: Double = 1
  static let radialGradient: Double = 2
  static let evenOddRule: Double = 2
  /// The trim mode in which each path is trimmed by itself.
  static let parallelTrim: Double = 1
  /// The units of effects, as lottie-web takes them.
  static let blurrinessPerDeviation: Double = 1 / 0.3
  static let softnessPerDeviation: Double = 4
  static let shadowOpacityPerUnit: Double = 255

  static let sliderValue: Double = 0
  static let angleValue: Double = 1
  static let colorValue: Double = 2
  static let dropDownValue: Double = 7
}

extension LottieLayer.Content {
  var lottieCode: Double {
    switch self {
    case .precomposition: 0
    case .image: 2
    case .null: 3
    case .groups, .shape: 4
    }
  }
}

extension LottieLayer.Filter {
  var lottieCode: Double {
    switch self {
    case .shadow: 25
    case .blur: 29
    }
  }
}

extension Mask.Mode {
  var lottieCode: Double {
    switch channel {
    case .alpha: isInverted ? 2 : 1
    case .luminance: isInverted ? 4 : 3
    }
  }
}

extension Blend {
  var lottieCode: Double {
    switch self {
    case .normal: 0
    case .multiply: 1
    case .screen: 2
    case .overlay: 3
    case .darken: 4
    case .lighten: 5
    case .colorDodge: 6
    case .colorBurn: 7
    case .hardLight: 8
    case .softLight: 9
    case .difference: 10
    case .exclusion: 11
    case .hue: 12
    case .saturation: 13
    case .color: 14
    case .luminosity: 15
    }
  }
}

extension LineCap {
  var lottieCode: Double {
    switch self {
    case .butt: 1
    case .round: 2
    case .square: 3
    }
  }
}

extension LineJoin {
  var lottieCode: Double {
    switch self {
    case .miter: 1
    case .round: 2
    case .bevel: 3
    }
  }
}
