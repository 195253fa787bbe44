import WhorlComposition
import WhorlKeying
import WhorlPipeline
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// A chart of a scene's tracks over time: a panel for each, with the exact curve as a line and the keys as dots.
///
/// It has no background, and its colours have a contrast of at least 3 to 1 on white and on near-black.
package struct MotionPlot {
  private static let panelLimit: Int = 12
  private static let width: Double = 720
  /// Where the time axis starts and ends.
  static let left: Double = 60
  static let right: Double = 696
  /// Above this are only the title and the caption.
  static let headingHeight: Double = 36
  private static let panelHeight: Double = 96
  private static let panelPitch: Double = 140
  private static let ink: String = "#717a85"
  private static let colors: [String] = ["#2f81f7", "#db6d28", "#2da44e", "#a371f7"]

  private let metadata: Metadata
  private let entries: [MotionReport.Entry]
  private let omitted: Int
  private let caption: String
  /// Where the first panel starts.
  private let top: Double

  /// Tracks that move alike, such as those of a flower's petals, share a panel. Tracks of paths have no curve.
  package init(_ report: MotionReport) {
    var distinct: [MotionReport.Entry] = []
    var seen: Set<Keys> = []
    for entry in report.entries where !entry.track.exact.isEmpty && seen.insert(entry.keys).inserted {
      distinct.append(entry)
    }
    (metadata, entries) = (report.metadata, Array(distinct.prefix(MotionPlot.panelLimit)))
    omitted = distinct.count - entries.count
    caption = entries.isEmpty ? "No curves" : "Lines: exact motion. Dots: keys, within \(report.tolerance.plain) px."
    top = metadata.markers.isEmpty ? 68 : 88
  }

  /// The chart as validated SVG.
  package func bytes() throws(Diagnostic) -> [UInt8] {
    let bottom: Double = top + Double(entries.count) * MotionPlot.panelPitch - 44
    let height: Double = bottom + (omitted > 0 ? 56 : 36)
    let title: String = metadata.title ?? "Motion"
    let root: Element = Element(
      "svg",
      [
        "xmlns": "http://www.w3.org/2000/svg", "viewBox": "0 0 \(MotionPlot.width.plain) \(height.plain)",
        "width": MotionPlot.width.plain, "height": height.plain, "role": "img", "fill": MotionPlot.ink,
        "font-family": "system-ui, -apple-system, Segoe UI, Helvetica, Arial, sans-serif", "font-size": "12",
      ], children: [Element("title", text: "\(title): motion over time")])
    let heading: Element = label(title.count > 40 ? title.prefix(39) + "…" : title, x: MotionPlot.left, y: 26)
    heading.add("font-size", "15")
    heading.add("font-weight", "bold")
    root.children += [heading, label(caption, x: MotionPlot.right, y: 26, anchor: "end")]
    if !entries.isEmpty { root.children += markers(bottom: bottom) + timeAxis(bottom: bottom) }
    for (index, entry) in entries.enumerated() {
      root.children.append(panel(entry, top: top + Double(index) * MotionPlot.panelPitch))
    }
    if omitted > 0 {
      root.children.append(label("\(omitted) more tracks are not shown.", x: MotionPlot.left, y: height - 12))
    }
    let bytes: [UInt8] = root.serialized(pretty: true)
    if let fault: Diagnostic = OutputFormat.svg.check(bytes, isOwn: false).first(where: { $0.severity == .error }) {
      throw .error("the plot failed validation: \(fault.message)", hint: "this is a fault in Whorl: please report it")
    }
    return bytes
  }

  private func x(at time: Double) -> Double {
    MotionPlot.left + (MotionPlot.right - MotionPlot.left) * min(1, time / max(metadata.duration, 1e-9))
  }

  private func short(_ coordinate: Double) -> String { coordinate.rounded(decimals: 1).plain }

  private func label(_ text: String, x: Double, y: Double, anchor: String? = nil) -> Element {
    let element: Element = Element("text", ["x": short(x), "y": short(y)], text: text.printable)
    if let anchor: String { element.add("text-anchor", anchor) }
    return element
  }

  private func rule(_ path: String, opacity: String) -> Element {
    Element("path", ["d": path, "fill": "none", "stroke": MotionPlot.ink, "stroke-opacity": opacity])
  }

  /// Round numbers that divide the range into at most `count` steps.
  private func ticks(from low: Double, to high: Double, count: Double) -> [Double] {
    var unit: Double = 1e-5
    while unit * 5 < (high - low) / count { unit *= 10 }
    let step: Double = [unit, unit * 2].first { $0 >= (high - low) / count } ?? unit * 5
    return stride(from: (low / step - 1e-6).rounded(.up), through: high / step + 1e-6, by: 1).map { $0 * step }
  }

  private func markers(bottom: Double) -> [Element] {
    var free: Double = 0
    return metadata.markers.flatMap { marker in
      let (start, end): (Double, Double) = (x(at: marker.time), x(at: marker.time + marker.duration))
      let band: Element = Element(
        "rect",
        [
          "x": short(start), "y": "42", "width": short(max(1, end - start - 1)), "height": short(bottom - 42),
          "rx": "4", "fill-opacity": ".09",
        ], children: [Element("title", text: marker.name.printable)])
      // A name that would run into the one before is left to the band's tooltip.
      let span: Double = Double(marker.name.count) * 7
      let place: Double = min(start + 6, MotionPlot.width - span)
      guard place >= free else { return [band] }
      free = place + span + 4
      let name: Element = label(marker.name, x: place, y: 58)
      name.add("font-style", "italic")
      return [band, name]
    }
  }

  private func timeAxis(bottom: Double) -> [Element] {
    let times: [Double] = ticks(from: 0, to: metadata.duration, count: 10)
    let marks: String = times.map { "M\(short(x(at: $0))) \(short(bottom + 4))v5" }.joined()
    return [rule("M\(MotionPlot.left.plain) \(short(bottom + 4))H\(MotionPlot.right.plain)" + marks, opacity: ".7")]
      + times.map { label("\($0.plain) s", x: x(at: $0), y: bottom + 24, anchor: "middle") }
  }

  private func panel(_ entry: MotionReport.Entry, top: Double) -> Element {
    let exact: [Signal] = entry.track.exact
    let moving: [Int] = exact.indices.filter { index in
      guard exact[index].isAnimated else { return false }
      // One line stands for both of a uniform scale or a circle's size.
      return index != 1 || exact.count != 2
        || entry.keys.keys.indices.contains { Set(entry.keys.value(ofKey: $0)).count > 1 }
    }
    let times: [Double] = sampleTimes(of: entry)
    let curves: [[Double]] = moving.map { index in times.map(exact[index].value) }
    let (lowest, highest): (Double, Double) = (curves.joined().min() ?? 0, curves.joined().max() ?? 1)
    let range: Double = max(highest - lowest, 1e-3)
    func y(_ value: Double) -> Double { top + 10 + (MotionPlot.panelHeight - 16) * (1 - (value - lowest) / range) }

    let name: Element = label(entry.name, x: MotionPlot.left, y: top - 4)
    name.add("font-weight", "bold")
    let group: Element = Element("g", children: [name])
    let count: String = "\(entry.keys.keys.count) keys" + (entry.track.period.map { " every \($0.plain) s" } ?? "")
    group.children.append(label(count, x: MotionPlot.right, y: top - 4, anchor: "end"))
    for value in ticks(from: lowest - range * 0.05, to: lowest + range * 1.05, count: 6) {
      group.children.append(
        rule("M\(MotionPlot.left.plain) \(short(y(value)))H\(MotionPlot.right.plain)", opacity: ".25"))
      group.children.append(label(value.plain, x: MotionPlot.left - 10, y: y(value) + 4, anchor: "end"))
    }
    let legend: [String] = exact.count == 2 ? ["x", "y"] : exact.count == 4 ? ["r", "g", "b", "a"] : []
    for (line, index) in moving.enumerated() {
      let color: String = MotionPlot.colors[line % MotionPlot.colors.count]
      let points: [(x: Double, y: Double)] = zip(times, curves[line]).map { (x(at: $0), y($1)) }
      group.children.append(
        Element(
          "path",
          ["d": polyline(points), "fill": "none", "stroke": color, "stroke-width": "2", "stroke-linejoin": "round"]))
      let dots: [Element] = entry.keys.keys.enumerated().map { number, key in
        let value: Double = entry.keys.values[number * entry.keys.dimension + index]
        return Element("circle", ["cx": short(x(at: key.time)), "cy": short(y(value)), "r": "3.2"])
      }
      // Beyond that the dots would hide the line.
      if dots.count <= 300 { group.children.append(Element("g", ["fill": color], children: dots)) }
      if !legend.isEmpty && (moving.count > 1 || exact.contains { !$0.isAnimated }) {
        name.children.append(Element("tspan", ["dx": "4", "fill": color], text: legend[index]))
      }
    }
    return group
  }

  /// One for each pixel, and both sides of each key so that jumps and corners stay sharp.
  private func sampleTimes(of entry: MotionReport.Entry) -> [Double] {
    let steps: Double = MotionPlot.right - MotionPlot.left
    let even: [Double] = stride(from: 0, through: steps, by: 1).map { metadata.duration * $0 / steps }
    return (even + entry.keys.keys.prefix(1000).flatMap { [max(0, $0.time - 1e-6), $0.time] }).sorted()
  }

  /// Leaves out the points inside level stretches.
  private func polyline(_ points: [(x: Double, y: Double)]) -> String {
    let heights: [String] = points.map { $0.y.rounded(decimals: 2).plain }
    let kept: [Int] = points.indices.filter {
      $0 == 0 || $0 == points.count - 1 || heights[$0] != heights[$0 - 1] || heights[$0] != heights[$0 + 1]
    }
    return "M" + kept.map { "\(short(points[$0].x)) \(heights[$0])" }.joined(separator: " ")
  }
}
