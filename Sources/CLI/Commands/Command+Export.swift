import WhorlPipeline
import WhorlSupport

extension Command {
  static let sceneDetails: String =
    "SCENE is a scene file, a keyframe file, a template's name, or - for standard input."

  static let export: Command = Command(
    name: "export", summary: "Write scenes as SVG, keyframe JSON, Lottie or dotLottie", operands: .scenes(),
    options: [.format, .output("A folder (the current one), a file, or - for standard output")] + Option.compiling
      + [.pretty, .linear, .interactive, .idPrefix, .snippet],
    details: sceneDetails + "\nNothing is written unless every scene and format succeeds.",
    examples: [
      "whorl export ring --set progress=0.8", "whorl export ring flower hero -f svg,lottie -o Output",
      "whorl export hero --appearance both --snippet markdown",
    ]
  ) { invocation throws(Diagnostic) in try write(invocation, formats: invocation.formats) { _ in } }

  private static let time: Option = Option(
    name: "time", value: .number("SECONDS", 0...1_000_000), help: "The moment to draw (the scene's poster)")

  static let still: Command = Command(
    name: "still", summary: "Write one moment of a scene as static SVG", operands: .scenes(upTo: 1),
    options: [time, .output("A folder (the current one) for NAME.still.svg, a file, or - for standard output")]
      + Option.compiling
      + [.pretty, .idPrefix, .snippet],
    details: sceneDetails + "\nPast the end, a loop starts again and any other scene holds its last picture.",
    examples: ["whorl still hero --time 1.2 -o flight.svg"]
  ) { invocation throws(Diagnostic) in
    do throws(Diagnostic) { try Destination(invocation.output).checkTakesSVG() } catch {
      return invocation.misuse(error)
    }
    return try write(invocation, formats: [.svg], infix: ".still") { $0.freeze(at: invocation.number(time)) }
  }

  /// In a folder, `infix` follows each scene's name.
  private static func write(
    _ invocation: Invocation, formats asked: [OutputFormat]?, infix: String = "", prepare: (inout Compilation) -> Void
  ) throws(Diagnostic) -> ExitCode {
    let (destination, options): (Destination, PipelineOptions) = (
      Destination(invocation.output), invocation.pipelineOptions
    )
    let snippet: Snippet? = invocation.text(.snippet).flatMap(Snippet.init)
    let formats: [OutputFormat]
    do throws(Diagnostic) {
      formats = try destination.formats(asked: asked, sceneCount: invocation.operands.count, options: options)
      if snippet != nil && (!formats.contains(.svg) || invocation.output == "-") {
        throw .error(
          "--snippet needs an SVG file to point at", hint: "include svg in -f, and write to a file or folder")
      }
      if snippet == .markdown && options.settings.isInteractive {
        throw .error(
          "a Markdown image takes no clicks, so an interactive SVG would never play",
          hint: "use --snippet html, or drop --interactive")
      }
    } catch {
      return invocation.misuse(error)
    }
    var log: DiagnosticLog = DiagnosticLog(isStrict: options.isStrict)
    var (delivery, snippets): (Delivery, [String]) = (Delivery(), [])
    let inputs: [String] = try invocation.forEachScene(name: destination.name, log: &log) {
      input, compilation, log throws(Diagnostic) in
      prepare(&compilation)
      var pictures: [String] = []
      for file in try compilation.outputs(formats, log: &log) {
        let path: String = destination.path(of: file, sceneName: input.name + infix)
        delivery.add(file.bytes, at: path)
        if file.format == .svg { pictures.append(path) }
      }
      guard let snippet: Snippet else { return }
      snippets.append(
        snippet.text(
          for: compilation.composition.metadata, paths: pictures, isInteractive: options.settings.isInteractive))
    }
    guard Console.report(log) == .success else { return .failure }
    delivery.spare(inputs)
    try delivery.send(to: destination)
    if !snippets.isEmpty { try Console.show(snippets.joined(separator: "\n\n")) }
    return .success
  }
}
