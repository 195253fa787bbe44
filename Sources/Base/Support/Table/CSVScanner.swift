/// Steps through CSV cell by cell, without decoding the cells. Lines end in LF, CRLF or CR.
struct CSVScanner {
  private static let quote: UInt8 = .init(ascii: "\"")

  let text: [UInt8]
  let separator: UInt8
  var offset: Int = 0

  var isAtEnd: Bool { offset == text.count }

  /// Steps over the next row, and calls `body` with each of its cells and the cell's position, from 0.
  mutating func forEachCellInRow<Failure>(_ body: (Int, CSVCell) throws(Failure) -> Void) throws(Failure) {
    for position in 0... {
      let cell = nextCell()
      try body(position, cell)
      if cell.endsRow { return }
    }
  }

  /// Steps over the rest of the line and its end, whatever quotes it holds.
  mutating func skipLine() {
    while !isAtEnd && !text[offset].isLineBreak { offset += 1 }
    _ = take(UInt8(ascii: "\r"))
    _ = take(UInt8(ascii: "\n"))
  }

  /// A quote has a meaning only at the start of a cell, so `5" ring` needs none around it.
  private mutating func nextCell() -> CSVCell {
    skipSpaces()
    let start = offset
    let cell = take(Self.quote) ? restOfQuotedCell() : (content: restOfCell(), quoting: .unquoted)

    let endsRow = !take(separator)
    if endsRow { skipLine() }
    return CSVCell(offset: start, content: text[cell.content], quoting: cell.quoting, endsRow: endsRow)
  }

  /// Steps from just after an opening quote to the end of its cell.
  private mutating func restOfQuotedCell() -> (content: Range<Int>, quoting: CSVCell.Quoting) {
    let start = offset
    while let quote = text[offset...].firstIndex(of: Self.quote) {
      offset = quote + 1
      let isDoubled = take(Self.quote)
      if isDoubled { continue }

      skipSpaces()
      return (start..<quote, restOfCell().isEmpty ? .closed : .followedByText)
    }
    offset = text.count
    return (start..<offset, .unclosed)
  }

  /// Steps to the next separator or line end, and returns what lay before it.
  private mutating func restOfCell() -> Range<Int> {
    let start = offset
    while !isAtEnd && text[offset] != separator && !text[offset].isLineBreak { offset += 1 }
    return start..<offset
  }

  private mutating func skipSpaces() {
    let tab = UInt8(ascii: "\t")
    while take(UInt8(ascii: " ")) || (separator != tab && take(tab)) {}
  }

  private mutating func take(_ byte: UInt8) -> Bool {
    guard !isAtEnd && text[offset] == byte else { return false }
    offset += 1
    return true
  }
}
