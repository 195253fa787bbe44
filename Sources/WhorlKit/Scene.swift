internal import WhorlPipeline
internal import WhorlSceneFile
internal import WhorlSupport

/// A picture and its motion: built in Swift, read from a file, or one of the built-in templates.
///
/// ```swift
/// let svg = try Scene(template: "ring").setting("progress", to: 0.8).export(.svg).bytes
/// ```
///
/// Units are pixels, seconds and degrees. y points down, and angles run clockwise.
public struct Scene: Sendable {
  enum Source: Sendable {
    /// A template or a file, which has been parsed.
    case read(SceneInput)
    /// The JSON of a scene file, which the builder has made and nothing has checked yet.
    case built(JSON)
  }

  /// What issues call a scene that came from no file.
  private static let fallbackName: String = "scene"

  private let source: Source
  private var arguments: [Argument] = []

  init(_ source: Source) {
    self.source = source
  }

  /// The names that ``init(template:)`` takes.
  public static var templateNames: [String] { SceneSource.templateNames }

  /// One of the built-in templates, with its default parameters.
  public init(template name: String) throws(Issue) {
    let template = try onLargeStack { () throws(Diagnostic) in try SceneSource.template(named: name) }
    source = .read(SceneInput(source: template, name: name, label: name))
  }

  /// Reads a scene file, or a file of finished motion: Lottie, dotLottie, a Telegram sticker, animated SVG or keyframe
  /// JSON. Its kind is told by its content. Faults in finished motion are reported when the scene is used.
  public init(contentsOf path: String) throws(Issue) {
    source = .read(try onLargeStack { () throws(Diagnostic) in try SceneInput(contentsOf: path) })
  }

  /// Reads the bytes of any file that ``init(contentsOf:)`` takes.
  ///
  /// Files that a scene names are looked for from the current folder. Finished motion gets no image from any folder.
  public init(bytes: [UInt8]) throws(Issue) {
    source = .read(try onLargeStack { () throws(Diagnostic) in try SceneInput(bytes: bytes, name: Self.fallbackName) })
  }

  /// Reads the text of a scene file, a Lottie or a keyframe file, as ``init(bytes:)`` does.
  public init(json: String) throws(Issue) {
    try self.init(bytes: Array(json.utf8))
  }

  /// Reads the text of an animated SVG, as ``init(bytes:)`` does.
  public init(svg: String) throws(Issue) {
    try self.init(bytes: Array(svg.utf8))
  }

  /// The scene with one of its parameters set. An unknown name or a bad value is reported when the scene is used.
  public func setting(_ parameter: String, to value: Value) -> Scene {
    var copy = self
    copy.arguments.append(value.argument(named: parameter))
    return copy
  }

  /// The scene as a file, already validated.
  public func export(_ format: Format, options: ExportOptions = ExportOptions()) throws(Issue) -> Export {
    var log = DiagnosticLog(isStrict: options.isStrict)
    let bytes = try onLargeStack { () throws(Diagnostic) in
      var compilation = try compile(options: options.resolved(), log: &log)
      if let time = options.stillTime { compilation.freeze(at: time) }
      return try compilation.outputs([format.fileFormat], log: &log)[0].bytes
    }

    let issues = log.diagnostics.issues
    if log.hasErrors { throw issues[0] }
    return Export(bytes: bytes, warnings: issues, notes: log.diagnostics.notes)
  }

  /// The exact, full motion, to be measured at any time.
  public func sampler() throws(Issue) -> Sampler {
    try onLargeStack { () throws(Diagnostic) in
      var log = DiagnosticLog(isStrict: false)
      return Sampler(try compile(options: PipelineOptions(), log: &log))
    }
  }

  private func compile(options: PipelineOptions, log: inout DiagnosticLog) throws(Diagnostic) -> Compilation {
    let input = try input()
    try arguments.checkNames(among: input.parameters.map(\.name))
    return try Compilation(
      input, arguments: arguments, name: input.name, options: options, resources: .standard(), log: &log)
  }

  private func input() throws(Diagnostic) -> SceneInput {
    switch source {
    case .read(let input):
      return input
    case .built(let json):
      let name = Self.fallbackName
      return SceneInput(source: try SceneSource(json: json, name: name, folder: "."), name: name, label: name)
    }
  }
}
