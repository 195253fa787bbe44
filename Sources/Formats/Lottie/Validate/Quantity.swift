/// What a property holds.
enum Quantity {
  case point, size, angle, opacity, trim, color, gradient, path
  /// rlottie does not read it.
  case skew
  /// Any other single number.
  case other

  /// How many numbers of a value players read.
  var dimensions: Int {
    switch self {
    case .point, .size: 2
    case .color: 3
    case .gradient, .path: 0
    case .angle, .opacity, .trim, .skew, .other: 1
    }
  }

  /// The smallest difference that counts as visible: one pixel, degree or percent.
  var visibleStep: Double { self == .color || self == .gradient ? 0.01 : 1 }

  /// The values that all players draw alike, widened by what rounding in a player hides.
  var safeRange: ClosedRange<Double>? {
    switch self {
    case .opacity: -0.3...100.3
    case .color: -0.003...1.003
    case .trim: -0.1...Double.infinity
    case .size: -1...Double.infinity
    default: nil
    }
  }
}

/// A summary of all the values that a property takes.
struct Extent {
  var lowest: Double = .infinity
  var highest: Double = -.infinity
  /// Whether a pair's two numbers ever differ in magnitude by more than a hundredth.
  var isUneven: Bool = false
  /// Whether an opacity is ever neither 0 nor full.
  var isPartial: Bool = false
  var fewestNumbers: Int = .max

  mutating func include(_ number: Double) { (lowest, highest) = (min(lowest, number), max(highest, number)) }
}
