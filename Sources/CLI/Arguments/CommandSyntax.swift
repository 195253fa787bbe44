/// What a command takes, and what its help says.
struct CommandSyntax: Sendable {
  /// The words of a command line that are not options.
  struct Operands: Sendable {
    /// How the usage line shows them, as in `SCENE...`.
    let placeholder: String
    let count: ClosedRange<Int>
    /// The words that a shell offers. They are listed only when they are needed.
    var completions: @Sendable () -> [String] = { [] }
    /// Whether a shell also offers files.
    var takesPaths: Bool = false
  }

  let name: String
  let summary: String
  let operands: Operands
  var options: [Option] = []
  /// For an option that a user may expect of the command, and that it lacks, what to do instead.
  var hintsForMissingOptions: [String: String] = [:]
  /// What the command's help says after the summary.
  var details: String?
  let examples: [String]

  var usage: String {
    "whorl \(name) \(operands.placeholder)" + (options.isEmpty ? "" : " [OPTIONS]")
  }

  /// The options with `--help`, which every command takes.
  var optionsAndHelp: [Option] { options + [.help] }
}
