import WhorlComposition
import WhorlSupport

extension Inspection {
  private static let decimals: Int = 6

  /// The inspection for a program to read, as one JSON object.
  var json: String {
    var writer = JSONWriter(pretty: true)
    writer.object { json in
      writeSummary(to: &json)
      json.array("markers") { json in
        for marker in report.metadata.markers { json.object(inline: true) { write(marker, to: &$0) } }
      }
      json.array("tracks") { json in
        for entry in report.entries { json.object(inline: true) { write(entry, to: &$0) } }
      }

      guard let node else { return }
      json.member("node", node)
      json.array("frames") { json in
        for frame in frames { json.object(inline: true) { write(frame, to: &$0) } }
      }
    }
    return String(decoding: writer.bytes, as: UTF8.self)
  }

  private func writeSummary(to json: inout JSONWriter) {
    let metadata = report.metadata
    json.member("title", metadata.title ?? "")
    json.key("size")
    json.numbers([metadata.size.x, metadata.size.y], decimals: Self.decimals)
    json.member("duration", metadata.duration, decimals: Self.decimals)

    json.key("loop")
    switch metadata.loop {
    case .once: json.bool(false)
    case .count(let count): json.number(Double(count))
    case .forever: json.bool(true)
    }

    json.member("poster", metadata.poster, decimals: Self.decimals)
    json.member("tolerance", report.tolerance, decimals: Self.decimals)
    json.member("error", report.error, decimals: Self.decimals)
    json.array("nodes", inline: true) { json in
      for id in ids { json.string(id) }
    }
  }

  private func write(_ marker: Marker, to json: inout JSONWriter) {
    json.member("name", marker.name)
    json.member("time", marker.time, decimals: Self.decimals)
    json.member("duration", marker.duration, decimals: Self.decimals)
  }

  private func write(_ entry: MotionReport.Entry, to json: inout JSONWriter) {
    if let node = entry.node { json.member("node", node) }
    json.member("property", entry.property)
    json.member("keys", Double(entry.keyCount))
    json.member("error", entry.error, decimals: Self.decimals)
    json.member("unit", entry.isInPixels ? "px" : "value")
  }

  private func write(_ frame: Sample, to json: inout JSONWriter) {
    for column in Self.frameColumns { json.member(.text(column.name), column.value(frame), decimals: Self.decimals) }
  }
}
