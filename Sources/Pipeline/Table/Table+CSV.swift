import WhorlSupport

extension Table {
  init(csv text: [UInt8], header: CSVHeader) throws(Diagnostic) {
    let index: CSVIndex = try text.withUnsafeBufferPointer { text throws(Diagnostic) in
      try CSVIndex(CSVScanner(text: text, separator: header.separator, offset: header.offset))
    }
    self.init(
      text: text, format: .csv(separator: header.separator, slots: index.slots), extents: index.extents,
      columns: index.columns, decimalComma: index.decimalComma, warnings: index.warnings)
  }

  func csvRow(_ extent: Extent, separator: UInt8, slots: [Int?]) throws(Diagnostic) -> Row {
    var cells: [JSON?] = columns.indices.map { _ in nil }
    try text.withUnsafeBufferPointer { text throws(Diagnostic) in
      var scanner: CSVScanner = CSVScanner(text: text, separator: separator, offset: extent.range.lowerBound)
      var counter: PlaceCounter = PlaceCounter(offset: scanner.offset, place: extent.place)
      try scanner.row { position, cell throws(Diagnostic) in
        let place: SourceLocation = counter.place(at: cell.offset, in: text)
        try cell.checkQuoting(at: place)
        guard !cell.isBlank else { return }
        guard position < slots.count else {
          let mark: String = separator == 0x09 ? "a tab" : "'\(Unicode.Scalar(separator))'"
          throw .error(
            "this row has more cells than the header's \(slots.count): \(cell.text.quoted) is left over", at: place,
            hint: "put double quotes around a cell that holds \(mark)"
              + (separator == UInt8(ascii: ",") ? ", such as a number with a decimal comma" : ""))
        }
        if let column: Int = slots[position] { cells[column] = JSON(.string(cell.text), at: place) }
      }
    }
    return Row(place: extent.place, cells: cells)
  }
}

extension CSVScanner.Cell {
  fileprivate func checkQuoting(at place: SourceLocation) throws(Diagnostic) {
    guard quoting == .unclosed || quoting == .followedByText else { return }
    throw .error(
      quoting == .unclosed ? "this quote is never closed" : "text follows the quote that closes this cell", at: place,
      hint: "put the whole cell in double quotes, and double each quote inside it")
  }
}

/// The result of one pass over CSV, from its header on.
private struct CSVIndex {
  private var scanner: CSVScanner
  private var counter: PlaceCounter = PlaceCounter()
  /// The positions of cells that hold something under an empty heading.
  private var strays: Set<Int> = []
  private(set) var columns: [Table.Column] = []
  private(set) var slots: [Int?] = []
  private(set) var extents: [Table.Extent] = []
  private(set) var decimalComma: DecimalCommaEvidence
  private(set) var warnings: [Diagnostic] = []

  init(_ start: CSVScanner) throws(Diagnostic) {
    scanner = start
    decimalComma = DecimalCommaEvidence(isSemicolonSeparated: start.separator == UInt8(ascii: ";"))
    try readHeader()
    let header: Slice<UnsafeBufferPointer<UInt8>> = start.text[start.offset..<scanner.offset]
    while !scanner.isAtEnd {
      let rest: Slice<UnsafeBufferPointer<UInt8>> = start.text[scanner.offset...]
      // Tables that were joined end to end repeat their header.
      if rest.starts(with: header) { scanner.offset += header.count } else { try readRow() }
    }
  }

  private mutating func place(at offset: Int) -> SourceLocation { counter.place(at: offset, in: scanner.text) }

  private mutating func readHeader() throws(Diagnostic) {
    var (cursor, names): (CSVScanner, Set<String>) = (scanner, [])
    try cursor.row { position, cell throws(Diagnostic) in
      let place: SourceLocation = place(at: cell.offset)
      try cell.checkQuoting(at: place)
      guard !cell.isBlank else { return }
      guard position < Table.maximumColumns else {
        throw Table.tooMany("columns", limit: Table.maximumColumns, at: place)
      }
      guard names.insert(cell.text.lowercased()).inserted else {
        throw .error("the column \(cell.text.quoted) is given twice", at: place, hint: "remove or rename one of them")
      }
      slots += repeatElement(nil, count: position - slots.count) + [columns.count]
      columns.append(Table.Column(name: cell.text, place: place))
    }
    scanner = cursor
  }

  private mutating func readRow() throws(Diagnostic) {
    var (cursor, isEmpty): (CSVScanner, Bool) = (scanner, true)
    let (start, rowPlace): (Int, SourceLocation) = (scanner.offset, place(at: scanner.offset))
    try cursor.row { position, cell throws(Diagnostic) in
      // An open quote has swallowed every row after it, so the whole table is lost.
      if cell.quoting == .unclosed { try cell.checkQuoting(at: place(at: cell.offset)) }
      guard !cell.isBlank || cell.quoting == .followedByText else { return }
      if position < slots.count && slots[position] == nil { return noteStray(cell, position: position) }
      isEmpty = false
      decimalComma.note(cell.content)
    }
    scanner = cursor
    guard !isEmpty else { return }
    guard extents.count < Table.maximumRows else { throw Table.tooMany("rows", limit: Table.maximumRows, at: rowPlace) }
    extents.append(Table.Extent(range: start..<cursor.offset, place: rowPlace))
  }

  private mutating func noteStray(_ cell: CSVScanner.Cell, position: Int) {
    guard strays.insert(position).inserted else { return }
    warnings.append(
      .warning(
        "column \(position + 1) has no heading, so its cells are ignored", at: place(at: cell.offset),
        hint: "give it a heading, or remove it"))
  }
}
