/// Where a CSV table's header is, under any title, and what separates its cells.
struct CSVHeader {
  let offset: Int
  let separator: UInt8

  /// How far down a header is looked for, in lines that are not empty and in bytes.
  private static let lineLimit: Int = 100
  private static let byteLimit: Int = 1 << 16

  /// Finds the first row with both a `name` and a `template` cell or, failing that, with one of them.
  init?(_ text: [UInt8]) {
    guard let header: CSVHeader = text.prefix(CSVHeader.byteLimit).withUnsafeBufferPointer(CSVHeader.search) else {
      return nil
    }
    self = header
  }

  private init(offset: Int, separator: UInt8) { (self.offset, self.separator) = (offset, separator) }

  private static func search(_ text: UnsafeBufferPointer<UInt8>) -> CSVHeader? {
    let separators: [UInt8] = declaredSeparator(text).map { [$0] } ?? Array(",;\t|".utf8)
    var lines: CSVScanner = CSVScanner(text: text, separator: separators[0], offset: 0)
    var (best, bestRank, linesLeft): (CSVHeader?, Int, Int) = (nil, 0, lineLimit)
    while !lines.isAtEnd && linesLeft > 0 {
      let start: Int = lines.offset
      lines.skipLine()
      guard text[start..<lines.offset].contains(where: { $0 > 0x20 && !separators.contains($0) }) else { continue }
      linesLeft -= 1
      for separator in separators {
        let rank: Int = rank(CSVScanner(text: text, separator: separator, offset: start))
        if rank > bestRank { (best, bestRank) = (CSVHeader(offset: start, separator: separator), rank) }
      }
      if bestRank == 3 { break }
    }
    return best
  }

  /// 3 for both key columns, 2 for one among other cells, 1 for one alone (it may be a title), else 0.
  private static func rank(_ start: CSVScanner) -> Int {
    var scanner: CSVScanner = start
    var (keys, filled): (Set<String>, Int) = ([], 0)
    scanner.row { _, cell in
      guard !cell.isBlank else { return }
      filled += 1
      if cell.quoting != .followedByText && Table.isKeyColumn(cell.text) { keys.insert(cell.text.lowercased()) }
    }
    return keys.isEmpty ? 0 : keys.count + (filled > 1 ? 1 : 0)
  }

  /// From Excel's first line `sep=;`, which may be quoted.
  private static func declaredSeparator(_ text: UnsafeBufferPointer<UInt8>) -> UInt8? {
    let line: [UInt8] = Array(text.prefix(6).drop { $0 == UInt8(ascii: "\"") })
    guard line.count >= 5, String(decoding: line[..<4], as: UTF8.self).lowercased() == "sep=" else { return nil }
    return line[4] == 0x09 || ((0x21..<0x80).contains(line[4]) && line[4] != UInt8(ascii: "\"")) ? line[4] : nil
  }
}
