/// What one pass over a table's text has found. Each format of table has its own index, which also holds the text.
protocol TableIndex: Sendable {
  var columns: [Table.Column] { get }
  var rows: [RowExtent] { get }
  var decimalComma: DecimalCommaEvidence { get }
  var warnings: [Diagnostic] { get }

  /// One cell for each column, nil where it is empty.
  func cells(in row: RowExtent) throws(Diagnostic) -> [JSON?]

  /// Every text in the row, even if the row is faulty.
  func texts(in row: RowExtent) -> [String]
}

/// Where a row lies in a table's text.
struct RowExtent: Sendable {
  /// The row's bytes.
  let range: Range<Int>
  let place: SourceLocation
}
