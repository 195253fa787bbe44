import WhorlPipeline
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// One place on the preview page: the last good scene, what is wrong now, and the files that both depend on.
struct PreviewEntry {
  /// A path, a template's name, or `-` for standard input.
  let reference: String
  private(set) var scene: PreviewScene?
  private(set) var diagnostics: [Diagnostic] = []
  /// Nil while the file cannot be read as a scene.
  private(set) var parameterNames: [String]?
  private(set) var paths: Set<String>
  /// Taken before the files were read, so that a save during a compile is not missed. A path that the compile came
  /// upon has no entry, and so counts as changed once.
  private var stamps: [String: Files.Stamp?] = [:]

  init(reference: String) { (self.reference, paths) = (reference, [reference]) }

  var isStale: Bool { paths.contains { stamps[$0] != .some(Files.stamp(of: $0)) } }

  mutating func compile(arguments: [Argument], options: PipelineOptions) {
    stamps = Dictionary(uniqueKeysWithValues: paths.map { ($0, Files.stamp(of: $0)) })
    var log: DiagnosticLog = DiagnosticLog(isStrict: options.isStrict)
    let resources: Resources = Resources()
    let input: SceneInput? = log.attempt { _ throws(Diagnostic) in
      try reference == "-" ? .standardInput() : .named(reference)
    }
    let made: PreviewScene? = input.flatMap { input in
      log.attempt { log throws(Diagnostic) in
        try PreviewScene(input, arguments: input.accepted(arguments), options: options, resources: resources, log: &log)
      }
    }
    if !log.hasErrors { scene = made }
    (diagnostics, parameterNames) = (log.diagnostics, input?.parameters.map(\.name))
    // A compile that stops early does not come to every file.
    paths = (log.hasErrors ? paths : [reference]).union((input?.files ?? []) + resources.paths)
  }
}
