import WhorlGeometry
import WhorlSupport

extension Typeface {
  /// Tab stops are this many digits apart.
  private static let digitsPerTab: Double = 4

  /// Sets a text line by line. A line that would be wider than `maxWidth` breaks at its spaces.
  package func lines(of text: String, maxWidth: Double = .infinity) throws(Diagnostic) -> [TextLine] {
    try face.checkCoverage(of: text)

    var lines: [TextLine] = []
    for paragraph in text.split(omittingEmptySubsequences: false, whereSeparator: { $0 == "\n" || $0 == "\r\n" }) {
      let whole = try tabbed(paragraph)
      lines += whole.width <= maxWidth ? [whole] : try wrapped(paragraph, to: maxWidth)
    }
    return lines
  }

  /// Each line takes as many words as fit, and at least one.
  private func wrapped(_ paragraph: Substring, to maxWidth: Double) throws(Diagnostic) -> [TextLine] {
    let space = try shape(" ").width
    var rows: [[Substring]] = []
    var width = Double.infinity

    for word in paragraph.split(separator: " ", omittingEmptySubsequences: false) {
      let wordWidth = try tabbed(word).width
      if width + space + wordWidth <= maxWidth {
        rows[rows.count - 1].append(word)
        width += space + wordWidth
      } else if !word.isEmpty || rows.isEmpty {
        rows.append([word])
        width = wordWidth
      }
    }
    return try rows.map { words throws(Diagnostic) in try tabbed(words.joined(separator: " ")[...]) }
  }

  private func tabbed(_ line: Substring) throws(Diagnostic) -> TextLine {
    guard line.utf8.contains(UInt8(ascii: "\t")) else { return try shape(String(line)) }

    let tabWidth = try shape("0").width * Self.digitsPerTab
    var glyphs: [PlacedGlyph] = []
    var x = 0.0
    for (index, text) in line.split(separator: "\t", omittingEmptySubsequences: false).enumerated() {
      if index > 0 && tabWidth > 0 { x = ((x / tabWidth).rounded(.down) + 1) * tabWidth }
      let cell = try shape(String(text))
      glyphs += cell.glyphs.map { PlacedGlyph(path: $0.path, position: $0.position + Point(x, 0)) }
      x += cell.width
    }
    return TextLine(glyphs: glyphs, width: x)
  }
}
