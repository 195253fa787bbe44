import WhorlSupport

/// `whorl help`, which is another way to write `--help`.
struct HelpCommand: Command {
  private static let manOption: Option = .init(name: "man", help: "Print the man page of all commands, in roff")

  static let syntax: CommandSyntax = .init(
    name: "help",
    summary: "Show a command's options",
    operands: .init(placeholder: "[COMMAND]", count: 0...1, completions: { Tool.syntaxes.map(\.name) }),
    options: [manOption],
    examples: ["whorl help export", "whorl help --man > whorl.1"])

  private let words: [String]
  private let printsManualPage: Bool

  init(_ invocation: Invocation) throws(Diagnostic) {
    words = invocation.operands.map(\.text)
    printsManualPage = invocation.has(Self.manOption)

    if printsManualPage, let command = words.first {
      throw .error("there is one man page for all commands", hint: "leave out \(command.quoted), or --man")
    }
  }

  func run() throws(Diagnostic) -> ExitCode {
    guard printsManualPage else { return Tool.run(words + ["--help"]) }

    try Console.show(ManualPage.text(for: Tool.syntaxes))
    return .success
  }
}
