import WhorlPipeline
import WhorlSupport

/// `whorl export`.
struct ExportCommand: Command {
  static let options: [Option] =
    [.format, .output("A folder (the current one), a file, or - for standard output")] + Option.compiling
    + [.frameRate, .pretty, .linear, .interactive, .idPrefix, .dotLottieVersion, .snippet, .snippetPage]

  static let syntax: CommandSyntax = .init(
    name: "export",
    summary: "Write scenes as SVG, Lottie, GIF, video or another format",
    operands: .scenes,
    options: options,
    details: SceneOperands.help + "\nNothing is written unless every scene and format succeeds.",
    examples: [
      "whorl export ring --set progress=0.8",
      "whorl export ring flower hero -f svg,lottie -o Output",
      "whorl export hero -o hero.gif --width 300",
      "whorl export hero --appearance both --snippet markdown",
      "whorl export ring -o docs/images/ --snippet mkdocs --snippet-page docs/guide/setup.md",
    ])

  private let export: SceneExport

  init(_ invocation: Invocation) throws(Diagnostic) {
    export = try SceneExport(invocation, formats: invocation.formats)
  }

  func run() throws(Diagnostic) -> ExitCode {
    try export.run()
  }
}
