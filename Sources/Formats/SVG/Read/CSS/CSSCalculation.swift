import WhorlGeometry

extension XMLText {
  /// The text with each `calc()` replaced by its result, as far as that needs only one unit.
  var withCalculations: XMLText {
    var result: ArraySlice<UInt8> = []
    var rest = self
    while let start = rest.firstIndex(ofText: "calc(") {
      var calculation = Calculation(scanner: NumberScanner(rest[start...]))
      guard let amount = calculation.operand(depth: 0), amount.number.isFinite else { return self }
      result += rest[..<start].bytes + Array("\(amount.number)\(amount.unit)".utf8)
      rest = rest[calculation.scanner.offset...]
    }
    return result.isEmpty ? self : XMLText(result + rest.bytes)
  }
}

/// Reads and works out sums and products of numbers with units.
private struct Calculation {
  typealias Amount = (number: Double, unit: XMLText)

  /// Reading recurses once for each bracket.
  private static let depthLimit: Int = 16

  var scanner: NumberScanner

  /// A number, or a sum in brackets.
  mutating func operand(depth: Int) -> Amount? {
    scanner.skipSpace()
    if let number = scanner.strictNumber() {
      let unit = scanner.take("%") ? XMLText("%") : scanner.letters().lowercased
      return unit == "ms" ? (number / 1000, XMLText("s")) : (number, unit)
    }
    guard depth < Self.depthLimit, scanner.letters().isOne(of: ["", "calc"]), scanner.take("(") else { return nil }
    let sum = sum(depth: depth + 1)
    return scanner.take(")") ? sum : nil
  }

  private mutating func sum(depth: Int) -> Amount? {
    guard var total = product(depth: depth) else { return nil }
    while let sign = scanner.take("+") ? 1.0 : scanner.take("-") ? -1 : nil {
      guard let term = product(depth: depth), term.unit == total.unit else { return nil }
      total.number += sign * term.number
    }
    return total
  }

  private mutating func product(depth: Int) -> Amount? {
    guard var total = operand(depth: depth) else { return nil }
    while true {
      scanner.skipSpace()
      if scanner.take("*") {
        guard let factor = operand(depth: depth), factor.unit.isEmpty || total.unit.isEmpty else { return nil }
        total = (total.number * factor.number, total.unit.isEmpty ? factor.unit : total.unit)
      } else if scanner.take("/") {
        guard let divisor = operand(depth: depth), divisor.unit.isEmpty else { return nil }
        total.number /= divisor.number
      } else {
        return total
      }
    }
  }
}
