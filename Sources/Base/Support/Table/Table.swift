/// A table: CSV as a spreadsheet saved it, or a JSON list of objects.
///
/// Reading a table only makes an index of its columns and of where each row lies, which keeps a long table small in
/// memory. Cells are decoded by `row(_:)`, from any thread.
package struct Table: Sendable {
  package struct Column: Hashable, Sendable {
    /// The name as written, without the space around it. No two names differ only in letter case.
    package let name: String
    package let place: SourceLocation
  }

  package struct Row: Sendable {
    package let place: SourceLocation
    /// One cell for each column, nil where it is empty. A CSV cell is always a trimmed string.
    package let cells: [JSON?]
  }

  /// What a table is for, which tells how its header is found.
  package enum Purpose: Sendable {
    /// The header has a `name` or a `template` column.
    case batch
    /// The header is the first row of several cells, and may have any headings.
    case data
  }

  package static let maximumColumns: Int = 1000
  package static let maximumRows: Int = 1_000_000

  private let index: any TableIndex
  /// The warnings and notes about the table as a whole.
  package let diagnostics: [Diagnostic]

  package init(bytes: [UInt8], for purpose: Purpose = .batch) throws(Diagnostic) {
    let text = try DecodedText(bytes)
    index = try Self.index(of: Self.withoutWrapping(text.utf8), for: purpose)
    diagnostics = [text.note].compactMap { $0 } + index.warnings
  }

  package var columns: [Column] { index.columns }

  /// What to hand to `CellValue.number` with any cell of this table.
  package var decimalComma: DecimalCommaEvidence { index.decimalComma }

  /// Rows with nothing in them do not count.
  package var rowCount: Int { index.rows.count }

  /// Decodes a row. A faulty row throws here, and leaves the others usable.
  package func row(_ number: Int) throws(Diagnostic) -> Row {
    let extent = index.rows[number]
    return Row(place: extent.place, cells: try index.cells(in: extent))
  }

  /// The text of every cell of a row, however faulty the row is.
  package func texts(inRow number: Int) -> [String] {
    index.texts(in: index.rows[number])
  }

  private static func index(of text: [UInt8], for purpose: Purpose) throws(Diagnostic) -> any TableIndex {
    guard let first = text.first(where: { !$0.isSpaceOrControl }) else {
      throw .error(
        "the file is empty", at: SourceLocation(line: 1), hint: purpose == .batch ? headerHint : "add a header and rows"
      )
    }

    let header = purpose == .batch ? CSVHeader(in: text) : CSVHeader(ofData: text)
    let startsLikeJSON = "[{/".utf8.contains(first)
    if startsLikeJSON {
      do {
        return try JSONIndex(text, for: purpose)
      } catch {
        // A title above a CSV header may start with a bracket too.
        if header == nil || purpose == .data { throw error }
      }
    }
    guard let header else { throw missingHeader }
    return try CSVIndex(text, header: header, for: purpose)
  }

  /// The text without the Control-Z with which DOS tools end a file, or the Markdown code fence that comes along with
  /// pasted text. Line numbers stay as they are.
  private static func withoutWrapping(_ text: [UInt8]) -> [UInt8] {
    var text = text
    if text.last == UInt8(ascii: "\u{1A}") { text.removeLast() }

    let fence = "```".utf8
    guard text.starts(with: fence) else { return text }
    text.removeFirst(text.prefix { !$0.isLineBreak }.count)
    if let last = text.lastIndex(where: { !$0.isSpaceOrControl }) {
      let ending = text[...last].suffix(fence.count)
      if ending.elementsEqual(fence) { text.removeSubrange(ending.startIndex...) }
    }
    return text
  }
}

// What the readers of both formats share.
extension Table {
  static let headerHint: String = "a table starts with a header such as name,template,progress"

  static let missingHeader: Diagnostic = .error(
    "the table has no header with a 'name' or 'template' column", at: SourceLocation(line: 1),
    hint: headerHint + ", separated by commas, semicolons or tabs")

  /// Whether this is one of the two columns of which every table has at least one.
  static func isKeyColumn(_ name: String) -> Bool { ["name", "template"].contains(name.lowercased()) }

  static func tooMany(_ things: String, limit: Int, at place: SourceLocation) -> Diagnostic {
    .error("the table has more \(things) than the limit of \(limit)", at: place, hint: "split it into several tables")
  }
}
