import WhorlSupport

extension Typeface {
  /// Tab stops are this many digits apart.
  private static let digitsPerTab: Double = 4

  /// Sets a text line by line. A line that would be wider than `maxWidth` breaks between its words. The caller must
  /// `refuse` the lines' `missing` characters.
  package func lines(of text: String, maxWidth: Double = .infinity) throws(Diagnostic) -> [TextLine] {
    var lines: [TextLine] = []
    var previousStart = text.startIndex

    func add(_ line: TextLine, from start: String.Index) {
      var placed = line
      placed.start = (lines.last?.start ?? 0) + text.distance(from: previousStart, to: start)
      previousStart = start
      lines.append(placed)
    }

    for paragraph in text.split(omittingEmptySubsequences: false, whereSeparator: \.breaksLine) {
      let whole = try tabbed(paragraph)
      guard whole.width > maxWidth else {
        add(whole, from: paragraph.startIndex)
        continue
      }
      for row in try rows(of: paragraph, within: maxWidth) {
        add(try tabbed(row), from: row.startIndex)
      }
    }
    return lines
  }

  /// Each row takes as many words as fit, and at least one.
  private func rows(of paragraph: Substring, within maxWidth: Double) throws(Diagnostic) -> [Substring] {
    let space = try tabbed(" ").width
    var rows: [Substring] = []
    var width = Double.infinity

    for word in paragraph.words {
      let wordWidth = try tabbed(word).width
      let gap = rows.last?.endIndex == word.startIndex ? 0 : space
      if let row = rows.last, width + gap + wordWidth <= maxWidth {
        rows[rows.count - 1] = paragraph[row.startIndex..<word.endIndex]
        width += gap + wordWidth
      } else if !word.isEmpty || rows.isEmpty {
        rows.append(word)
        width = wordWidth
      }
    }
    return rows
  }

  private func tabbed(_ text: Substring) throws(Diagnostic) -> TextLine {
    guard text.utf8.contains(UInt8(ascii: "\t")) else { return try face.shape(text, features: features) }

    let tabWidth = try face.shape("0", features: features).width * Self.digitsPerTab
    let cells = text.split(separator: "\t", omittingEmptySubsequences: false)
    var line = try face.shape(cells[0], features: features)
    for cell in cells.dropFirst() {
      let stop = tabWidth > 0 ? ((line.width / tabWidth).rounded(.down) + 1) * tabWidth : line.width
      line.append(try face.shape(cell, features: features), afterTabTo: stop)
    }
    return line
  }
}

extension Character {
  package var breaksLine: Bool { self == "\n" || self == "\r\n" }
}
