import WhorlSupport

/// Text arranged for a terminal.
package enum TextLayout {
  /// Pads cells into columns. Those at the positions in `numeric` are set flush right.
  package static func columns(_ rows: [[String]], indent: String = "", numeric: Range<Int> = 0..<0) -> String {
    let rows: [[String]] = rows.map { $0.map(\.printable) }
    let widths: [Int] = (rows.first ?? []).indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
    return rows.map { row in
      let cells: [String] = row.enumerated().map { column, cell in
        let padding: String = String(repeating: " ", count: widths[column] - cell.count)
        return numeric.contains(column) ? padding + cell : cell + padding
      }
      let line: String = indent + cells.joined(separator: "  ")
      return String(line.dropLast(line.reversed().prefix { $0 == " " }.count))
    }.joined(separator: "\n")
  }

  /// "1 file", "2 files".
  package static func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

  /// With exactly `decimals` decimals, at least one, so that a column's points line up.
  package static func fixed(_ number: Double, decimals: Int) -> String {
    var text: TextBuffer = TextBuffer()
    text.add(number, decimals: decimals)
    let written: Int = text.bytes.drop { $0 != UInt8(ascii: ".") }.count
    return text.string + (written == 0 ? "." : "") + String(repeating: "0", count: decimals - max(0, written - 1))
  }
}
