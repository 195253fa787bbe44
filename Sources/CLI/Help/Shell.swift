/// A shell that Whorl writes completions for.
enum Shell: String, ChoiceOperand {
  case bash, zsh, fish

  func completionScript(for commands: [CommandSyntax]) -> String {
    switch self {
    case .bash: BashCompletions.script(for: commands)
    case .zsh: ZshCompletions.script(for: commands)
    case .fish: FishCompletions.script(for: commands)
    }
  }
}

extension String {
  /// The text in single quotes, in a way that all three shells read alike.
  var shellQuoted: String {
    // A shell reads no characters: to it, a quote with an accent after it is still a quote.
    "'" + unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }

  /// The text as one word of a shell command, in quotes only if it needs them.
  var asShellWord: String {
    let isPlain = unicodeScalars.map(Character.init).allSatisfy { $0.isLetter || $0.isNumber || "._-/".contains($0) }
    return isPlain ? self : shellQuoted
  }
}

extension [String] {
  /// The words with spaces between them.
  var spaced: String { joined(separator: " ") }
}
