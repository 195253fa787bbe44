import WhorlMotion
import WhorlSignal
import WhorlSupport

/// The values of a text's `format` property.
enum CounterFormat: String, CaseIterable {
  case percent
  case minutesAndSeconds = "m:ss"
  case integer
}

/// A number that is shown as digits.
struct Counter {
  /// The most jumps from one count to another. Each jump changes a digit and may move the whole number.
  static let jumpLimit: Int = WorkLimiter.pieceLimit / 2
  /// The properties that say how a node's number is written.
  static let properties: [Property] = [.decimals, .grouping, .prefix, .unit, .countRate]

  /// A count within this limit fits an `Int`, and a `Double` holds it exactly.
  private static let countLimit: Double = 9e15
  private static let digitsInGroup: Int = 3

  private let value: Signal
  private let format: CounterFormat
  private let decimals: Int
  private let isGrouped: Bool
  /// The least time for which a count shows.
  private let shortestCount: Double?
  /// What stands before and after the digits.
  let prefix: String
  let unit: String

  init(_ value: Signal, format: CounterFormat, of node: AnimatedNode) {
    self.value = value
    self.format = format
    decimals = Int(node.initialValue(of: .decimals)?.number ?? 0)
    isGrouped = node.flag(.grouping)
    shortestCount = node.initialValue(of: .countRate)?.number.map { 1 / $0 }
    prefix = node.initialValue(of: .prefix)?.text ?? ""
    unit = node.initialValue(of: .unit)?.text ?? ""
  }

  /// What is shown at each time, in units of the last digit. Nil if that jumps too often or gets too large.
  var counts: Signal? {
    let factor = Double.powerOfTen(decimals) * (format == .percent ? 100 : 1)
    guard value.peak * factor < Self.countLimit else { return nil }

    // A clock rounds up, so that 0:00 means that the time is over.
    let all =
      format == .minutesAndSeconds
      ? value.clamped(to: 0).scaled(by: -factor).floored(limit: Self.jumpLimit)?.scaled(by: -1)
      : rounded(value.scaled(by: factor, plus: 0.5))
    return all.map(thinned)
  }

  /// Whether a minus sign stands before the prefix, as in -$5, and so is no part of `text(of:)`.
  var signLeadsPrefix: Bool { prefix.last?.isCurrencySymbol == true && !prefix.contains(" ") }

  /// How a count is written, in ASCII.
  func text(of count: Int) -> String {
    let (whole, fraction) = abs(count).quotientAndRemainder(dividingBy: Int(Double.powerOfTen(decimals)))
    let sign = count < 0 && !signLeadsPrefix ? "-" : ""
    let ending = decimals > 0 ? "." + Self.padded(fraction, to: decimals) : ""

    return switch format {
    case .integer: sign + digits(of: whole) + ending
    case .percent: sign + digits(of: whole) + ending + "%"
    case .minutesAndSeconds: digits(of: whole / 60) + ":" + Self.padded(whole % 60, to: 2) + ending
    }
  }

  private func digits(of number: Int) -> String {
    guard isGrouped && number >= 1000 else { return String(number) }
    return digits(of: number / 1000) + "," + Self.padded(number % 1000, to: Self.digitsInGroup)
  }

  private static func padded(_ number: Int, to length: Int) -> String {
    let digits = String(number)
    return String(repeating: "0", count: length - digits.utf8.count) + digits
  }

  /// Leaves out the counts that come too soon after the last one shown, but never one on which the number rests.
  private func thinned(_ counts: Signal) -> Signal {
    guard let shortestCount else { return counts }
    let pieces = counts.pieces
    var kept = [pieces[0]]
    for index in pieces.indices.dropFirst() {
      let end = index + 1 < pieces.count ? pieces[index + 1].start : .infinity
      let isDue = pieces[index].start - kept[kept.count - 1].start >= shortestCount
      if isDue || end - pieces[index].start >= shortestCount { kept.append(pieces[index]) }
    }
    return Signal(pieces: kept)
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
