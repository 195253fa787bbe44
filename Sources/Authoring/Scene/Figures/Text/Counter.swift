import WhorlMotion
import WhorlSignal

/// The values of a text's `format` property.
enum CounterFormat: String, CaseIterable {
  case percent
  case minutesAndSeconds = "m:ss"
  case integer

  /// How a count is written, in ASCII.
  func text(of count: Int) -> String {
    switch self {
    case .percent: return "\(count)%"
    case .integer: return "\(count)"
    case .minutesAndSeconds:
      let (minutes, seconds) = count.quotientAndRemainder(dividingBy: 60)
      return seconds < 10 ? "\(minutes):0\(seconds)" : "\(minutes):\(seconds)"
    }
  }
}

/// A number that is shown as digits.
struct Counter {
  /// The most jumps from one count to another. Each jump changes a digit and may move the whole number.
  static let jumpLimit: Int = WorkLimiter.pieceLimit / 2

  /// Even as a percentage, a value within this limit fits an `Int`.
  private static let valueLimit: Double = 1e14

  let value: Signal
  let format: CounterFormat

  /// The whole number that is shown at each time. Nil if it jumps too often or gets too large.
  var counts: Signal? {
    guard value.peak < Self.valueLimit else { return nil }

    switch format {
    case .integer: return rounded(value.scaled(by: 1, plus: 0.5))
    case .percent: return rounded(value.scaled(by: 100, plus: 0.5))
    case .minutesAndSeconds:
      // A clock rounds up, so that 0:00 means that the time is over.
      return value.clamped(to: 0).scaled(by: -1).floored(limit: Self.jumpLimit)?.scaled(by: -1)
    }
  }

  /// The nearest whole number, given the number plus a half. A half goes away from zero, as in an expression's `round`.
  private func rounded(_ raised: Signal) -> Signal? {
    guard value.range.lowerBound < 0 else { return raised.floored(limit: Self.jumpLimit) }

    // A negative half on which the value rests has to round down, so it is lowered by more than `floored` forgives.
    let nudge = 2e-9
    let pieces = raised.pieces.map { piece in
      let restsBelowZero = piece.curve == nil && piece.base < 0.5
      return restsBelowZero ? piece.scaled(by: 1, plus: -nudge) : piece
    }
    return Signal(pieces: pieces).floored(limit: Self.jumpLimit)
  }
}
