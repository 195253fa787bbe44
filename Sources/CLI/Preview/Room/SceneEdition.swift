import Synchronization
import WhorlComposition
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// A scene as it was read at one moment, which is compiled with whatever values a page asks for, on any thread.
final class SceneEdition: Sendable {
  /// The motion that was last pointed at. The pointer asks many times about the same.
  private struct PointedMotion {
    let values: [[String]]
    let isReduced: Bool
    let composition: Composition
    let frozenAt: Double?
  }

  let input: SceneInput
  /// What the command line calls the scene.
  let operand: String
  let invocation: Invocation
  private let files: SceneFiles
  private let pointedMotion: Mutex<PointedMotion?> = .init(nil)

  init(_ input: SceneInput, operand: String, invocation: Invocation) {
    self.input = input
    self.operand = operand
    self.invocation = invocation
    files = SceneFiles(of: input, arguments: input.accepted(invocation.arguments), options: invocation.pipelineOptions)
  }

  /// Writes the members that the page builds its controls from.
  func describe(to json: inout JSONWriter) {
    let options = invocation.pipelineOptions
    json.member("source", input.label.printable)
    json.member("appearance", options.appearance.rawValue)

    json.array("formats") { json in
      for name in FormatTable.standard.names { json.string(name) }
    }
    json.array("controls") { json in
      for parameter in input.parameters {
        let control = Control(for: parameter, value: value(of: parameter, in: PageState())) { number in
          compiles(with: PageState.argument(named: parameter.name, text: number.plain))
        }
        json.object(control.write)
      }
    }
  }

  /// What the page shows, as JSON. A scene that fails has errors there instead of a picture.
  func content(for state: PageState, extent: PreviewScene.Extent) throws(Refusal) -> [UInt8] {
    let command = try command(for: state)
    let options = invocation.pipelineOptions
    var log = DiagnosticLog(isStrict: options.isStrict)
    let scene = log.attempt { log throws(Diagnostic) in
      try PreviewScene(
        input, arguments: startingArguments + state.arguments, options: options,
        resources: files.resources(for: state.arguments), extent: extent, log: &log)
    }

    return JSONWriter.file(pretty: false) { json in
      json.member("command", command.text)
      Preview.write(log.diagnostics, to: &json)
      if let scene, !log.hasErrors { json.object("scene", scene.write) }

      json.object("swatches") { json in
        for parameter in input.parameters {
          guard let swatch = Control.swatch(of: value(of: parameter, in: state), isDark: state.isDark) else { continue }
          json.member(.text(parameter.name), swatch)
        }
      }
    }
  }

  /// The file that the page's command makes. Of a light and a dark one, it is the one that the page shows.
  func download(for state: PageState) throws(Refusal) -> Response {
    let options = try command(for: state).options
    let files = try outputs(in: state.format, with: state.arguments, options: options)
    let file = state.isDark ? files[files.count - 1] : files[0]
    return Response(type: .download, body: file.bytes, fileName: file.path(stem: input.name))
  }

  /// The scene as SVG in one appearance, unless the command line has fixed the other.
  func thumbnail(in appearance: PipelineOptions.AppearanceChoice) throws(Refusal) -> [UInt8] {
    var options = invocation.pipelineOptions
    if [.auto, .both].contains(options.appearance) { options.appearance = appearance }
    return try outputs(in: .svg, with: [], options: options)[0].bytes
  }

  /// JSON with the `id` of the topmost node at the state's point and time. It is empty if there is none.
  func node(for state: PageState) throws(Refusal) -> [UInt8] {
    let motion = try motion(for: state)
    let time = motion.frozenAt ?? min(max(state.time, 0), motion.composition.metadata.duration)
    let shape = motion.composition.frame(at: time, appearance: state.isDark ? .dark : .light).shape(at: state.point)
    return JSONWriter.file(pretty: false) { $0.member("id", shape?.layerID?.printable ?? "") }
  }

  // MARK: Values

  private var startingArguments: [Argument] { input.accepted(invocation.arguments) }

  private func value(of parameter: Parameter, in state: PageState) -> JSON {
    let argument = (startingArguments + state.arguments).last { $0.name == parameter.name }
    let value = argument?.value ?? input.defaultValue(of: parameter)
    return (try? parameter.accepting(value, decimalComma: .absent)) ?? value
  }

  private func command(for state: PageState) throws(Refusal) -> PageCommand {
    do {
      try state.arguments.checkNames(among: input.parameters.map(\.name))
    } catch {
      throw Refusal(.badRequest, error.description)
    }
    return PageCommand(operand: operand, arguments: startingArguments, invocation: invocation, state: state)
  }

  // MARK: Compiling

  private func compiles(with argument: Argument) -> Bool {
    (try? compiling(with: [argument], options: invocation.pipelineOptions) { _, _ in true }) ?? false
  }

  private func outputs(
    in format: FileFormat, with arguments: [Argument], options: PipelineOptions
  ) throws(Refusal) -> [OutputFile] {
    try compiling(with: arguments, options: options) { compilation, log throws(Diagnostic) in
      try compilation.outputs([format], log: &log)
    }
  }

  private func motion(for state: PageState) throws(Refusal) -> PointedMotion {
    let values = state.arguments.spellings
    if let known = pointedMotion.withLock({ $0 }), known.values == values && known.isReduced == state.isReduced {
      return known
    }

    var options = invocation.pipelineOptions
    if state.isReduced { options.reducesMotion = true }
    let motion = try compiling(with: state.arguments, options: options) { compilation, _ in
      PointedMotion(
        values: values, isReduced: state.isReduced, composition: compilation.composition,
        frozenAt: compilation.frozenAt)
    }
    pointedMotion.withLock { $0 = motion }
    return motion
  }

  /// Compiles the scene with the page's arguments and hands it to `body`. Any error refuses the request.
  private func compiling<Result>(
    with arguments: [Argument], options: PipelineOptions,
    _ body: (inout Compilation, inout DiagnosticLog) throws(Diagnostic) -> Result
  ) throws(Refusal) -> Result {
    var log = DiagnosticLog(isStrict: options.isStrict)
    let result = log.attempt { log throws(Diagnostic) in
      var compilation = try Compilation(
        input, arguments: startingArguments + arguments, name: input.name, options: options,
        resources: files.resources(for: arguments), log: &log)
      return try body(&compilation, &log)
    }

    guard let result, !log.hasErrors else {
      let errors = log.diagnostics.filter { $0.severity == .error }
      throw Refusal(.unprocessable, errors.map(\.description).joined(separator: "\n"))
    }
    return result
  }
}
