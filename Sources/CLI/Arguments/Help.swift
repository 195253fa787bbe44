import WhorlPipeline

/// The text of `--help`.
enum Help {
  static let usage: String = "whorl COMMAND [OPTIONS]"

  static var overview: String {
    """
    Whorl exports SwiftUI motion as animated SVG, keyframe JSON and Lottie.

    usage: \(usage)

    Commands:
    \(TextLayout.columns(Tool.commands.map { [$0.name, $0.summary] }, indent: "  "))

    Options:
      -h, --help  Show this help, or a command's
      --version   Show the version

    Start with 'whorl templates', then 'whorl export ring --set progress=0.8'.
    """
  }

  static func text(for command: Command) -> String {
    let rows: [[String]] = (command.options + [.help]).map { option in
      let spelling: String = (option.letter == nil ? "    " : "") + option.spellings.joined(separator: ", ")
      return [spelling + (option.placeholder.map { " \($0)" } ?? ""), option.help]
    }
    let sections: [String?] = [
      "\(command.summary).", "usage: \(command.usage)", command.details,
      "Options:\n" + TextLayout.columns(rows, indent: "  "),
      "Examples:\n" + command.examples.map { "  \($0)" }.joined(separator: "\n"),
    ]
    return sections.compactMap { $0 }.joined(separator: "\n\n")
  }
}

extension Command {
  static let help: Command = Command(
    name: "help", summary: "Show a command's options",
    operands: Operands(placeholder: "[COMMAND]", count: 0...1, words: { Tool.commands.map(\.name) }),
    examples: ["whorl help export"]
  ) { invocation in Tool.run(invocation.operands + ["--help"]) }
}
