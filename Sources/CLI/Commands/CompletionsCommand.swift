import WhorlSupport

/// `whorl completions`.
struct CompletionsCommand: Command {
  static let syntax: CommandSyntax = .init(
    name: "completions",
    summary: "Print a shell's completion script",
    operands: Shell.operands,
    examples: ["whorl completions bash > whorl.bash"])

  private let shell: Shell

  init(_ invocation: Invocation) throws(Diagnostic) {
    shell = try Shell(operandOf: invocation)
  }

  func run() throws(Diagnostic) -> ExitCode {
    try Console.show(shell.completionScript(for: Tool.syntaxes))
    return .success
  }
}
