import WhorlComposition
import WhorlSupport

extension Inspection {
  /// The summary names at most this many nodes.
  private static let listedIDLimit: Int = 40

  /// The inspection for a person to read: a summary, and tables of the markers, the tracks and the frames.
  var tables: String {
    [summary, markerTable, trackTable, frameTable].compactMap { $0 }.joined(separator: "\n\n")
  }

  private var summary: String {
    let metadata = report.metadata
    let plays =
      switch metadata.loop {
      case .once: "plays once"
      case .count(let count): "plays \(count) times"
      case .forever: "loops"
      }

    // The names of a Lottie's layers often hold spaces.
    var nodes = ids.prefix(Self.listedIDLimit).map { $0.contains(" ") ? $0.quoted : $0 }.joined(separator: " ")
    if ids.count > Self.listedIDLimit { nodes += " and \(ids.count - Self.listedIDLimit) more" }

    return TextLayout.columns([
      ["title", metadata.title ?? ""],
      ["size", "\(metadata.size.x.plain) × \(metadata.size.y.plain) px"],
      ["duration", "\(metadata.duration.rounded(decimals: 3).plain) s, \(plays)"],
      ["poster", "\(metadata.poster.rounded(decimals: 3).plain) s"],
      ["error", "\(TextLayout.fixed(report.error, decimals: 4)) px of \(report.tolerance.plain) allowed"],
      ["nodes", nodes],
    ])
  }

  private var markerTable: String? {
    let rows = report.metadata.markers.map { marker in
      [marker.name, TextLayout.fixed(marker.time, decimals: 3), TextLayout.fixed(marker.duration, decimals: 3)]
    }
    return table(headed: ["marker", "time", "duration"], rows: rows, numeric: 1..<3)
  }

  private var trackTable: String? {
    let rows = report.entries.map { entry in
      [entry.name, "\(entry.keyCount)", TextLayout.fixed(entry.error, decimals: 4), entry.isInPixels ? "px" : ""]
    }
    return table(headed: ["track", "keys", "error", ""], rows: rows, numeric: 1..<3)
  }

  private var frameTable: String? {
    let columns = Self.frameColumns
    let rows = frames.map { frame in columns.map { TextLayout.fixed($0.value(frame), decimals: $0.decimals) } }
    return table(headed: columns.map(\.name), rows: rows, numeric: columns.indices)
  }

  /// A table without rows is left out.
  private func table(headed headings: [String], rows: [[String]], numeric: Range<Int>) -> String? {
    guard !rows.isEmpty else { return nil }
    return TextLayout.columns([headings.map { $0.uppercased() }] + rows, numeric: numeric)
  }
}
