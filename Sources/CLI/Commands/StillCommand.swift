import WhorlPipeline
import WhorlSupport

/// `whorl still`.
struct StillCommand: Command {
  private static let format: FileFormat = .svg
  /// Keeps a still in a folder from replacing its scene's animation.
  private static let nameSuffix: String = ".still"

  private static let timeOption: Option = .init(
    name: "time", value: .number(placeholder: "SECONDS", 0...1_000_000),
    help: "The moment to draw (the scene's poster)")
  private static let outputOption: Option = .output(
    "A folder (the current one) for NAME\(nameSuffix)\(format.ending), a file, or - for standard output")

  static let syntax: CommandSyntax = .init(
    name: "still",
    summary: "Write one moment of a scene as static \(format.wording.title)",
    operands: .oneScene,
    options: [timeOption, outputOption] + Option.compiling + [.pretty, .idPrefix, .snippet, .snippetPage],
    details: SceneOperands.help + "\nPast the end, a loop starts again and any other scene holds its last picture.",
    examples: ["whorl still hero --time 1.2 -o flight.svg"])

  private let export: SceneExport
  private let time: Double?

  init(_ invocation: Invocation) throws(Diagnostic) {
    try Destination(invocation.output).checkEnding(suits: Self.format)
    export = try SceneExport(invocation, formats: [Self.format])
    time = invocation.number(Self.timeOption)
  }

  func run() throws(Diagnostic) -> ExitCode {
    try export.run(nameSuffix: Self.nameSuffix) { compilation in compilation.freeze(at: time) }
  }
}
