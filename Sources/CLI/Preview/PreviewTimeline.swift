import WhorlComposition
import WhorlPipeline
import WhorlSupport

/// What the preview page shows under a picture: the times and markers of its motion, and a plot.
struct PreviewTimeline {
  private static let timeDecimals: Int = 6

  let metadata: Metadata
  /// The plot as SVG, or nil if no track has a curve.
  private let plot: [UInt8]?

  init(_ compilation: Compilation, extent: PreviewScene.Extent) throws(Diagnostic) {
    guard extent == .everything else {
      let composition = compilation.composition
      metadata = (compilation.frozenAt.map(composition.frozen) ?? composition).metadata
      plot = nil
      return
    }

    let report = try MotionReport(compilation)
    metadata = report.metadata
    plot = report.entries.contains(where: \.hasCurves) ? try MotionPlot(report).bytes() : nil
  }

  func write(to json: inout JSONWriter) {
    json.member("duration", metadata.duration, decimals: Self.timeDecimals)
    json.member("poster", metadata.poster, decimals: Self.timeDecimals)

    json.key("plays")
    switch metadata.loop {
    case .once: json.number(1)
    case .count(let count): json.number(Double(count))
    case .forever: json.string("forever")
    }

    json.array("markers") { json in
      for marker in metadata.markers {
        json.object { json in
          json.member("name", marker.name.printable)
          json.member("time", marker.time, decimals: Self.timeDecimals)
          json.member("duration", marker.duration, decimals: Self.timeDecimals)
        }
      }
    }

    guard let plot else { return }
    json.object("plot") { json in
      json.member("svg", String(decoding: plot, as: UTF8.self))
      json.member("left", PlotLayout.left)
      json.member("right", PlotLayout.right)
      json.member("top", PlotLayout.headingHeight)
    }
  }
}
