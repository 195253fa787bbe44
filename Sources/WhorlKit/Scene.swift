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
    case read(SceneInput)
    case built(JSON)
  }

  let source: Source
  var arguments: [Argument] = []

  init(_ source: Source) { self.source = source }

  /// The names that ``init(template:)`` takes.
  public static var templateNames: [String] { SceneSource.templateNames }

  public init(template name: String) throws(Issue) {
    source = .read(
      SceneInput(source: try reporting { () throws(Diagnostic) in try .template(named: name) }, name: name, label: name)
    )
  }

  /// Reads a scene file or a keyframe file.
  public init(contentsOf path: String) throws(Issue) {
    source = .read(try reporting { () throws(Diagnostic) in try SceneInput(contentsOf: path) })
  }

  /// Reads the text of a scene file or a keyframe file. Files that it names are looked for from the current folder.
  public init(json: String) throws(Issue) {
    source = .read(try reporting { () throws(Diagnostic) in try SceneInput(bytes: Array(json.utf8), path: "scene") })
  }

  /// The scene with one of its parameters set. An unknown name or a bad value is reported when the scene is used.
  public func setting(_ parameter: String, to value: Value) -> Scene {
    var copy: Scene = self
    copy.arguments.append(value.argument(named: parameter))
    return copy
  }

  /// The scene as a file, already validated.
  public func export(_ format: Format, options: ExportOptions = ExportOptions()) throws(Issue) -> Export {
    try reporting { () throws(Diagnostic) in
      var log: DiagnosticLog = DiagnosticLog(isStrict: options.isStrict)
      var compilation: Compilation = try compile(options: options.resolved(), log: &log)
      if let time: Double = options.stillTime { compilation.freeze(at: time) }
      let bytes: [UInt8] = try compilation.bytes(format.output, compilation.options.variants[0].appearance, log: &log)
      if log.hasErrors { throw log.diagnostics[0] }
      return Export(bytes: bytes, warnings: log.diagnostics.map(Issue.init))
    }
  }

  /// The exact, full motion, to be measured at any time.
  public func sampler() throws(Issue) -> Sampler {
    try reporting { () throws(Diagnostic) in
      var log: DiagnosticLog = DiagnosticLog(isStrict: false)
      return Sampler(try compile(options: PipelineOptions(), log: &log))
    }
  }

  private func compile(options: PipelineOptions, log: inout DiagnosticLog) throws(Diagnostic) -> Compilation {
    let input: SceneInput
    switch source {
    case .read(let read): input = read
    case .built(let json):
      input = SceneInput(source: try SceneSource(json: json, name: "scene", folder: "."), name: "scene", label: "scene")
    }
    try arguments.checkNames(among: input.parameters.map(\.name))
    return try Compilation(
      input, arguments: arguments, name: input.name, options: options, resources: Resources(), log: &log)
  }
}
