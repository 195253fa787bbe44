import WhorlSupport

/// Arranges text for a terminal.
enum TextLayout {
  /// Pads cells into columns. The columns in `numeric` are set flush right.
  static func columns(_ rows: [[String]], indent: String = "", numeric: Range<Int> = 0..<0) -> String {
    let rows = rows.map { $0.map(\.printable) }
    let widths = (rows.first ?? []).indices.map { column in rows.map { $0[column].count }.max() ?? 0 }

    let lines = rows.map { row in
      let cells = row.enumerated().map { column, cell in
        let padding = String(repeating: " ", count: widths[column] - cell.count)
        return numeric.contains(column) ? padding + cell : cell + padding
      }
      var line = indent + cells.joined(separator: "  ")
      while line.last == " " { line.removeLast() }
      return line
    }
    return lines.joined(separator: "\n")
  }

  /// "1 file", or "2 files".
  static func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
  }

  /// The number with exactly `decimals` decimals, at least one, so that the points of a column line up.
  static func fixed(_ number: Double, decimals: Int) -> String {
    var shortest = TextBuffer()
    shortest.add(number, decimals: decimals)

    let parts = shortest.string.split(separator: ".", omittingEmptySubsequences: false)
    let fraction = parts.count > 1 ? parts[1] : ""
    return "\(parts[0]).\(fraction)" + String(repeating: "0", count: decimals - fraction.count)
  }
}
