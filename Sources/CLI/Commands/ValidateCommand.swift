import WhorlPipeline
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// `whorl validate`.
struct ValidateCommand: Command {
  private static let playersOption: Option = .init(
    name: "players", value: .players, help: "Judge only for these players")

  static let syntax: CommandSyntax = .init(
    name: "validate",
    summary: "Find what would break anyone's SVG, Lottie, keyframe or scene file",
    operands: .init(placeholder: "FILE...", count: 1...Int.max, takesPaths: true),
    options: [playersOption] + Option.compiling,
    details: """
      The kind of each FILE is told from its content; - is standard input.
      Only --players and --strict concern files other than scenes.
      Lottie's players are \(Players.lottie.names.joined(separator: ", ")).
      SVG's are \(Players.browsers.names.joined(separator: ", ")).
      A file is judged for all of its players if none of them is named.
      """,
    examples: ["whorl validate ring.svg ring.lottie.json", "whorl validate logo.json --players lottie-web,thorvg"])

  /// The files to validate. Nil stands for standard input.
  private let paths: [String?]
  private let arguments: [Argument]
  private let options: PipelineOptions
  private let players: Players

  init(_ invocation: Invocation) {
    paths = invocation.operands.map { $0.text == StandardInput.operand ? nil : $0.text }
    arguments = invocation.arguments
    options = invocation.pipelineOptions

    let lists = invocation.words(Self.playersOption).map(\.text)
    players = (try? Players(namedIn: lists.joined(separator: ","))) ?? .all
  }

  func run() throws(Diagnostic) -> ExitCode {
    var outcome = ExitCode.success
    for path in paths where try !validate(path) { outcome = .failure }
    return outcome
  }

  /// Prints the verdict on one file, and returns whether it is valid.
  private func validate(_ path: String?) throws(Diagnostic) -> Bool {
    let label = path ?? StandardInput.label
    var log = DiagnosticLog(isStrict: options.isStrict)
    var kind: String?
    do {
      kind = try Validation.examine(
        read(path), path: path, arguments: arguments, options: options, players: players, log: &log)
    } catch {
      log.add(error.inFile(label))
    }

    guard Console.report(log) == .success, let kind else { return false }
    try Console.show("\(label.printable): valid \(kind)")
    return true
  }

  private func read(_ path: String?) throws(Diagnostic) -> [UInt8] {
    guard let path else { return try Files.readStandardInput(limit: Validation.sizeLimit) }
    return try Files.read(path, limit: Validation.sizeLimit)
  }
}
