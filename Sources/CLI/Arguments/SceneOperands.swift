import WhorlPipeline
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// The scenes that a command line names, and what its options ask of them.
struct SceneOperands {
  /// What a command's help says about them.
  static let help: String = """
    SCENE is a scene file, a template's name, or - for standard input. It may also be
    \(FormatTable.standard.readable.map(\.wording.oneFile).asAlternatives).
    """

  let operands: [Word]
  let arguments: [Argument]
  let options: PipelineOptions

  init(_ invocation: Invocation) {
    operands = invocation.operands
    arguments = invocation.arguments
    options = invocation.pipelineOptions
  }

  /// Reads each scene. One that fails is logged, and does not stop the others.
  private func read(log: inout DiagnosticLog) throws(Diagnostic) -> [SceneInput] {
    let inputs = operands.compactMap { operand in
      log.attempt { _ throws(Diagnostic) in try operand.readScene() }
    }

    // A scene that could not be read may be the one that takes an argument.
    if inputs.count == operands.count { try arguments.checkNames(among: inputs.flatMap(\.parameters).map(\.name)) }
    return inputs
  }

  /// Compiles each scene and hands it to `body`. A scene that fails is logged, and does not stop the others.
  /// - Parameters:
  ///   - given: Inputs that stand in for the scenes that the operands name.
  ///   - name: Replaces the scenes' own names as the title of last resort.
  /// - Returns: The paths of all the files that were read.
  @discardableResult
  func compileEach(
    of given: [SceneInput]? = nil, name: String? = nil, log: inout DiagnosticLog,
    _ body: (SceneInput, inout Compilation, inout DiagnosticLog) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> [String] {
    let inputs = if let given { given } else { try read(log: &log) }
    let resources = Resources.standard()
    for input in inputs {
      log.attempt { log throws(Diagnostic) in
        var compilation = try Compilation(
          input, arguments: input.accepted(arguments), name: name ?? input.name, options: options,
          resources: resources, log: &log)
        try body(input, &compilation, &log)
      }
    }
    return inputs.flatMap(\.files) + resources.paths
  }
}

extension CommandSyntax.Operands {
  static let scenes: CommandSyntax.Operands = Self(
    placeholder: "SCENE...", count: 1...Int.max, completions: { SceneSource.templateNames }, takesPaths: true)
  static let oneScene: CommandSyntax.Operands = Self(
    placeholder: "SCENE", count: 1...1, completions: { SceneSource.templateNames }, takesPaths: true)
}

extension SceneInput {
  /// Reads a path, a template's name, or `-` for standard input.
  init(operand: String) throws(Diagnostic) {
    self = try operand == StandardInput.operand ? .standardInput() : .named(operand)
  }
}

extension Word {
  /// Reads the scene that this operand names.
  func readScene() throws(Diagnostic) -> SceneInput {
    do { return try SceneInput(operand: text) } catch { throw locating(error) }
  }
}

extension String {
  /// Whether this path or operand leads to something that can be read only once.
  var namesStream: Bool { self == "-" || hasPrefix("/dev/std") || Files.kind(of: self) == .other }
}

extension [String] {
  /// Refuses paths that `--watch` could not read or write again and again.
  func checkWatchable() throws(Diagnostic) {
    guard let stream = first(where: \.namesStream) else { return }
    throw .error("--watch needs ordinary files, and \(stream.quoted) is a stream", hint: "name a file, or drop --watch")
  }
}
