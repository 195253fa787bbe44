import WhorlComposition
import WhorlGeometry
import WhorlPipeline
import WhorlSignal
import WhorlSupport

/// What `whorl inspect` prints.
package struct Inspection {
  package let report: MotionReport
  private let ids: [String]
  private var node: (id: String, frames: [(time: Double, measurement: Measurement)])?

  private static let frameLimit: Double = 250_000

  /// With an `id`, it measures that node `rate` times a second, and at the end.
  package init(_ compilation: Compilation, node id: String?, rate: Double, log: inout DiagnosticLog) throws(Diagnostic)
  {
    report = try MotionReport(compilation, node: id, log: &log)
    ids = compilation.composition.ids
    guard let id: String, let gauge: (Double) -> Measurement = compilation.composition.gauge(for: id) else { return }
    let duration: Double = report.metadata.duration
    let last: Double = max(0, (duration * rate - 1e-6).rounded(.up))
    guard last <= Inspection.frameLimit else {
      throw .error("there would be more frames than the limit of \(Inspection.frameLimit.plain)", hint: "lower --fps")
    }
    let times: [Double] = (0...Int(last)).map { min(duration, Double($0) / rate) }
    node = (id, times.map { ($0, gauge(compilation.frozenAt ?? $0)) })
  }

  private static let frameColumns: [(name: String, decimals: Int)] = [
    ("time", 4), ("x", 3), ("y", 3), ("width", 3), ("height", 3), ("opacity", 4),
  ]

  private var frameRows: [[Double]] {
    (node?.frames ?? []).map { time, measurement in
      let bounds: Rect = measurement.bounds
      return [time, bounds.center.x, bounds.center.y, bounds.size.x, bounds.size.y, measurement.opacity]
    }
  }

  package var tables: String {
    let metadata: Metadata = report.metadata
    let plays: String =
      switch metadata.loop {
      case .once: "plays once"
      case .count(let count): "plays \(count) times"
      case .forever: "loops"
      }
    let facts: [[String]] = [
      ["title", metadata.title ?? ""], ["size", "\(metadata.size.x.plain) × \(metadata.size.y.plain) px"],
      ["duration", "\(metadata.duration.rounded(decimals: 3).plain) s, \(plays)"],
      ["poster", "\(metadata.poster.rounded(decimals: 3).plain) s"],
      ["error", "\(TextLayout.fixed(report.error, decimals: 4)) px of \(report.tolerance.plain) allowed"],
      ["nodes", ids.prefix(40).joined(separator: " ") + (ids.count > 40 ? " and \(ids.count - 40) more" : "")],
    ]
    let markers: [[String]] = metadata.markers.map { marker in
      [marker.name] + [marker.time, marker.duration].map { TextLayout.fixed($0, decimals: 3) }
    }
    let tracks: [[String]] = report.entries.map { entry in
      [
        entry.name, "\(entry.keys.keys.count)", TextLayout.fixed(entry.error, decimals: 4),
        entry.isInPixels ? "px" : "",
      ]
    }
    let frames: [[String]] = frameRows.map {
      zip($0, Inspection.frameColumns).map { TextLayout.fixed($0, decimals: $1.decimals) }
    }
    func table(_ heads: [String], _ rows: [[String]], numeric: Range<Int>) -> [String] {
      rows.isEmpty ? [] : [TextLayout.columns([heads.map { $0.uppercased() }] + rows, numeric: numeric)]
    }
    var sections: [String] = [TextLayout.columns(facts)]
    sections += table(["marker", "time", "duration"], markers, numeric: 1..<3)
    sections += table(["track", "keys", "error", ""], tracks, numeric: 1..<3)
    sections += table(Inspection.frameColumns.map(\.name), frames, numeric: 0..<6)
    return sections.joined(separator: "\n\n")
  }

  package var json: String {
    let metadata: Metadata = report.metadata
    var writer: JSONWriter = JSONWriter(pretty: true)
    writer.object { json in
      json.member("title", metadata.title ?? "")
      json.key("size")
      json.numbers([metadata.size.x, metadata.size.y], decimals: 6)
      json.member("duration", metadata.duration, decimals: 6)
      json.key("loop")
      if case .count(let count) = metadata.loop {
        json.number(Double(count))
      } else {
        json.bool(metadata.loop == .forever)
      }
      json.member("poster", metadata.poster, decimals: 6)
      json.member("tolerance", report.tolerance, decimals: 6)
      json.member("error", report.error, decimals: 6)
      json.array("nodes", inline: true) { json in for id in ids { json.string(id) } }
      json.array("markers") { json in
        for marker in metadata.markers { json.object(inline: true) { write(marker, &$0) } }
      }
      json.array("tracks") { json in for entry in report.entries { json.object(inline: true) { write(entry, &$0) } } }
      guard let id: String = node?.id else { return }
      json.member("node", id)
      json.array("frames") { json in
        for row in frameRows {
          json.object(inline: true) { json in
            for (value, column) in zip(row, Inspection.frameColumns) { json.member(column.name, value, decimals: 6) }
          }
        }
      }
    }
    return String(decoding: writer.bytes, as: UTF8.self)
  }

  private func write(_ marker: Marker, _ json: inout JSONWriter) {
    json.member("name", marker.name)
    json.member("time", marker.time, decimals: 6)
    json.member("duration", marker.duration, decimals: 6)
  }

  private func write(_ entry: MotionReport.Entry, _ json: inout JSONWriter) {
    if let id: String = entry.node { json.member("node", id) }
    json.member("property", entry.property)
    json.member("keys", Double(entry.keys.keys.count))
    json.member("error", entry.error, decimals: 6)
    json.member("unit", entry.isInPixels ? "px" : "value")
  }
}
