import Foundation
import WhorlSignal
import WhorlSupport

/// How much of a text animator applies to each letter.
struct RangeSelector {
  /// The codes of a selector's `sh`.
  private enum Shape: Int {
    case square = 1
    case rampUp, rampDown, triangle, round, smooth
  }

  /// The codes of a selector's `b`, which says what it counts.
  private enum Unit: Int {
    case characters = 1
    case charactersWithoutSpaces, words, lines
  }

  /// The `r` of a selector whose range is in its units, and not in percent.
  private static let indexRangeCode: Int = 2
  /// A range or a smoothness of nothing counts as this much.
  private static let narrowest: Double = 1e-3

  /// For each letter, the number of the unit that it is in.
  private var numbers: [Double] = []
  private let start: Signal
  private let end: Signal
  private let shape: Shape
  private let amount: Signal
  private let smoothness: Signal
  private let easing: Easing

  init(_ json: JSONView, letters: [TextLayout.Letter], reader: PropertyReader) {
    if json.isSet("rn") || json.isSet("t") {
      reader.log.warn(
        json, "a text selector's random order or expression is left out", hint: "turn the text into shapes")
    }

    let unit = json.code("b").flatMap(Unit.init) ?? .characters
    var count = 0.0
    for (index, letter) in letters.enumerated() {
      numbers.append(count)
      let isLast = index == letters.count - 1
      let endsUnit =
        switch unit {
        case .characters: !letter.isBreak
        case .charactersWithoutSpaces: !letter.isBreak && !letter.isSpace
        case .words: letter.isBreak || letter.isSpace || isLast
        case .lines: letter.isBreak || isLast
        }
      if endsUnit { count += 1 }
    }

    let offset = reader.number(json["o"])
    let scale = json.code("r") == Self.indexRangeCode ? 1 : count / 100
    let ends = [reader.number(json["s"]), reader.number(json["e"], or: 100)].map { ($0 + offset).scaled(by: scale) }
    start = .smaller(ends[0], ends[1])
    end = .larger(ends[0], ends[1])

    shape = json.code("sh").flatMap(Shape.init) ?? .square
    amount = reader.number(json["a"], or: 100).percent
    smoothness = reader.fraction(json["sm"])
    let low = reader.number(json["ne"]).percent.clamped(to: -1, 1).value(at: 0)
    let high = reader.number(json["xe"]).percent.clamped(to: -1, 1).value(at: 0)
    easing = Easing(max(low, 0), max(-low, 0), 1 - max(high, 0), 1 + min(high, 0))
  }

  func weight(ofLetter index: Int) -> Signal {
    var weight = coverage(ofUnit: numbers[index])
    if !easing.isLinear { weight = weight.map { [easing] in easing.value(at: $0) } }
    if smoothness.constant != 1 {
      weight = ((weight - 0.5).divided(by: smoothness, atLeast: Self.narrowest) + 0.5).clamped(to: 0, 1)
    }
    return weight * amount
  }

  private func coverage(ofUnit number: Double) -> Signal {
    guard shape != .square else {
      let atStart = (end.clamped(to: -.infinity, 1) - start + Signal(number)).clamped(to: 0, 1)
      return (end - Signal(number)).clamped(to: 0, 1).mixed(with: atStart, by: start.exceeds(number))
    }

    let ramp = (Signal(number + 0.5) - start).divided(by: end - start, atLeast: Self.narrowest).clamped(to: 0, 1)
    let fromMiddle = ramp.scaled(by: 2, plus: -1)
    return switch shape {
    case .square, .rampUp: ramp
    case .rampDown: ramp.complement
    case .triangle: fromMiddle.magnitude.complement
    case .round: fromMiddle.map { max(1 - $0 * $0, 0).squareRoot() }
    case .smooth: fromMiddle.map { (1 + cos($0 * .pi)) / 2 }
    }
  }
}
