/// `whorl help`, which is another way to write `--help`.
struct HelpCommand: Command {
  static let syntax: CommandSyntax = .init(
    name: "help",
    summary: "Show a command's options",
    operands: .init(placeholder: "[COMMAND]", count: 0...1, completions: { Tool.syntaxes.map(\.name) }),
    examples: ["whorl help export"])

  private let words: [String]

  init(_ invocation: Invocation) {
    words = invocation.operands.map(\.text)
  }

  func run() -> ExitCode {
    Tool.run(words + ["--help"])
  }
}
