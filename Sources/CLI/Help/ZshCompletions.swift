/// The completion script for zsh.
enum ZshCompletions {
  static func script(for commands: [CommandSyntax]) -> String {
    let choices = commands.map { "      " + "\($0.name):\($0.summary)".shellQuoted }
    return """
      #compdef whorl
      _whorl() {
        if ((CURRENT == 2)); then
          local -a choices=(
      \(choices.joined(separator: "\n"))
          )
          _describe command choices
          return
        fi
        shift words
        ((CURRENT--))
        case $words[1] in
      \(commands.map(branch(for:)).joined(separator: "\n"))
        esac
      }
      if [[ $funcstack[1] == _whorl ]]; then _whorl "$@"; else compdef _whorl whorl; fi
      """
  }

  /// The command's branch of the script's `case`, which is one call of `_arguments`.
  private static func branch(for command: CommandSyntax) -> String {
    let specifications = command.optionsAndHelp.flatMap(specifications(of:)) + [specification(of: command.operands)]
    let lines = ["    \(command.name)) _arguments -S"] + specifications.map { "      " + $0.shellQuoted }
    return lines.joined(separator: " \\\n") + " ;;"
  }

  private static func specifications(of option: Option) -> [String] {
    guard let value = option.value else { return option.spellings.map { "*\($0)[\(option.help)]" } }

    let valueSpecification =
      if let item = value.listItem {
        ":\(item):_values -s , \(item) \(value.completions.spaced)"
      } else {
        ":\(option.name):" + action(offering: value.completions, andPaths: value.isPath)
      }
    return option.spellings.map { spelling in
      // A value may follow a long name after `=`, and a letter directly.
      let attachment = spelling.hasPrefix("--") ? "=" : "+"
      return "*\(spelling)\(attachment)[\(option.help)]\(valueSpecification)"
    }
  }

  private static func specification(of operands: CommandSyntax.Operands) -> String {
    let position = operands.count.upperBound > 1 ? "*" : "1"
    return "\(position):argument:" + action(offering: operands.completions(), andPaths: operands.takesPaths)
  }

  private static func action(offering words: [String], andPaths offersPaths: Bool) -> String {
    if words.isEmpty { return offersPaths ? "_files" : " " }
    return offersPaths ? #"{_alternative "names:name:(\#(words.spaced))" "files:file:_files"}"# : "(\(words.spaced))"
  }
}
