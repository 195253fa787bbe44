extension Checker {
  /// What a property holds.
  enum Quantity {
    case point, size, angle, opacity, trim, color, gradient, path
    /// A skew or its axis. rlottie does not read these.
    case skew
    /// Any other single number.
    case other

    /// How many numbers of a value players read. Gradients and paths have no fixed count.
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

    /// The values that all players draw alike, widened by what rounding in a player hides: rlottie truncates
    /// an opacity or a channel to a byte, which wraps round only at a whole 1/255 out of range.
    var safeRange: ClosedRange<Double>? {
      switch self {
      case .opacity: -0.39...100.39
      case .color: -0.0039...1.0039
      case .trim: -0.1...Double.infinity
      case .size: -1...Double.infinity
      default: nil
      }
    }
  }
}
