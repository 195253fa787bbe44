/// Steps through CSV cell by cell without decoding it. Lines end in LF, CRLF or CR.
struct CSVScanner {
  struct Cell {
    enum Quoting { case unquoted, closed, unclosed, followedByText }

    /// Where the cell starts, after any spaces.
    let offset: Int
    /// Inside the quotes, if there are any.
    let content: UnsafeBufferPointer<UInt8>
    let quoting: Quoting
    let endsRow: Bool

    /// What the cell says: trimmed, with doubled quotes made single and every line end made LF.
    var text: String {
      guard quoting != .unquoted, content.contains(where: { $0 == quote || $0 == 0x0D }) else {
        return String(decoding: content, as: UTF8.self).unpadded
      }
      var (bytes, skipped): ([UInt8], UInt8?) = ([], nil)
      for byte in content {
        if byte != skipped { bytes.append(byte == 0x0D ? 0x0A : byte) }
        skipped = byte == skipped ? nil : byte == quote ? quote : byte == 0x0D ? 0x0A : nil
      }
      return String(decoding: bytes, as: UTF8.self).unpadded
    }

    var isBlank: Bool { content.first.map { !(0x21..<0x80).contains($0) && text.isEmpty } ?? true }
  }

  private static let quote: UInt8 = UInt8(ascii: "\"")

  let text: UnsafeBufferPointer<UInt8>
  let separator: UInt8
  var offset: Int

  var isAtEnd: Bool { offset == text.count }

  /// A quote has a meaning only at the start of a cell, so `5" ring` needs none around it.
  mutating func cell() -> Cell {
    skipSpaces()
    let start: Int = offset
    var (content, quoting): (Range<Int>?, Cell.Quoting) = (nil, .unquoted)
    if take(CSVScanner.quote) {
      quoting = skipQuoted() ? .closed : .unclosed
      content = (start + 1)..<(quoting == .closed ? offset - 1 : offset)
      skipSpaces()
    }
    var end: Int = offset
    while end < text.count && text[end] != separator && text[end] != 0x0A && text[end] != 0x0D { end += 1 }
    if quoting == .closed && end > offset { quoting = .followedByText }
    offset = end
    let endsRow: Bool = !take(separator)
    if endsRow { skipLine() }
    return Cell(
      offset: start, content: UnsafeBufferPointer(rebasing: text[content ?? start..<end]), quoting: quoting,
      endsRow: endsRow)
  }

  /// Calls `body` with each cell of the next row, and its position there.
  mutating func row<Failure>(_ body: (Int, Cell) throws(Failure) -> Void) throws(Failure) {
    for position in 0... {
      let cell: Cell = cell()
      try body(position, cell)
      if cell.endsRow { return }
    }
  }

  mutating func skipLine() {
    while offset < text.count && text[offset] != 0x0A && text[offset] != 0x0D { offset += 1 }
    _ = take(0x0D)
    _ = take(0x0A)
  }

  private mutating func take(_ byte: UInt8) -> Bool {
    guard offset < text.count && text[offset] == byte else { return false }
    offset += 1
    return true
  }

  private mutating func skipSpaces() { while take(0x20) || (separator != 0x09 && take(0x09)) {} }

  /// Steps past the closing quote, if there is one.
  private mutating func skipQuoted() -> Bool {
    while offset < text.count {
      if !take(CSVScanner.quote) { offset += 1 } else if !take(CSVScanner.quote) { return true }
    }
    return false
  }
}
