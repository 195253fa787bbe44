import WhorlComposition
import WhorlGeometry

/// The numbers by which Lottie names things.
enum LottieCode {
  static let alphaMatte: Double = 1
  static let linearGradient: Double = 1
  static let radialGradient: Double = 2
  static let evenOddRule: Double = 2
  /// The trim mode in which each path is trimmed by itself.
  static let parallelTrim: Double = 1
  static let gaussianBlurEffect: Double = 29
  static let sliderValue: Double = 0
  static let dropDownValue: Double = 7
}

extension LottieLayer.Content {
  var lottieCode: Double {
    switch self {
    case .precomposition: 0
    case .null: 3
    case .groups, .shape, .matte: 4
    }
  }
}

extension Blend {
  var lottieCode: Double {
    switch self {
    case .normal: 0
    case .multiply: 1
    case .screen: 2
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
