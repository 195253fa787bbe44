import WhorlSupport

/// The `whorl` program, which finds the command that a command line names and runs it.
enum Tool {
  static let version: String = "1.0.0"

  /// Every command, in the order of the help. Parsing, help and completions all follow from this list.
  private static var commands: [any Command.Type] {
    [
      ExportCommand.self, RecordCommand.self, BatchCommand.self, StillCommand.self, ValidateCommand.self,
      InspectCommand.self, CheckCommand.self, PreviewCommand.self, TemplatesCommand.self, InitCommand.self,
      SchemaCommand.self, CurveCommand.self, CompletionsCommand.self, HelpCommand.self,
    ]
  }

  static var syntaxes: [CommandSyntax] { commands.map { $0.syntax } }

  /// Runs a command line, which `words` holds without the program's name.
  static func run(_ words: [String]) -> ExitCode {
    guard let first = words.first else {
      Console.say(Help.overview)
      return .usage
    }

    do throws(Diagnostic) {
      switch first {
      case "--help", "-h": try Console.show(Help.overview)
      case "--version": try Console.show(version)
      default: return try runCommand(named: first, words: words)
      }
      return .success
    } catch {
      Console.say(error.description)
      return .failure
    }
  }

  private static func runCommand(named name: String, words: [String]) throws(Diagnostic) -> ExitCode {
    guard let type = commands.first(where: { $0.syntax.name == name }) else {
      return reportWrongUsage(unknownCommand(name), of: nil)
    }

    let asksForHelp = words.prefix { $0 != "--" }.contains(where: Option.help.spellings.contains)
    if asksForHelp {
      try Console.show(Help.text(for: type.syntax))
      return .success
    }

    let command: any Command
    do {
      command = try type.init(Invocation(type.syntax, words: words))
    } catch {
      return reportWrongUsage(error, of: type.syntax)
    }
    return try command.run()
  }

  private static func unknownCommand(_ name: String) -> Diagnostic {
    guard name.hasPrefix("-") else {
      return .error("unknown command \(name.quoted)", hint: Suggestion.hint(for: name, among: syntaxes.map(\.name)))
    }
    let nearest = Suggestion.nearest(to: name, among: ["--help", "--version"])
    return .error(
      "unknown option \(name.quoted)", hint: nearest.map { "did you mean '\($0)'?" } ?? "name a command first")
  }

  private static func reportWrongUsage(_ mistake: Diagnostic, of syntax: CommandSyntax?) -> ExitCode {
    let help = syntax.map { "whorl \($0.name) --help" } ?? "whorl --help"
    Console.say("whorl: \(mistake)\nusage: \(syntax?.usage ?? Help.usage)\nSee '\(help)'.")
    return .usage
  }
}
