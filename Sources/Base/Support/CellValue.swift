/// Reads the text of a table's cell or a command-line value as the type that its parameter has.
package enum CellValue {
  /// Reads `0.62`, `0,62`, `62 %`, `6.2E-01`, `−1 234,5` and the like. The error has no place: the caller knows it.
  package static func number(_ text: String, decimalComma: DecimalCommaEvidence = .absent) throws(Diagnostic) -> Double
  {
    if decimalComma.isDecimal(Numeral.point), let value: Double = Double(shortDecimal: text.utf8) { return value }
    guard let numeral: Numeral = Numeral(text) else {
      let isSpreadsheetError: Bool =
        text.hasPrefix("#") && (text.hasSuffix("!") || text.hasSuffix("?") || text == "#N/A")
      throw .error(
        "expected a number, found \(text.quoted)",
        hint: isSpreadsheetError ? "mend the formula in the spreadsheet" : "write it like 12, 0.5 or 62%, with no unit")
    }
    guard numeral.value.isFinite else {
      throw .error("the number \(text.quoted) is not finite", hint: "use a smaller number")
    }
    guard !numeral.isAmbiguous || decimalComma.isDecimal(numeral.decimalMark) else {
      let cause: String =
        numeral.decimalMark == Numeral.comma
        ? "its comma may be a decimal comma or a thousands separator"
        : "other cells use decimal commas, so its point may be a thousands separator"
      let (large, small): (String, String) = ((numeral.value * 1000).plain, numeral.value.plain)
      throw .error(
        "the number \(text.quoted) is ambiguous: \(cause)",
        hint: "write \(large), or for \(small) add a zero after the last digit")
    }
    return numeral.value
  }

  /// Reads `true`, `yes`, `on` and `1` and their opposites in any letter case, and what spreadsheets write for TRUE
  /// and FALSE in other languages.
  package static func bool(_ text: String) -> Bool? {
    let word: Substring = text.lowercased().drop(while: \.isWhitespace)
    return words[String(word.dropLast(word.reversed().prefix(while: \.isWhitespace).count))]
  }

  private static let words: [String: Bool] = [
    "true": true, "false": false, "yes": true, "no": false, "y": true, "n": false, "on": true, "off": false,
    "1": true, "0": false, "wahr": true, "falsch": false, "vrai": true, "faux": false, "verdadero": true,
    "verdadeiro": true, "vero": true, "falso": false, "waar": true, "onwaar": false, "sant": true, "falskt": false,
    "prawda": true, "fałsz": false, "истина": true, "ложь": false,
  ]
}
