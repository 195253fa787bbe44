/// Where a CSV table's header is, under any title, and what separates its cells.
struct CSVHeader {
  let offset: Int
  let separator: UInt8
}

extension CSVHeader {
  /// How far down a header is looked for, in lines that are not empty and in bytes.
  private static let lineLimit: Int = 100
  private static let byteLimit: Int = 1 << 16
  private static let usualSeparators: [String.UTF8View.Element] = Array(",;\t|".utf8)

  /// How much a row looks like a header, from least to most. The key columns are `name` and `template`.
  private enum Likeness: Comparable {
    case noKeyColumn
    /// This may as well be a title.
    case keyColumnAlone
    case keyColumnAmongOthers
    case bothKeyColumns
  }

  /// Finds the first of the rows that look most like a header, trying each separator. Nil if no row has a key column.
  init?(in text: [UInt8]) {
    let top = Array(text.prefix(Self.byteLimit))
    let separators = Self.declaredSeparator(in: top).map { [$0] } ?? Self.usualSeparators

    var best: CSVHeader?
    var bestLikeness = Likeness.noKeyColumn
    for offset in Self.startsOfFilledLines(in: top, separators: separators) {
      for separator in separators where bestLikeness < .bothKeyColumns {
        let likeness = Self.likeness(ofRowAt: CSVScanner(text: top, separator: separator, offset: offset))
        guard likeness > bestLikeness else { continue }
        best = CSVHeader(offset: offset, separator: separator)
        bestLikeness = likeness
      }
    }
    guard let best else { return nil }
    self = best
  }

  /// Finds the first row that has several cells, as the row after it has. Failing that, the table has one column.
  init?(ofData text: [UInt8]) {
    let top = Array(text.prefix(Self.byteLimit))
    let declared = Self.declaredSeparator(in: top)
    let separators = declared.map { [$0] } ?? Self.usualSeparators
    let starts = Array(Self.startsOfFilledLines(in: top, separators: separators).dropFirst(declared == nil ? 0 : 1))
    guard let first = starts.first else { return nil }

    for (offset, next) in zip(starts, starts.dropFirst()) {
      let widths = separators.map { Self.width(ofRowAt: CSVScanner(text: top, separator: $0, offset: offset)) }
      guard let most = widths.max(), most > 1, let best = widths.firstIndex(of: most),
        Self.width(ofRowAt: CSVScanner(text: top, separator: separators[best], offset: next)) > 1
      else { continue }
      self.init(offset: offset, separator: separators[best])
      return
    }
    self.init(offset: first, separator: separators[0])
  }

  /// How many cells a row has, up to its last filled one.
  private static func width(ofRowAt start: CSVScanner) -> Int {
    var scanner = start
    var width = 0
    scanner.forEachCellInRow { position, cell in
      if !cell.isBlank { width = position + 1 }
    }
    return width
  }

  /// Where the first lines start that hold more than spaces and separators.
  private static func startsOfFilledLines(in text: [UInt8], separators: [UInt8]) -> [Int] {
    var scanner = CSVScanner(text: text, separator: separators[0])
    var starts: [Int] = []
    while !scanner.isAtEnd && starts.count < lineLimit {
      let start = scanner.offset
      scanner.skipLine()
      let isFilled = text[start..<scanner.offset].contains { !$0.isSpaceOrControl && !separators.contains($0) }
      if isFilled { starts.append(start) }
    }
    return starts
  }

  private static func likeness(ofRowAt start: CSVScanner) -> Likeness {
    var scanner = start
    var keyColumns: Set<String> = []
    var filledCount = 0
    scanner.forEachCellInRow { _, cell in
      guard !cell.isBlank else { return }
      filledCount += 1
      if cell.quoting != .followedByText && Table.isKeyColumn(cell.text) { keyColumns.insert(cell.text.lowercased()) }
    }

    switch keyColumns.count {
    case 0: return .noKeyColumn
    case 1: return filledCount == 1 ? .keyColumnAlone : .keyColumnAmongOthers
    default: return .bothKeyColumns
    }
  }

  /// The separator that Excel's first line `sep=;` names. That line may be quoted.
  private static func declaredSeparator(in text: [UInt8]) -> UInt8? {
    let quote = UInt8(ascii: "\"")
    let label = "sep="
    let line = text.dropFirst(text.first == quote ? 1 : 0)
    guard String(decoding: line.prefix(label.count), as: UTF8.self).lowercased() == label,
      let separator = line.dropFirst(label.count).first
    else { return nil }

    if separator == UInt8(ascii: "\t") { return separator }
    return separator.isVisibleASCII && separator != quote ? separator : nil
  }
}
