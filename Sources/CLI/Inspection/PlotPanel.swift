import WhorlKeying
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// One track in a motion plot: each moving component's exact curve as a line, and its keys as dots.
struct PlotPanel {
  /// The exact values of one component at the panel's sample times.
  private struct Line {
    let component: Int
    let values: [Double]
  }

  static let height: Double = 96.0
  /// The room above the highest value.
  private static let topMargin: Double = 10.0
  /// The height that lies between the lowest value and the highest.
  private static let curveHeight: Double = 80.0
  private static let colors: [String] = ["#2f81f7", "#db6d28", "#2da44e", "#a371f7"]
  /// A flat curve is drawn as if its values spanned this much.
  private static let smallestRange: Double = 1e-3
  /// More dots than this would hide the line.
  private static let dotLimit: Int = 300
  /// Only this many keys get samples of their own, which bounds the size of the plot.
  private static let sampledKeyLimit: Int = 1000
  /// A curve is also sampled this many seconds before a key, to catch the value that it jumps from.
  private static let momentBeforeKey: Double = 1e-6

  private let entry: MotionReport.Entry
  private let layout: PlotLayout
  private let top: Double
  private let times: [Double]
  private let lines: [Line]
  private let lowest: Double
  private let range: Double

  init(_ entry: MotionReport.Entry, layout: PlotLayout, top: Double) {
    self.entry = entry
    self.layout = layout
    self.top = top

    let times = Self.sampleTimes(for: entry.keys, duration: layout.duration)
    self.times = times
    lines = Self.drawnComponents(of: entry).map { component in
      Line(component: component, values: times.map(entry.track.exact[component].value))
    }

    let values = lines.flatMap(\.values)
    lowest = values.min() ?? 0
    range = max((values.max() ?? 1) - lowest, Self.smallestRange)
  }

  var element: Element {
    let curves = lines.indices.flatMap { [curve(lines[$0], color: color(ofLine: $0)), dots(ofLine: $0)] }
    return Element("g", children: [name, keyCount] + valueAxis + curves.compactMap { $0 })
  }

  // MARK: Labels

  private var labelY: Double { top - 4 }

  /// The track's name, followed by the names of the drawn components in their colours where those tell something.
  private var name: Element {
    let components = entry.track.exact
    let componentNames = [2: ["x", "y"], 4: ["r", "g", "b", "a"]][components.count]
    let needsLegend = lines.count > 1 || components.contains { !$0.isAnimated }

    var legend: [Element] = []
    if let componentNames, needsLegend {
      legend = lines.enumerated().map { index, line in
        Element("tspan", ["dx": "4", "fill": color(ofLine: index)], text: componentNames[line.component])
      }
    }
    return Element(
      "text", ["x": PlotLayout.left.plotted, "y": labelY.plotted, "font-weight": "bold"], children: legend,
      text: entry.name.printable)
  }

  private var keyCount: Element {
    let period = entry.track.period.map { " every \($0.plain) s" } ?? ""
    return PlotLayout.label("\(entry.keyCount) keys\(period)", x: PlotLayout.right, y: labelY, alignment: .end)
  }

  /// A rule and a label at each round value, up to a twentieth of the range beyond the curves.
  private var valueAxis: [Element] {
    PlotLayout.ticks(from: lowest - range * 0.05, to: lowest + range * 1.05, steps: 6).flatMap { value in
      [
        PlotLayout.rule(y: y(of: value), opacity: ".25"),
        PlotLayout.label(value.plain, x: PlotLayout.left - 10, y: y(of: value) + 4, alignment: .end),
      ]
    }
  }

  // MARK: Curves

  private func y(of value: Double) -> Double {
    top + Self.topMargin + Self.curveHeight * (1 - (value - lowest) / range)
  }

  private func color(ofLine index: Int) -> String {
    Self.colors[index % Self.colors.count]
  }

  /// A line through the samples, without the points inside level stretches.
  private func curve(_ line: Line, color: String) -> Element {
    let heights = line.values.map { y(of: $0).rounded(decimals: 2).plain }
    let kept = heights.indices.filter { index in
      if index == 0 || index == heights.count - 1 { return true }
      return heights[index] != heights[index - 1] || heights[index] != heights[index + 1]
    }

    let data = "M" + kept.map { "\(layout.x(at: times[$0]).plotted) \(heights[$0])" }.joined(separator: " ")
    return Element(
      "path", ["d": data, "fill": "none", "stroke": color, "stroke-width": "2", "stroke-linejoin": "round"])
  }

  private func dots(ofLine index: Int) -> Element? {
    guard entry.keyCount <= Self.dotLimit else { return nil }

    let keys = entry.keys
    let circles = keys.enumerated().map { keyIndex, key in
      let value = keys.values[keyIndex * keys.dimension + lines[index].component]
      return Element("circle", ["cx": layout.x(at: key.time).plotted, "cy": y(of: value).plotted, "r": "3.2"])
    }
    return Element("g", ["fill": color(ofLine: index)], children: circles)
  }

  /// The components that move. One line stands for both components of a uniform scale or of a circle's size.
  private static func drawnComponents(of entry: MotionReport.Entry) -> [Int] {
    let components = entry.track.exact
    let isUniformPair =
      components.count == 2 && entry.keys.indices.allSatisfy { Set(entry.keys.value(ofKey: $0)).count == 1 }
    let candidates = isUniformPair ? 0..<1 : components.indices
    return candidates.filter { components[$0].isAnimated }
  }

  /// One time for each pixel, and one on each side of each key so that jumps and corners stay sharp.
  private static func sampleTimes(for keys: Keys, duration: Double) -> [Double] {
    let pixels = PlotLayout.right - PlotLayout.left
    let evenTimes = stride(from: 0, through: pixels, by: 1).map { duration * $0 / pixels }
    let keyTimes = keys.prefix(sampledKeyLimit).flatMap { [max(0, $0.time - momentBeforeKey), $0.time] }
    return (evenTimes + keyTimes).sorted()
  }
}
