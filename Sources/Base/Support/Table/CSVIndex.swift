/// The index of a CSV table, from its header on.
struct CSVIndex: TableIndex {
  private let text: [UInt8]
  private let separator: UInt8
  private let purpose: Table.Purpose
  /// The column for each position in a row, up to the last that has a heading. Nil under an empty heading.
  private var columnsByPosition: [Int?] = []
  /// The positions under an empty heading that have been warned about.
  private var ignoredPositions: Set<Int> = []
  private(set) var columns: [Table.Column] = []
  private(set) var rows: [RowExtent] = []
  private(set) var decimalComma: DecimalCommaEvidence
  private(set) var warnings: [Diagnostic] = []

  init(_ text: [UInt8], header: CSVHeader, for purpose: Table.Purpose) throws(Diagnostic) {
    self.text = text
    self.purpose = purpose
    separator = header.separator
    decimalComma = DecimalCommaEvidence(isSemicolonSeparated: separator == UInt8(ascii: ";"))

    var scanner = CSVScanner(text: text, separator: separator, offset: header.offset)
    var counter = LocationCounter(text)
    try readHeader(&scanner, &counter)

    let headerLine = text[header.offset..<scanner.offset]
    while !scanner.isAtEnd {
      // Tables that were joined end to end repeat their header.
      if text[scanner.offset...].starts(with: headerLine) {
        scanner.offset += headerLine.count
      } else {
        try readRow(&scanner, &counter)
      }
    }
  }

  private mutating func readHeader(_ scanner: inout CSVScanner, _ counter: inout LocationCounter) throws(Diagnostic) {
    var lowercasedNames: Set<String> = []
    try scanner.forEachCellInRow { position, cell throws(Diagnostic) in
      let place = counter.location(at: cell.offset)
      try cell.checkQuoting(at: place)
      // The corner above a column of labels is often left empty.
      guard !cell.isBlank || (position == 0 && purpose == .data) else { return }
      guard position < Table.maximumColumns else {
        throw Table.tooMany("columns", limit: Table.maximumColumns, at: place)
      }
      guard lowercasedNames.insert(cell.text.lowercased()).inserted else {
        throw .error("the column \(cell.text.quoted) is given twice", at: place, hint: "remove or rename one of them")
      }

      columnsByPosition += repeatElement(nil, count: position - columnsByPosition.count)
      columnsByPosition.append(columns.count)
      columns.append(Table.Column(name: cell.text, place: place))
    }
  }

  private mutating func readRow(_ scanner: inout CSVScanner, _ counter: inout LocationCounter) throws(Diagnostic) {
    let start = scanner.offset
    let place = counter.location(at: start)
    var isEmpty = true
    try scanner.forEachCellInRow { position, cell throws(Diagnostic) in
      // An open quote has swallowed every row after it, so the whole table is lost.
      if cell.quoting == .unclosed { try cell.checkQuoting(at: counter.location(at: cell.offset)) }
      guard !cell.isBlank || cell.quoting == .followedByText else { return }

      if position < columnsByPosition.count && columnsByPosition[position] == nil {
        warnOnce(ofIgnoredPosition: position, at: counter.location(at: cell.offset))
      } else {
        isEmpty = false
        decimalComma.learn(from: String(decoding: cell.content, as: UTF8.self))
      }
    }

    guard !isEmpty else { return }
    guard rows.count < Table.maximumRows else { throw Table.tooMany("rows", limit: Table.maximumRows, at: place) }
    rows.append(RowExtent(range: start..<scanner.offset, place: place))
  }

  private mutating func warnOnce(ofIgnoredPosition position: Int, at place: SourceLocation) {
    guard ignoredPositions.insert(position).inserted else { return }
    warnings.append(
      .warning(
        "column \(position + 1) has no heading, so its cells are ignored", at: place,
        hint: "give it a heading, or remove it"))
  }

  // MARK: Decoding a row

  func cells(in row: RowExtent) throws(Diagnostic) -> [JSON?] {
    var scanner = scanner(for: row)
    var counter = LocationCounter(scanner.text, at: row.place)
    var cells = [JSON?](repeating: nil, count: columns.count)
    try scanner.forEachCellInRow { position, cell throws(Diagnostic) in
      let place = counter.location(at: cell.offset)
      try cell.checkQuoting(at: place)
      guard !cell.isBlank else { return }
      guard position < columnsByPosition.count else { throw leftOver(cell, at: place) }
      if let column = columnsByPosition[position] { cells[column] = JSON(.string(cell.text), at: place) }
    }
    return cells
  }

  func texts(in row: RowExtent) -> [String] {
    var scanner = scanner(for: row)
    var texts: [String] = []
    scanner.forEachCellInRow { _, cell in
      if !cell.isBlank { texts.append(cell.text) }
    }
    return texts
  }

  /// The scanner gets a copy of the row, so that a batch's threads do not all count references to one array.
  private func scanner(for row: RowExtent) -> CSVScanner {
    CSVScanner(text: Array(text[row.range]), separator: separator)
  }

  private func leftOver(_ cell: CSVCell, at place: SourceLocation) -> Diagnostic {
    let cause =
      switch Unicode.Scalar(separator) {
      case "\t": "a tab"
      case ",": "',', such as a number with a decimal comma"
      case let other: "'\(other)'"
      }
    return .error(
      "this row has more cells than the header's \(columnsByPosition.count): \(cell.text.quoted) is left over",
      at: place, hint: "put double quotes around a cell that holds \(cause)")
  }
}
