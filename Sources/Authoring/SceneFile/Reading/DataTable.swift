import WhorlSupport

/// The cells of a table that a scene draws, from a file or from a list of rows.
struct DataTable {
  private static let cellLimit: Int = 10_000

  let columns: [(name: String, place: SourceLocation?)]
  /// One cell for each column, nil where it is empty.
  let rows: [(cells: [JSON?], place: SourceLocation?)]
  private let decimalComma: DecimalCommaEvidence

  init(_ table: Table) throws(Diagnostic) {
    columns = table.columns.map { ($0.name, $0.place) }
    try Self.check(rowCount: table.rowCount, columnCount: columns.count, at: columns.first?.place)
    rows = try (0..<table.rowCount).map { index throws(Diagnostic) in
      let row = try table.row(index)
      return (row.cells, row.place)
    }
    decimalComma = table.decimalComma
  }

  /// Each row is an object, and the first gives the columns. Or each is a list, and the first holds the headings.
  init(written list: Field) throws(Diagnostic) {
    let items = try list.list()
    if let headings = items.first?.json.array {
      try Self.check(rowCount: items.count - 1, columnCount: headings.count, at: list.json.place)
      columns = headings.map { ($0.plainText ?? "", $0.place) }
      rows = try items.dropFirst().map { item throws(Diagnostic) in
        guard let cells = item.json.array, cells.count == headings.count else {
          throw item.mismatch("a list of \(headings.count) cells", hint: "give each row a cell for each heading")
        }
        return (cells, item.json.place)
      }
      decimalComma = .absent
      return
    }

    let columns = try items.first?.members(called: "a row").map { (name: $0.key, place: $0.place) } ?? []
    try Self.check(rowCount: items.count, columnCount: columns.count, at: list.json.place)

    self.columns = columns
    rows = try items.map { item throws(Diagnostic) in
      _ = try item.members(called: "a row")
      return (columns.map { item.json[$0.name] }, item.json.place)
    }
    decimalComma = .absent
  }

  private static func check(rowCount: Int, columnCount: Int, at place: SourceLocation?) throws(Diagnostic) {
    guard rowCount > 0 else { throw .error("the table has no rows", at: place, hint: "add rows under the header") }
    guard rowCount * columnCount <= cellLimit else {
      throw .error("the table has more than the limit of \(cellLimit) cells", at: place, hint: "draw a part of it")
    }
  }

  /// A list with an object for each row. The named columns hold numbers, and the others what they were written as.
  func asRows(numbers names: [String]) throws(Diagnostic) -> JSON {
    let numeric = Set(try names.map { name throws(Diagnostic) in try index(ofColumn: name) })
    let objects = try rows.indices.map { row throws(Diagnostic) in
      let members = try columns.indices.map { column throws(Diagnostic) in
        let cell = numeric.contains(column) ? JSON(.number(try number(row, column))) : rows[row].cells[column]
        return JSON.Member(columns[column].name, cell ?? JSON(.string("")), at: nil)
      }
      return JSON(.object(members))
    }
    return JSON(.array(objects))
  }

  /// Refuses the table unless it has the column, and the column's numbers lie in the range, if there is one.
  func require(column name: String, in range: ClosedRange<Double>? = nil) throws(Diagnostic) {
    let column = try index(ofColumn: name)
    guard let range else { return }
    for row in rows.indices {
      let number = try number(row, column)
      guard range.contains(number) else {
        throw .error(
          "under \(name.quoted): \(number.plain) is out of range", at: rows[row].cells[column]?.place,
          hint: "its limits are \(range.lowerBound.plain) and \(range.upperBound.plain)")
      }
    }
  }

  private func index(ofColumn name: String) throws(Diagnostic) -> Int {
    guard let index = columns.firstIndex(where: { $0.name.lowercased() == name.lowercased() }) else {
      throw .error(
        "the table has no column \(name.quoted)", at: columns.first?.place,
        hint: "its columns are \(columns.map(\.name.quoted).joined(separator: ", "))")
    }
    return index
  }

  func number(_ row: Int, _ column: Int) throws(Diagnostic) -> Double {
    let name = columns[column].name.quoted
    guard let cell = rows[row].cells[column] else {
      throw .error(
        "this row has no number under \(name)", at: rows[row].place, hint: "fill the cell, or leave the row out")
    }
    if let number = cell.number { return number }
    do {
      return try CellValue.number(cell.string ?? cell.summary, decimalComma: decimalComma)
    } catch {
      throw .error("under \(name): \(error.message)", at: cell.place, hint: error.hint)
    }
  }
}
