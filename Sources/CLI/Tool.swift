import WhorlSupport

enum ExitCode: Int32 {
  case success = 0
  /// Bad input, or a failed validation or check.
  case failure = 1
  case usage = 64
}

/// The `whorl` program.
enum Tool {
  static let version: String = "1.0.0"

  /// In the order of the help. Parsing, help and completions all follow from this list.
  static let commands: [Command] = [
    .export, .batch, .still, .validate, .inspect, .check, .preview, .templates, .initialize, .schema, .completions,
    .help,
  ]

  static func command(named name: String) throws(Diagnostic) -> Command {
    if let command: Command = commands.first(where: { $0.name == name }) { return command }
    guard name.hasPrefix("-") else {
      throw .error("unknown command \(name.quoted)", hint: Suggestion.hint(for: name, among: commands.map(\.name)))
    }
    let nearest: String? = Suggestion.nearest(to: name, among: ["--help", "--version"])
    throw .error(
      "unknown option \(name.quoted)", hint: nearest.map { "did you mean '\($0)'?" } ?? "name a command first")
  }

  static func run(_ words: [String]) -> ExitCode {
    do throws(Diagnostic) {
      switch words.first {
      case nil:
        Console.say(Help.overview)
        return .usage
      case "--help", "-h": try Console.show(Help.overview)
      case "--version": try Console.show(version)
      case let name?: return try run(name, words)
      }
      return .success
    } catch {
      Console.say(error.description)
      return .failure
    }
  }

  private static func run(_ name: String, _ words: [String]) throws(Diagnostic) -> ExitCode {
    let command: Command
    let invocation: Invocation
    do { command = try Tool.command(named: name) } catch { return misuse(error, of: nil) }
    if words.prefix(while: { $0 != "--" }).contains(where: Option.help.spellings.contains) {
      try Console.show(Help.text(for: command))
      return .success
    }
    do { invocation = try Invocation(command, words: words) } catch { return misuse(error, of: command) }
    return try command.run(invocation)
  }

  /// Reports wrong usage.
  static func misuse(_ mistake: Diagnostic, of command: Command?) -> ExitCode {
    let help: String = command.map { "whorl \($0.name) --help" } ?? "whorl --help"
    Console.say("whorl: \(mistake)\nusage: \(command?.usage ?? Help.usage)\nSee '\(help)'.")
    return .usage
  }
}
