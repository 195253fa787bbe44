import WhorlSupport

/// One of `whorl`'s commands. To add one, define it in an extension and list it in `Tool.commands`.
struct Command: Sendable {
  /// The words that are not options.
  struct Operands: Sendable {
    /// As the usage line shows them: `SCENE...`.
    var placeholder: String
    var count: ClosedRange<Int>
    /// What the shell offers.
    var words: @Sendable () -> [String] = { [] }
    var takesPaths: Bool = false
  }

  let name: String
  let summary: String
  let operands: Operands
  var options: [Option] = []
  /// What the command's help says after the summary.
  var details: String?
  let examples: [String]
  let run: @Sendable (Invocation) throws(Diagnostic) -> ExitCode

  var usage: String { "whorl \(name) \(operands.placeholder)" + (options.isEmpty ? "" : " [OPTIONS]") }
}
