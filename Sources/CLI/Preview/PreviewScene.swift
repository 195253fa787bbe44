import WhorlComposition
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// What the preview page shows of one scene. It holds only text and numbers, so the compiled scene can be freed.
struct PreviewScene {
  private struct Timeline {
    let metadata: Metadata
    /// Nil where no track has a curve.
    let plot: [UInt8]?

    init(_ compilation: Compilation, log: inout DiagnosticLog) throws(Diagnostic) {
      let report: MotionReport = try MotionReport(compilation, log: &log)
      metadata = report.metadata
      plot = report.entries.allSatisfy(\.track.exact.isEmpty) ? nil : try MotionPlot(report).bytes()
    }

    func write(to json: inout JSONWriter) {
      json.member("duration", metadata.duration, decimals: 6)
      json.member("poster", metadata.poster, decimals: 6)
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
            json.member("time", marker.time, decimals: 6)
            json.member("duration", marker.duration, decimals: 6)
          }
        }
      }
      guard let plot: [UInt8] else { return }
      json.object("plot") { json in
        json.member("svg", String(decoding: plot, as: UTF8.self))
        json.member("left", MotionPlot.left)
        json.member("right", MotionPlot.right)
        json.member("top", MotionPlot.headingHeight)
      }
    }
  }

  private enum Reduction {
    case keep, poster
    case timeline(Timeline)
  }

  private let timeline: Timeline
  private let reduction: Reduction
  /// What `export` writes: one SVG, or the light one and the dark one.
  private var pictures: [[UInt8]] = []
  private var sizes: [(format: OutputFormat, file: String, bytes: Int)] = []

  init(
    _ input: SceneInput, arguments: [Argument], options: PipelineOptions, resources: Resources,
    log: inout DiagnosticLog
  ) throws(Diagnostic) {
    func compile(_ options: PipelineOptions, log: inout DiagnosticLog) throws(Diagnostic) -> Compilation {
      try Compilation(input, arguments: arguments, name: input.name, options: options, resources: resources, log: &log)
    }
    var compilation: Compilation = try compile(options, log: &log)
    for format in OutputFormat.allCases {
      do {
        let files: [OutputFile] = try compilation.outputs([format], log: &log)
        sizes += files.map { (format, $0.path(stem: input.name), $0.bytes.count) }
        if format == .svg { pictures = files.map(\.bytes) }
      } catch var failure {
        // Only the SVG is played, so a scene that another format refuses can still be looked at.
        guard format != .svg else { throw failure }
        failure.severity = .warning
        log.add(failure)
      }
    }
    timeline = try Timeline(compilation, log: &log)
    switch try compilation.reducedMotion() {
    case .keep: reduction = .keep
    case .poster: reduction = .poster
    case .timeline:
      var calm: PipelineOptions = options
      calm.reducesMotion = true
      reduction = .timeline(try Timeline(compile(calm, log: &log), log: &log))
    }
  }

  func write(to json: inout JSONWriter) {
    let metadata: Metadata = timeline.metadata
    json.member("title", metadata.title ?? "")
    json.member("description", metadata.description ?? "")
    json.member("width", metadata.size.x, decimals: 3)
    json.member("height", metadata.size.y, decimals: 3)
    json.array("pictures") { json in for svg in pictures { json.string(String(decoding: svg, as: UTF8.self)) } }
    json.array("sizes") { json in
      for size in sizes {
        json.object { json in
          json.member("format", size.format.rawValue)
          json.member("file", size.file.printable)
          json.member("bytes", Double(size.bytes))
        }
      }
    }
    json.object("timeline", timeline.write)
    switch reduction {
    case .keep: json.member("reduction", "keep")
    case .poster: json.member("reduction", "poster")
    case .timeline(let calm):
      json.member("reduction", "timeline")
      json.object("reducedTimeline", calm.write)
    }
  }
}
