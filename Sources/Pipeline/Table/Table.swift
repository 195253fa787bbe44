import WhorlSupport

/// A batch table: CSV as a spreadsheet saved it, or a JSON list of objects.
///
/// Reading finds the columns and where each row lies. Cells are decoded only by `row(_:)`, from any thread.
package struct Table: Sendable {
  package struct Column: Hashable, Sendable {
    /// As written, without the space around it. No two names differ only in letter case.
    package let name: String
    package let place: SourceLocation
  }

  package struct Row: Sendable {
    package let place: SourceLocation
    /// One for each column, nil where it is empty. A CSV cell is always a trimmed string.
    package let cells: [JSON?]
  }

  /// Where a row lies in the text.
  struct Extent: Sendable {
    let range: Range<Int>
    let place: SourceLocation
  }

  enum Format: Sendable {
    /// `slots` gives the column for each cell of a row, up to the last that has a heading.
    case csv(separator: UInt8, slots: [Int?])
    /// `slots` gives the column for each spelling of a key.
    case json(slots: [String: Int])
  }

  package static let maximumColumns: Int = 1000
  package static let maximumRows: Int = 1_000_000

  let text: [UInt8]
  let format: Format
  let extents: [Extent]
  package let columns: [Column]
  /// To be handed to `CellValue.number` with any cell of this table.
  package let decimalComma: DecimalCommaEvidence
  package private(set) var warnings: [Diagnostic]

  /// Rows with nothing in them do not count.
  package var rowCount: Int { extents.count }

  /// A faulty row throws here, and leaves the others usable.
  package func row(_ index: Int) throws(Diagnostic) -> Row {
    switch format {
    case .csv(let separator, let slots): try csvRow(extents[index], separator: separator, slots: slots)
    case .json(let slots): try jsonRow(extents[index], slots: slots)
    }
  }

  /// The text of every cell of a row, however faulty the row is.
  package func texts(inRow index: Int) -> [String] {
    let bytes: [UInt8] = Array(text[extents[index].range])
    guard case .csv(let separator, _) = format else {
      func strings(in node: JSONTape.Node) -> [String] { node.string.map { [$0] } ?? node.flatMap(strings) }
      return (try? JSONTape.read(bytes, dialect: .relaxed) { strings(in: $0.root) }) ?? []
    }
    return bytes.withUnsafeBufferPointer { row in
      var (scanner, texts): (CSVScanner, [String]) = (CSVScanner(text: row, separator: separator, offset: 0), [])
      scanner.row { _, cell in if !cell.isBlank { texts.append(cell.text) } }
      return texts
    }
  }
}

extension Table {
  package init(bytes: [UInt8]) throws(Diagnostic) {
    let text: [UInt8] = try TextDecoding.utf8(from: bytes)
    try self.init(decoded: text)
    // Windows-1252 grows as it is decoded, and a table in UTF-16 or UTF-32 holds zeros.
    if text.count > bytes.count && !bytes.contains(0), let doubt: Diagnostic = EncodingDoubt(bytes: bytes).warning {
      warnings.insert(doubt, at: 0)
    }
  }

  private init(decoded: [UInt8]) throws(Diagnostic) {
    var text: [UInt8] = decoded
    // DOS tools end a file with Control-Z.
    if text.last == 0x1A { text.removeLast() }
    Table.removeFence(from: &text)
    guard let first: UInt8 = text.first(where: { $0 > 0x20 }) else {
      throw .error("the file is empty", at: SourceLocation(line: 1), hint: Table.headerHint)
    }
    let header: CSVHeader? = CSVHeader(text)
    if "[{/".utf8.contains(first) {
      do {
        self = try Table(json: text)
        return
      } catch {
        // A title above a CSV header may start with a bracket too.
        guard header != nil else { throw error }
      }
    }
    guard let header: CSVHeader else { throw Table.missingHeader }
    try self.init(csv: text, header: header)
  }

  /// Removes the Markdown code fence that comes along with pasted text. Line numbers stay as they are.
  private static func removeFence(from text: inout [UInt8]) {
    let fence: [UInt8] = Array("```".utf8)
    guard text.starts(with: fence) else { return }
    text.removeFirst(text.prefix { $0 != 0x0A && $0 != 0x0D }.count)
    if let last: Int = text.lastIndex(where: { $0 > 0x20 }), text[...last].suffix(3).elementsEqual(fence) {
      text.removeSubrange((last - 2)...)
    }
  }

  static let headerHint: String = "a table starts with a header such as name,template,progress"

  static let missingHeader: Diagnostic = .error(
    "the table has no header with a 'name' or 'template' column", at: SourceLocation(line: 1),
    hint: headerHint + ", separated by commas, semicolons or tabs")

  static func isKeyColumn(_ name: String) -> Bool { ["name", "template"].contains(name.lowercased()) }

  static func tooMany(_ things: String, limit: Int, at place: SourceLocation) -> Diagnostic {
    .error("the table has more \(things) than the limit of \(limit)", at: place, hint: "split it into several tables")
  }
}
