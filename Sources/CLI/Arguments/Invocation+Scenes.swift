import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

extension Command.Operands {
  static func scenes(upTo limit: Int = .max) -> Command.Operands {
    Command.Operands(
      placeholder: limit > 1 ? "SCENE..." : "SCENE", count: 1...limit, words: { SceneSource.templateNames },
      takesPaths: true)
  }
}

extension Invocation {
  var pipelineOptions: PipelineOptions {
    var options: PipelineOptions = PipelineOptions()
    if let tolerance: Double = number(.tolerance) { options.settings.keying.tolerance = tolerance }
    options.appearance = text(.appearance).flatMap(PipelineOptions.AppearanceChoice.init) ?? .auto
    options.reducedMotion = text(.reducedMotion).flatMap(PipelineOptions.ReducedMotionChoice.init)
    (options.reducesMotion, options.isStrict) = (has(.reduceMotion), has(.strict))
    (options.settings.isPretty, options.settings.isLinear) = (has(.pretty), has(.linear))
    (options.settings.isInteractive, options.settings.idPrefix) = (has(.interactive), text(.idPrefix))
    return options
  }

  /// The formats of every `-f`, or nil without one.
  var formats: [OutputFormat]? { try? OutputFormat.list(words(.format).map(\.text).joined(separator: ",")) }

  /// The values of `--set`.
  var arguments: [Argument] {
    words(.set).map { word in
      let name: Substring.UnicodeScalarView = word.text.unicodeScalars.prefix { $0 != "=" }
      let value: String = String(word.text.unicodeScalars.dropFirst(name.count + 1))
      let place: SourceLocation = SourceLocation(line: 1, column: word.column)
      return Argument(
        name: String(name), value: JSON(.string(value), at: place.advanced(by: name.count + 1)),
        file: Invocation.fileName, place: place, folder: ".")
    }
  }

  func input(_ operand: String) throws(Diagnostic) -> SceneInput {
    do { return try operand == "-" ? .standardInput() : .named(operand) } catch { throw locating(error, at: operand) }
  }

  /// Compiles the scenes that the operands name, and hands each to `body`. One that fails does not stop the others.
  ///
  /// `name` replaces the scenes' own names as the title of last resort.
  /// - Returns: The paths of all the files that were read.
  @discardableResult
  func forEachScene(
    name: String? = nil, log: inout DiagnosticLog,
    _ body: (SceneInput, inout Compilation, inout DiagnosticLog) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> [String] {
    let inputs: [SceneInput] = operands.compactMap { operand in
      log.attempt { _ throws(Diagnostic) in try input(operand) }
    }
    let (arguments, resources): ([Argument], Resources) = (arguments, Resources())
    if inputs.count == operands.count { try arguments.checkNames(among: inputs.flatMap(\.parameters).map(\.name)) }
    for input in inputs {
      log.attempt { log throws(Diagnostic) in
        var compilation: Compilation = try Compilation(
          input, arguments: input.accepted(arguments), name: name ?? input.name, options: pipelineOptions,
          resources: resources, log: &log)
        try body(input, &compilation, &log)
      }
    }
    return inputs.flatMap(\.files) + resources.paths
  }
}
