/// What the rest of a table says about its decimal mark. The evidence settles whether `1,234` and `1.234` are a little
/// over one or over a thousand, or shows that nothing can.
package struct DecimalCommaEvidence: Hashable, Sendable {
  /// For a value that stands alone, such as one on the command line: a point is a decimal point.
  package static let absent: DecimalCommaEvidence = .init(isSemicolonSeparated: false)

  private let isSemicolonSeparated: Bool
  private var hasDecimalComma: Bool = false
  private var hasDecimalPoint: Bool = false

  /// Spreadsheets separate cells with semicolons where the comma is taken for decimals.
  package init(isSemicolonSeparated: Bool) {
    self.isSemicolonSeparated = isSemicolonSeparated
  }

  /// Learns from a cell, if the cell is a number that can be read in only one way.
  package mutating func learn(from cell: String) {
    let mayShowComma = !hasDecimalComma && cell.utf8.contains(UInt8(ascii: ","))
    let mayShowPoint = !hasDecimalPoint && cell.utf8.contains(UInt8(ascii: "."))
    guard mayShowComma || mayShowPoint, let numeral = Numeral(cell), !numeral.isAmbiguous else { return }

    if numeral.decimalMark == .comma { hasDecimalComma = true }
    if numeral.decimalMark == .point { hasDecimalPoint = true }
  }

  /// Whether the mark in an ambiguous number can be trusted to start its decimals.
  func isDecimal(_ mark: DecimalMark) -> Bool {
    switch mark {
    case .comma: (hasDecimalComma || isSemicolonSeparated) && !hasDecimalPoint
    case .point: !hasDecimalComma
    }
  }
}
