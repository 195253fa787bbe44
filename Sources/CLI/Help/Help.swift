/// The text of `--help`.
enum Help {
  static let introduction: String =
    "Whorl exports SwiftUI motion, or a Lottie or SVG, as SVG, Lottie, GIF or video."
  static let usage: String = "whorl COMMAND [OPTIONS]"

  static var overview: String {
    """
    \(introduction)

    usage: \(usage)

    Commands:
    \(TextLayout.columns(Tool.syntaxes.map { [$0.name, $0.summary] }, indent: "  "))

    Options:
      -h, --help  Show this help, or a command's
      --version   Show the version

    Start with 'whorl templates', then 'whorl export ring --set progress=0.8'.
    """
  }

  static func text(for command: CommandSyntax) -> String {
    let options = command.optionsAndHelp.map { [synopsis(of: $0), $0.help] }
    let sections = [
      "\(command.summary).",
      "usage: \(command.usage)",
      command.details,
      "Options:\n" + TextLayout.columns(options, indent: "  "),
      "Examples:\n" + command.examples.map { "  \($0)" }.joined(separator: "\n"),
    ]
    return sections.compactMap { $0 }.joined(separator: "\n\n")
  }

  /// `-o, --output PATH`. An option without a letter is indented, so that the long names line up.
  private static func synopsis(of option: Option) -> String {
    let letter = option.letter.map { "-\($0), " } ?? "    "
    let value = option.value.map { " \($0.placeholder)" } ?? ""
    return "\(letter)--\(option.name)\(value)"
  }
}
