/// The completion script for fish.
enum FishCompletions {
  static func script(for commands: [CommandSyntax]) -> String {
    let preamble = """
      function __whorl_runs; set -l words (commandline -opc); test "$words[2]" = $argv[1]; end
      complete -c whorl -f
      complete -c whorl -n __fish_use_subcommand -l help -d 'Show the help'
      complete -c whorl -n __fish_use_subcommand -l version -d 'Show the version'
      """
    return ([preamble] + commands.flatMap(lines(for:))).joined(separator: "\n")
  }

  private static func lines(for command: CommandSyntax) -> [String] {
    let inCommand = "complete -c whorl -n '__whorl_runs \(command.name)'"
    let files = command.operands.takesPaths ? " -F" : ""
    return [
      "complete -c whorl -n __fish_use_subcommand -a \(command.name) -d \(command.summary.shellQuoted)",
      "\(inCommand)\(files) -a '\(command.operands.completions().spaced)'",
    ] + command.optionsAndHelp.map { inCommand + flags(for: $0) }
  }

  private static func flags(for option: Option) -> String {
    let letter = option.letter.map { " -s \($0)" } ?? ""
    let value = option.value.map { $0.isPath ? " -r -F" : " -x -a '\($0.completions.spaced)'" } ?? ""
    return "\(letter) -l \(option.name)\(value) -d \(option.help.shellQuoted)"
  }
}
