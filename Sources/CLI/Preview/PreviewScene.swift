import WhorlComposition
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// What the preview page shows of one scene. It holds only text and numbers, so the compiled scene can be freed.
struct PreviewScene {
  /// How much of the page's content is made.
  enum Extent {
    /// Only what is needed to play the scene, which is much quicker.
    case picture
    /// Also the curves, and the other formats' sizes and warnings.
    case everything
  }

  /// What viewers who ask for less motion get.
  private enum Reduction {
    case keep, poster
    case timeline(PreviewTimeline)
  }

  private struct FileSize {
    let format: FileFormat
    let fileName: String
    let byteCount: Int
  }

  private let timeline: PreviewTimeline
  private let reduction: Reduction
  /// The files that the page plays, just as `export` writes them: one, or the light one and the dark one.
  private let pictures: [[UInt8]]
  private let sizes: [FileSize]
  private let tolerance: Double

  init(
    _ input: SceneInput, arguments: [Argument], options: PipelineOptions, resources: Resources,
    extent: Extent = .everything, log: inout DiagnosticLog
  ) throws(Diagnostic) {
    func compile(_ options: PipelineOptions, log: inout DiagnosticLog) throws(Diagnostic) -> Compilation {
      try Compilation(input, arguments: arguments, name: input.name, options: options, resources: resources, log: &log)
    }

    var compilation = try compile(options, log: &log)
    let files =
      switch extent {
      case .picture: try compilation.outputs(FormatTable.standard.formats(with: .playsInPreview), log: &log)
      case .everything: try Self.outputsInEveryFormat(of: &compilation, log: &log)
      }
    pictures = files.filter { $0.format.traits.contains(.playsInPreview) }.map(\.bytes)
    sizes = files.map { FileSize(format: $0.format, fileName: $0.path(stem: input.name), byteCount: $0.bytes.count) }
    tolerance = compilation.options.settings.keying.tolerance
    timeline = try PreviewTimeline(compilation, extent: extent)

    switch try compilation.reducedMotion() {
    case .keep:
      reduction = .keep
    case .poster:
      reduction = .poster
    case .timeline:
      var reducedOptions = options
      reducedOptions.reducesMotion = true
      reduction = .timeline(try PreviewTimeline(compile(reducedOptions, log: &log), extent: extent))
    }
  }

  func write(to json: inout JSONWriter) {
    let metadata = timeline.metadata
    json.member("title", metadata.title ?? "")
    json.member("description", metadata.description ?? "")
    json.member("width", metadata.size.x, decimals: 3)
    json.member("height", metadata.size.y, decimals: 3)
    json.member("tolerance", tolerance, decimals: 3)

    json.array("pictures") { json in
      for picture in pictures { json.string(String(decoding: picture, as: UTF8.self)) }
    }
    json.array("sizes") { json in
      for size in sizes {
        json.object { json in
          json.member("format", size.format.name)
          json.member("file", size.fileName.printable)
          json.member("bytes", Double(size.byteCount))
        }
      }
    }

    json.object("timeline", timeline.write)
    switch reduction {
    case .keep:
      json.member("reduction", "keep")
    case .poster:
      json.member("reduction", "poster")
    case .timeline(let reduced):
      json.member("reduction", "timeline")
      json.object("reducedTimeline", reduced.write)
    }
  }

  /// The page plays one format and only lists the others, so a refusal by one of those is just a warning.
  private static func outputsInEveryFormat(
    of compilation: inout Compilation, log: inout DiagnosticLog
  ) throws(Diagnostic) -> [OutputFile] {
    var files: [OutputFile] = []
    for format in FormatTable.standard.all where !format.traits.contains(.onRequest) {
      do {
        files += try compilation.outputs([format], log: &log)
      } catch var refusal {
        guard !format.traits.contains(.playsInPreview) else { throw refusal }
        refusal.severity = .warning
        log.add(refusal)
      }
    }
    return files
  }
}
