import Foundation
import WhorlSignal

/// The functions by which an expression may combine values. A value is one number, or a list of them.
enum Arithmetic: String {
  case sum, add, sub, mul, div, neg, clamp, linear, abs, sin, cos, exp, atan2, radiansToDegrees, degreesToRadians

  /// One sample of an operand may be this much work, as `Curve` counts it. Each function may double the work.
  private static let mostCost: Int = 200
  /// A sine may turn this often for each turn of its argument.
  private static let mostSwings: Double = 2000
  /// A bounce that is divided by e to this power is over.
  private static let largestExponent: Double = 20

  static func canAfford(_ signals: [Signal]) -> Bool {
    signals.reduce(0) { $0 + ($1.pieces.map(\.cost).max() ?? 0) } <= mostCost
  }

  /// Nil if the operands do not suit the function.
  func applied(to operands: [[Signal]]) -> [Signal]? {
    guard let first = operands.first, operands.allSatisfy(Self.canAfford) else { return nil }

    switch (self, operands.count) {
    case (.sum, 2), (.add, 2):
      return Self.sum(first, operands[1])
    case (.sub, 2):
      return Self.sum(first, operands[1].map { $0.scaled(by: -1) })
    case (.neg, 1):
      return first.map { $0.scaled(by: -1) }
    case (.mul, 2) where min(first.count, operands[1].count) == 1:
      return first.flatMap { factor in operands[1].map { factor * $0 } }
    case (.div, 2) where operands[1].count == 1:
      return Self.quotient(first, operands[1][0])
    case (.clamp, 3):
      let (one, other) = (operands[1][0], operands[2][0])
      return [.smaller(.larger(first[0], .smaller(one, other)), .larger(one, other))]
    case (.linear, 5):
      return Self.quotient([first[0] - operands[1][0]], operands[2][0] - operands[1][0]).map { share in
        zip(operands[3], operands[4]).map { $0.mixed(with: $1, by: share[0].clamped(to: 0, 1)) }
      }
    case (.abs, 1):
      return [first[0].magnitude]
    case (.sin, 1), (.cos, 1):
      let swings = (first[0].range.upperBound - first[0].range.lowerBound) / .pi
      let phase = self == .cos ? Double.pi / 2 : 0
      return swings <= Self.mostSwings ? [first[0].map(detail: max(swings / 2, 1)) { Foundation.sin($0 + phase) }] : nil
    case (.exp, 1):
      return [first[0].map { Foundation.exp(min($0, Self.largestExponent)) }]
    case (.atan2, 2):
      return [.combine(first[0], operands[1][0]) { Foundation.atan2($0, $1) }]
    case (.radiansToDegrees, 1):
      return [first[0].scaled(by: 180 / .pi)]
    case (.degreesToRadians, 1):
      return [first[0].scaled(by: .pi / 180)]
    default:
      return nil
    }
  }

  /// The numbers that only the longer list has stay as they are.
  private static func sum(_ first: [Signal], _ second: [Signal]) -> [Signal] {
    zip(first, second).map { $0 + $1 }.completed(by: first.count > second.count ? first : second)
  }

  private static func quotient(_ dividends: [Signal], _ divisor: Signal) -> [Signal]? {
    guard divisor.range.lowerBound > Signal.instant || divisor.range.upperBound < -Signal.instant else { return nil }
    return dividends.map { dividend in
      divisor.constant.map { dividend.scaled(by: 1 / $0) } ?? .combine(dividend, divisor) { $0 / $1 }
    }
  }
}
