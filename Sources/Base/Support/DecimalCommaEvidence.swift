/// What the rest of a table says about its decimal mark. It settles `1,234` and `1.234`, or shows that nothing can.
package struct DecimalCommaEvidence: Hashable, Sendable {
  private let isSemicolonSeparated: Bool
  private var hasDecimalComma: Bool = false
  private var hasDecimalPoint: Bool = false

  /// For a value that stands alone, such as one on the command line: a point is a decimal point.
  package static let absent: DecimalCommaEvidence = DecimalCommaEvidence(isSemicolonSeparated: false)

  /// Spreadsheets separate cells with semicolons where the comma is taken for decimals.
  package init(isSemicolonSeparated: Bool) { self.isSemicolonSeparated = isSemicolonSeparated }

  /// Learns from a cell, if it is a number that can be read in only one way.
  package mutating func note(_ cell: UnsafeBufferPointer<UInt8>) {
    guard (!hasDecimalComma && cell.contains(Numeral.comma)) || (!hasDecimalPoint && cell.contains(Numeral.point)),
      let numeral: Numeral = Numeral(String(decoding: cell, as: UTF8.self)), !numeral.isAmbiguous
    else { return }
    if numeral.decimalMark == Numeral.comma { hasDecimalComma = true }
    if numeral.decimalMark == Numeral.point { hasDecimalPoint = true }
  }

  func isDecimal(_ mark: UInt8?) -> Bool {
    mark == Numeral.comma ? (hasDecimalComma || isSemicolonSeparated) && !hasDecimalPoint : !hasDecimalComma
  }
}
