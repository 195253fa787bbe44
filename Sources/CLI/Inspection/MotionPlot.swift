import WhorlComposition
import WhorlPipeline
import WhorlSVG
import WhorlSignal
import WhorlSupport

/// A chart of a scene's tracks over time: a heading, a band for each marker, a time axis and a panel for each track.
///
/// Lengths are pixels, chosen by eye.
struct MotionPlot {
  static let format: FileFormat = .svg

  private static let panelLimit: Int = 12
  /// The room between two panels, which holds the name of the lower one.
  private static let panelGap: Double = 44.0
  private static let panelPitch: Double = PlotPanel.height + panelGap
  private static let headingBaseline: Double = 26.0
  /// A longer title would run into the caption.
  private static let titleLengthLimit: Int = 40
  private static let markerBandTop: Double = 42.0
  private static let markerNameBaseline: Double = 58.0
  /// A generous width for one character of a label.
  private static let characterWidth: Double = 7.0

  private let report: MotionReport
  private let layout: PlotLayout
  private let shownEntries: [MotionReport.Entry]
  private let omittedCount: Int

  /// Tracks that move alike, such as those of a flower's petals, share a panel.
  init(_ report: MotionReport) {
    self.report = report
    layout = PlotLayout(duration: report.metadata.duration)

    var seenKeys: Set<Keys> = []
    let distinct = report.entries.filter { $0.hasCurves && seenKeys.insert($0.keys).inserted }
    shownEntries = Array(distinct.prefix(Self.panelLimit))
    omittedCount = distinct.count - shownEntries.count
  }

  /// The chart as a validated file.
  func bytes() throws(Diagnostic) -> [UInt8] {
    let bytes = root.serialized(pretty: true)

    // A plot has text, which the rules for Whorl's own exports do not allow.
    if let fault = Self.format.validate(bytes, .anyone).first(where: { $0.severity == .error }) {
      throw .error("the plot failed validation: \(fault.message)", hint: "this is a fault in Whorl: please report it")
    }
    return bytes
  }

  // MARK: Layout

  /// Where the first panel starts. The names of markers take a line above it.
  private var panelsTop: Double { report.metadata.markers.isEmpty ? 68 : 88 }

  private var panelsBottom: Double { panelsTop + Double(shownEntries.count) * Self.panelPitch - Self.panelGap }

  /// Below the panels are the time axis and perhaps a footnote.
  private var height: Double { panelsBottom + (omittedCount > 0 ? 56 : 36) }

  // MARK: Parts

  private var root: Element {
    var children = [Element("title", text: "\(title): motion over time"), heading, caption]
    if !shownEntries.isEmpty { children += markerBands + timeAxis + panels }
    if omittedCount > 0 { children.append(footnote) }

    let width = PlotLayout.width.plain
    return Element(
      "svg",
      [
        "xmlns": "http://www.w3.org/2000/svg", "viewBox": "0 0 \(width) \(height.plain)",
        "width": width, "height": height.plain, "role": "img", "fill": PlotLayout.textColor,
        "font-family": "system-ui, -apple-system, Segoe UI, Helvetica, Arial, sans-serif", "font-size": "12",
      ], children: children)
  }

  private var title: String { report.metadata.title ?? "Motion" }

  private var heading: Element {
    let text = title.count > Self.titleLengthLimit ? title.prefix(Self.titleLengthLimit - 1) + "…" : title
    return Element(
      "text",
      ["x": PlotLayout.left.plotted, "y": Self.headingBaseline.plotted, "font-size": "15", "font-weight": "bold"],
      text: text.printable)
  }

  private var caption: Element {
    let legend = "Lines: exact motion. Dots: keys, within \(report.tolerance.plain) px."
    return PlotLayout.label(
      shownEntries.isEmpty ? "No curves" : legend, x: PlotLayout.right, y: Self.headingBaseline, alignment: .end)
  }

  private var footnote: Element {
    Element(
      "text", ["x": PlotLayout.left.plotted, "y": (height - 12).plotted],
      text: "\(omittedCount) more tracks are not shown.")
  }

  /// A band for each marker, and its name. A name that would run into the one before is left to the band's tooltip.
  private var markerBands: [Element] {
    var elements: [Element] = []
    var firstFreeX = 0.0
    for marker in report.metadata.markers {
      elements.append(band(for: marker))

      let nameWidth = Double(marker.name.count) * Self.characterWidth
      let nameX = min(layout.x(at: marker.time) + 6, PlotLayout.width - nameWidth)
      guard nameX >= firstFreeX else { continue }
      firstFreeX = nameX + nameWidth + 4
      elements.append(
        Element(
          "text", ["x": nameX.plotted, "y": Self.markerNameBaseline.plotted, "font-style": "italic"],
          text: marker.name.printable))
    }
    return elements
  }

  private func band(for marker: Marker) -> Element {
    let start = layout.x(at: marker.time)
    let end = layout.x(at: marker.time + marker.duration)
    // A gap of one pixel parts a band from the next.
    let width = max(1, end - start - 1)
    return Element(
      "rect",
      [
        "x": start.plotted, "y": Self.markerBandTop.plotted,
        "width": width.plotted, "height": (panelsBottom - Self.markerBandTop).plotted,
        "rx": "4", "fill-opacity": ".09",
      ], children: [Element("title", text: marker.name.printable)])
  }

  private var timeAxis: [Element] {
    let times = PlotLayout.ticks(from: 0, to: layout.duration, steps: 10)
    let axisY = panelsBottom + 4
    let tickMarks = times.map { "M\(layout.x(at: $0).plotted) \(axisY.plotted)v5" }.joined()
    let labels = times.map { PlotLayout.label("\($0.plain) s", x: layout.x(at: $0), y: axisY + 20, alignment: .middle) }
    return [PlotLayout.rule(y: axisY, opacity: ".7", more: tickMarks)] + labels
  }

  private var panels: [Element] {
    shownEntries.enumerated().map { index, entry in
      PlotPanel(entry, layout: layout, top: panelsTop + Double(index) * Self.panelPitch).element
    }
  }
}
