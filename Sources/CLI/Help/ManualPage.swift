import Foundation

/// The page that `man whorl` shows, in roff. It is made from the same descriptions as `--help`.
enum ManualPage {
  private static let exitCodes: KeyValuePairs<ExitCode, String> = [
    .success: "Done, perhaps with warnings or notes.",
    .failure: "Bad input, or a failed validation or check.",
    .usage: "Wrong usage.",
  ]

  static func text(for commands: [CommandSyntax]) -> String {
    let introduction = [
      ".TH WHORL 1 \(date) \"Whorl \(Tool.version)\" \"User Commands\"",
      ".SH NAME",
      #"whorl \- export SwiftUI motion as animated pictures"#,
      ".SH SYNOPSIS",
      bold(Help.usage),
      ".br",
      bold("whorl --help"),
      ".br",
      bold("whorl --version"),
      ".SH DESCRIPTION",
      escaped(Help.introduction),
      "Results go to standard output, and messages to standard error.",
      escaped("Every command also takes --help."),
      ".SH COMMANDS",
    ]
    let statuses = exitCodes.flatMap { code, meaning in [".TP", bold("\(code.rawValue)"), meaning] }
    return (introduction + commands.flatMap(section(for:)) + [".SH EXIT STATUS"] + statuses).joined(separator: "\n")
  }

  /// Today, unless `SOURCE_DATE_EPOCH` names a time, as it does in a build that must be reproducible.
  private static var date: String {
    let stated = ProcessInfo.processInfo.environment["SOURCE_DATE_EPOCH"].flatMap { UInt32($0) }
    let date = stated.map { Date(timeIntervalSince1970: Double($0)) } ?? Date()
    return date.formatted(.iso8601.year().month().day())
  }

  private static func section(for command: CommandSyntax) -> [String] {
    var lines = [".SS \(escaped(command.usage))"]
    lines += wrapped(command.summary + ".")
    lines += wrapped(command.details ?? "")

    for option in command.options {
      let value = option.value.map { #" \fI\#(escaped($0.placeholder))\fR"# } ?? ""
      lines += [".TP", option.spellings.map(bold).joined(separator: ", ") + value]
      lines += wrapped(option.help + ".")
    }

    lines += [".PP", "Examples:", ".IP", ".nf"]
    lines += command.examples.map(escaped)
    return lines + [".fi"]
  }

  /// The text in short lines, which roff joins again.
  private static func wrapped(_ text: String) -> [String] {
    let longestLine = 72

    var lines: [String] = []
    for word in text.split(whereSeparator: \.isWhitespace) {
      if let last = lines.last, last.count + word.count < longestLine {
        lines[lines.count - 1] += " \(word)"
      } else {
        lines.append(String(word))
      }
    }
    return lines.map(escaped)
  }

  private static func bold(_ text: String) -> String { #"\fB\#(escaped(text))\fR"# }

  /// Keeps roff from taking the text for a request, and from curling the quotes and dashes that a reader would copy.
  private static func escaped(_ text: String) -> String {
    let replacements: [Character: String] = ["\\": #"\e"#, "-": #"\-"#, "'": #"\(aq"#, "\"": #"\(dq"#]
    let body = text.map { replacements[$0] ?? String($0) }.joined()
    return text.hasPrefix(".") ? #"\&"# + body : body
  }
}
