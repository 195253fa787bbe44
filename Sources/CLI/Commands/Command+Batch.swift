import Synchronization
import WhorlPipeline
import WhorlSupport

extension Command {
  private static let jobs: Option = Option(
    name: "jobs", letter: "j", value: .count(1...1024), help: "Threads to use (all cores)")
  private static let verify: Option = Option(
    name: "check", help: "Write nothing; fail if an output is missing or differs")

  static let batch: Command = Command(
    name: "batch", summary: "Export every row of a table, or every scene in a folder",
    operands: Operands(placeholder: "TABLE|FOLDER", count: 1...1, takesPaths: true),
    options: [.format, .output("The folder to write to (the current one)"), jobs, verify] + Option.compiling
      + [.pretty, .linear, .interactive],
    details: """
      TABLE is CSV or a JSON list of objects; - is standard input. Its columns are name, template,
      optionally formats and title, and one for each parameter. An empty cell means the --set value,
      or else the default. Bad rows are reported, and the others are written.
      """,
    examples: ["whorl batch animations.csv -o Output", "whorl batch Scenes -f svg,lottie -o Output --check"]
  ) { invocation in
    guard invocation.output != "-" else {
      return invocation.misuse(.error("a batch cannot be written to standard output", hint: "give -o a folder"))
    }
    var batch: Batch = Batch(path: invocation.operands[0])
    (batch.outputFolder, batch.formats) = (invocation.output ?? ".", invocation.formats ?? [.svg])
    (batch.arguments, batch.options) = (invocation.arguments, invocation.pipelineOptions)
    (batch.isChecking, batch.jobs) = (invocation.has(verify), invocation.text(jobs).flatMap { Int($0) })
    let report: BatchReport = Console.canRedraw ? runShowingProgress(batch) : batch.run()
    let outcome: ExitCode = Console.report(report.log)
    if report.rowCount > 0 { Console.say(summary(of: report, isChecking: batch.isChecking)) }
    return outcome
  }

  private static func runShowingProgress(_ batch: Batch) -> BatchReport {
    let shown: Atomic<Int> = Atomic(-1)
    let width: Int = 30
    let clearLine: String = "\r\u{1B}[K"
    defer { Console.say(clearLine, terminator: "") }
    return batch.run { done, total in
      let (percent, filled): (Int, Int) = (done * 100 / total, done * width / total)
      guard shown.exchange(percent, ordering: .relaxed) != percent else { return }
      let bar: String = String(repeating: "#", count: filled) + String(repeating: "-", count: width - filled)
      Console.say("\(clearLine)[\(bar)] \(percent)%  \(done)/\(total)", terminator: "")
    }
  }

  private static func summary(of report: BatchReport, isChecking: Bool) -> String {
    var parts: [String] =
      isChecking
      ? ["\(TextLayout.counted(report.unchangedFiles, "file")) up to date"]
      : ["\(TextLayout.counted(report.writtenFiles, "file")) written", "\(report.unchangedFiles) unchanged"]
    if report.staleFiles > 0 { parts.append("\(report.staleFiles) not (run without --check to write them)") }
    if report.failedRows > 0 { parts.append("\(TextLayout.counted(report.failedRows, "scene")) failed") }
    return "\(TextLayout.counted(report.rowCount, "scene")): \(parts.joined(separator: ", "))"
  }
}
