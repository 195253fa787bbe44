import WhorlPipeline
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// One place on the preview page: the last good scene, what is wrong now, and the files that both depend on.
struct PreviewEntry {
  /// A path, a template's name, or `-` for standard input.
  let operand: String
  private(set) var scene: PreviewScene?
  private(set) var diagnostics: [Diagnostic] = []
  /// The names of the scene's parameters, or nil while the file cannot be read as a scene.
  private(set) var parameterNames: [String]?
  private(set) var paths: Set<String>
  /// Each file's stamp from before it was read, so that a save during a compile is not missed. A missing file has a
  /// nil stamp. A path that the compile came upon has no entry, and so counts as changed once.
  private var stamps: [String: Files.Stamp?] = [:]

  init(operand: String) {
    self.operand = operand
    paths = [operand]
  }

  /// Whether a file has changed since the last compile.
  var isStale: Bool {
    paths.contains { path in
      guard let stamp = stamps[path] else { return true }
      return stamp != Files.stamp(of: path)
    }
  }

  mutating func compile(arguments: [Argument], options: PipelineOptions) {
    stamps = Dictionary(uniqueKeysWithValues: paths.map { ($0, Files.stamp(of: $0)) })

    var log = DiagnosticLog(isStrict: options.isStrict)
    let resources = Resources.standard()
    let input = log.attempt { _ throws(Diagnostic) in try SceneInput(operand: operand) }
    if let input {
      let compiled = log.attempt { log throws(Diagnostic) in
        try PreviewScene(input, arguments: input.accepted(arguments), options: options, resources: resources, log: &log)
      }
      if !log.hasErrors { scene = compiled }
    }
    diagnostics = log.diagnostics
    parameterNames = input?.parameters.map(\.name)

    // A compile that fails may not come to every file, so the files from before are then still watched.
    if !log.hasErrors { paths = [operand] }
    paths.formUnion((input?.files ?? []) + resources.paths)
  }
}
