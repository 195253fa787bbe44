/// Reads the text of a table's cell, or of a value on the command line, as the type that its parameter has.
package enum CellValue {
  /// Reads `0.62`, `0,62`, `62 %`, `6.2E-01`, `−1 234,5` and the like. The error has no place: the caller knows it.
  package static func number(
    _ text: String, decimalComma: DecimalCommaEvidence = .absent
  ) throws(Diagnostic) -> Double {
    if decimalComma.isDecimal(.point), let value = plainNumber(text) { return value }

    guard let numeral = Numeral(text) else {
      let hint =
        isFormulaError(text) ? "mend the formula in the spreadsheet" : "write it like 12, 0.5 or 62%, with no unit"
      throw .error("expected a number, found \(text.quoted)", hint: hint)
    }
    guard numeral.value.isFinite else {
      throw .error("the number \(text.quoted) is not finite", hint: "use a smaller number")
    }
    if numeral.isAmbiguous, let mark = numeral.decimalMark, !decimalComma.isDecimal(mark) {
      throw ambiguity(of: text, mark: mark, valueIfDecimal: numeral.value)
    }
    return numeral.value
  }

  /// Reads `true`, `yes`, `on` and `1` and their opposites in any letter case, and what spreadsheets write for TRUE
  /// and FALSE in other languages.
  package static func bool(_ text: String) -> Bool? {
    let words = text.lowercased().split(whereSeparator: \.isWhitespace)
    return words.count == 1 ? booleans[String(words[0])] : nil
  }

  private static let booleans: [String: Bool] = [
    "true": true, "false": false, "yes": true, "no": false, "y": true, "n": false, "on": true, "off": false,
    "1": true, "0": false, "wahr": true, "falsch": false, "vrai": true, "faux": false, "verdadero": true,
    "verdadeiro": true, "vero": true, "falso": false, "waar": true, "onwaar": false, "sant": true, "falskt": false,
    "prawda": true, "fałsz": false, "истина": true, "ложь": false,
  ]

  /// A number such as `-12.5`, which most cells are. The test keeps out `nan`, `0x10` and the like.
  private static func plainNumber(_ text: String) -> Double? {
    let isPlain = text.utf8.allSatisfy { $0.isASCIIDigit || $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "-") }
    guard isPlain, let value = Double(text), value.isFinite else { return nil }
    return value
  }

  /// Whether the text is what a spreadsheet shows for a failed formula, such as `#DIV/0!` or `#NAME?`.
  private static func isFormulaError(_ text: String) -> Bool {
    guard text.hasPrefix("#") else { return false }
    return text.hasSuffix("!") || text.hasSuffix("?") || text == "#N/A"
  }

  private static func ambiguity(of text: String, mark: DecimalMark, valueIfDecimal value: Double) -> Diagnostic {
    let cause =
      switch mark {
      case .comma: "its comma may be a decimal comma or a thousands separator"
      case .point: "other cells use decimal commas, so its point may be a thousands separator"
      }
    return .error(
      "the number \(text.quoted) is ambiguous: \(cause)",
      hint: "write \((value * 1000).plain), or for \(value.plain) add a zero after the last digit")
  }
}
