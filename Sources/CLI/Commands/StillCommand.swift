import WhorlPipeline
import WhorlSupport

/// `whorl still`.
struct StillCommand: Command {
  private static let formats: [FileFormat] = FormatTable.standard.formats(with: .stills)
  /// Keeps a still in a folder from replacing its scene's animation.
  private static let nameSuffix: String = ".still"

  private static let timeOption: Option = .init(
    name: "time", value: .number(placeholder: "SECONDS", 0...1_000_000),
    help: "The moment to draw (the scene's poster)")
  private static let formatOption: Option = .init(
    name: Option.format.name, letter: Option.format.letter, value: .formats, help: formats.map(\.name).asAlternatives)
  private static let outputOption: Option = .output(
    "A folder (the current one) for NAME\(nameSuffix)\(formats[0].ending), a file, or - for standard output")

  static let syntax: CommandSyntax = .init(
    name: "still",
    summary: "Write one moment of a scene as static SVG, PNG or another picture",
    operands: .oneScene,
    options: [timeOption, formatOption, outputOption] + Option.compiling + [
      .pretty, .idPrefix, .snippet, .snippetPage,
    ],
    details: SceneOperands.help + "\nPast the end, a loop starts again and any other scene holds its last picture.",
    examples: ["whorl still hero --time 1.2 -o flight.svg", "whorl still banner -f png --width 1280"])

  private let export: SceneExport
  private let time: Double?

  init(_ invocation: Invocation) throws(Diagnostic) {
    if let other = invocation.formats?.first(where: { !Self.formats.contains($0) }) {
      throw .error("a still cannot be \(other.wording.oneFile)", hint: "use \(Self.formatOption.help)")
    }
    if invocation.formats == nil { try Destination(invocation.output).checkEnding(suits: Self.formats) }
    export = try SceneExport(invocation, formats: invocation.formats)
    time = invocation.number(Self.timeOption)
  }

  func run() throws(Diagnostic) -> ExitCode {
    try export.run(nameSuffix: Self.nameSuffix) { compilation in compilation.freeze(at: time) }
  }
}
