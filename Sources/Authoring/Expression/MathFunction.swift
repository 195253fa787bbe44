import Foundation

/// A function that an expression can call.
enum MathFunction: String, CaseIterable {
  case min, max, abs, floor, ceil, round, sqrt, sin, cos, mod, sum, pow, log10
  // Swift's conversions, which pasted code is full of.
  case double = "Double"
  case float = "Float"
  case cgFloat = "CGFloat"
  case timeInterval = "TimeInterval"
  case int = "Int"

  /// Makes 0.285 × 100 round as 28.5 does, although in binary it falls short. A counter's digits round likewise.
  private static let roundingTolerance: Double = 1e-9

  /// The function's value, or nil if it does not take this many arguments. Angles are in degrees.
  func apply(to arguments: [Double]) -> Double? {
    guard let x = arguments.first else { return self == .sum ? 0 : nil }
    let tolerance = Self.roundingTolerance

    return switch (self, arguments.count) {
    case (.min, _): arguments.min()
    case (.max, _): arguments.max()
    case (.sum, _): arguments.reduce(0, +)
    case (.pow, 2): Foundation.pow(x, arguments[1])
    case (.log10, 1): Foundation.log10(x)
    case (.abs, 1): x.magnitude
    case (.floor, 1): (x + tolerance).rounded(.down)
    // Subtracting from zero gives 0 where rounding up would give -0.
    case (.ceil, 1): 0 - (tolerance - x).rounded(.down)
    case (.round, 1): (x < 0 ? x - tolerance : x + tolerance).rounded()
    case (.sqrt, 1): x.squareRoot()
    case (.sin, 1): Foundation.sin(x * .pi / 180)
    case (.cos, 1): Foundation.cos(x * .pi / 180)
    case (.mod, 2): x - arguments[1] * (x / arguments[1]).rounded(.down)
    case (.double, 1), (.float, 1), (.cgFloat, 1), (.timeInterval, 1): x
    case (.int, 1): (x < 0 ? x - tolerance : x + tolerance).rounded(.towardZero) + 0
    default: nil
    }
  }
}
