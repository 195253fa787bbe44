/// A shell that Whorl writes completions for.
enum Shell: String, CaseIterable {
  case bash, zsh, fish

  var completions: String {
    switch self {
    case .bash: Shell.bashScript
    case .zsh: Shell.zshScript
    case .fish: Shell.fishScript
    }
  }

  private static func spaced(_ words: [String]) -> String { words.joined(separator: " ") }

  /// In single quotes, in a way that all three shells read alike.
  static func literal(_ text: String) -> String {
    "'" + text.split(separator: "'", omittingEmptySubsequences: false).joined(separator: #"'\''"#) + "'"
  }

  private static var bashScript: String {
    let cases: [String] = Tool.commands.map { command in
      let values: [String] = command.options.filter { $0.value != nil }.map { option in
        "        \(option.spellings.joined(separator: "|"))) words='\(spaced(option.words))' paths=\(option.takesPath) ;;"
      }
      let options: String = spaced((command.options + [.help]).flatMap(\.spellings))
      return """
            \(command.name))
              words='\(spaced(command.operands.words()))' paths=\(command.operands.takesPaths)
              [[ $current == -* ]] && words='\(options)' paths=false
              case $previous in
        \(values.map { $0 + "\n" }.joined())      esac ;;
        """
    }
    return """
      _whorl() {
        local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words= paths=false done= word
        # Bash splits --option=value into three words.
        [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
        [[ $current == = ]] && current=
        [[ $previous == -f || $previous == --format ]] && [[ $current == *,* ]] && done=${current%,*},
        ((COMP_CWORD == 1)) && words='\(spaced(Tool.commands.map(\.name))) --help --version' || case ${COMP_WORDS[1]} in
      \(cases.joined(separator: "\n"))
        esac
        COMPREPLY=()
        while IFS= read -r word; do COMPREPLY+=("$done$word"); done < <(
          compgen -W "$words" -- "${current#"$done"}"
          $paths && compgen -f -- "$current"
        )
      }
      complete -o filenames -F _whorl whorl
      """
  }

  private static var zshScript: String {
    func action(_ words: [String], paths: Bool) -> String {
      guard paths else { return words.isEmpty ? " " : "(\(spaced(words)))" }
      return words.isEmpty ? "_files" : #"{_alternative "names:name:(\#(spaced(words)))" "files:file:_files"}"#
    }
    let cases: [String] = Tool.commands.map { command in
      var specifications: [String] = (command.options + [.help]).flatMap { option in
        var value: String =
          option.value == nil ? "" : ":\(option.name):" + action(option.words, paths: option.takesPath)
        if case .formats = option.value { value = ":format:_values -s , format \(spaced(option.words))" }
        return option.spellings.map { "*\($0)\(value.isEmpty ? "" : $0.count > 2 ? "=" : "+")[\(option.help)]\(value)" }
      }
      let operands: Command.Operands = command.operands
      specifications.append(
        "\(operands.count.upperBound > 1 ? "*" : "1"):argument:" + action(operands.words(), paths: operands.takesPaths))
      return "    \(command.name)) _arguments -S \\\n"
        + specifications.map { "      " + literal($0) }.joined(separator: " \\\n") + " ;;"
    }
    return """
      #compdef whorl
      _whorl() {
        if ((CURRENT == 2)); then
          local -a choices=(
      \(Tool.commands.map { "      " + literal("\($0.name):\($0.summary)") }.joined(separator: "\n"))
          )
          _describe command choices
          return
        fi
        shift words
        ((CURRENT--))
        case $words[1] in
      \(cases.joined(separator: "\n"))
        esac
      }
      if [[ $funcstack[1] == _whorl ]]; then _whorl "$@"; else compdef _whorl whorl; fi
      """
  }

  private static var fishScript: String {
    var lines: [String] = [
      "function __whorl_runs; set -l words (commandline -opc); test \"$words[2]\" = $argv[1]; end",
      "complete -c whorl -f",
      "complete -c whorl -n __fish_use_subcommand -l help -d 'Show the help'",
      "complete -c whorl -n __fish_use_subcommand -l version -d 'Show the version'",
    ]
    for command in Tool.commands {
      let start: String = "complete -c whorl -n '__whorl_runs \(command.name)'"
      lines.append("complete -c whorl -n __fish_use_subcommand -a \(command.name) -d \(literal(command.summary))")
      lines.append("\(start)\(command.operands.takesPaths ? " -F" : "") -a '\(spaced(command.operands.words()))'")
      for option in command.options + [.help] {
        let value: String = option.value == nil ? "" : option.takesPath ? " -r -F" : " -x -a '\(spaced(option.words))'"
        lines.append(
          "\(start)\(option.letter.map { " -s \($0)" } ?? "") -l \(option.name)\(value) -d \(literal(option.help))")
      }
    }
    return lines.joined(separator: "\n")
  }
}
