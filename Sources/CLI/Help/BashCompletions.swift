/// The completion script for bash.
enum BashCompletions {
  static func script(for commands: [CommandSyntax]) -> String {
    """
    _whorl() {
      local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words= paths=false done= word
      # Bash splits --option=value into three words.
      [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
      [[ $current == = ]] && current=
      [[ $previous == -f || $previous == --format ]] && [[ $current == *,* ]] && done=${current%,*},
      ((COMP_CWORD == 1)) && words='\(commands.map(\.name).spaced) --help --version' || case ${COMP_WORDS[1]} in
    \(commands.map(branch(for:)).joined(separator: "\n"))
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

  /// The command's branch of the script's `case`.
  private static func branch(for command: CommandSyntax) -> String {
    """
        \(command.name))
          words='\(command.operands.completions().spaced)' paths=\(command.operands.takesPaths)
          [[ $current == -* ]] && words='\(command.optionsAndHelp.flatMap(\.spellings).spaced)' paths=false
          case $previous in
    \(command.options.compactMap(branch(forValueOf:)).joined())      esac ;;
    """
  }

  /// A whole line, or nil for a flag.
  private static func branch(forValueOf option: Option) -> String? {
    guard let value = option.value else { return nil }
    let pattern = option.spellings.joined(separator: "|")
    return "        \(pattern)) words='\(value.completions.spaced)' paths=\(value.isPath) ;;\n"
  }
}
