import WhorlPipeline
import WhorlSupport

/// `whorl batch`.
struct BatchCommand: Command {
  private static let jobsOption: Option = .init(
    name: "jobs", letter: "j", value: .count(1...1024), help: "Threads to use (all cores)")
  private static let templateOption: Option = .init(
    name: "template", value: .text(placeholder: "NAME"), help: "The template or scene file of rows that name none")
  private static let fromOption: Option = .init(
    name: "from", value: .choice(BatchSource.allCases.map(\.rawValue)),
    help: "Convert these files in FOLDER and its subfolders, not its scenes")
  private static let checkOption: Option = .init(
    name: "check", help: "Write nothing; fail if an output is missing or differs")

  static let syntax: CommandSyntax = .init(
    name: "batch",
    summary: "Export every row of a table, or every scene, Lottie or SVG in a folder",
    operands: .init(placeholder: "TABLE|FOLDER", count: 1...1, takesPaths: true),
    options: [.format, .output("The folder to write to (the current one)")]
      + [fromOption, templateOption, jobsOption, checkOption] + Option.compiling
      + [.frameRate, .pretty, .linear, .interactive, .dotLottieVersion],
    details: """
      TABLE is CSV or a JSON list of objects; - is standard input. Its columns are name, template,
      optionally formats and title, and one for each parameter. An empty cell means the --set value,
      or else the default. Bad rows are reported, and the others are written.
      --from lottie takes Lottie JSON, dotLottie and .tgs files. The outputs keep their subfolders.
      """,
    examples: [
      "whorl batch animations.csv -o Output", "whorl batch Scenes -f svg,lottie -o Output --check",
      "whorl batch Lotties --from lottie -o Output",
    ])

  private var batch: Batch

  init(_ invocation: Invocation) throws(Diagnostic) {
    guard invocation.output != "-" else {
      throw .error("a batch cannot be written to standard output", hint: "give -o a folder")
    }

    batch = Batch(path: invocation.operands[0].text)
    if let folder = invocation.output { batch.outputFolder = folder }
    if let formats = invocation.formats { batch.formats = formats }
    batch.source = invocation.choice(Self.fromOption)
    batch.template = invocation.text(Self.templateOption)
    batch.arguments = invocation.arguments
    batch.options = invocation.pipelineOptions
    batch.isChecking = invocation.has(Self.checkOption)
    batch.jobs = invocation.text(Self.jobsOption).flatMap { Int($0) }
  }

  func run() -> ExitCode {
    let progressBar = Console.canRedraw ? ProgressBar() : nil
    let report = batch.run { done, total in progressBar?.show(done: done, of: total) }
    progressBar?.erase()

    let outcome = Console.report(report.log)
    if report.rowCount > 0 { Console.say(summary(of: report)) }
    return outcome
  }

  private func summary(of report: BatchReport) -> String {
    let row = batch.source == nil ? "scene" : "animation"
    var parts: [String] = []
    if batch.isChecking {
      parts.append("\(TextLayout.counted(report.unchangedFiles, "file")) up to date")
    } else {
      parts.append("\(TextLayout.counted(report.writtenFiles, "file")) written")
      parts.append("\(report.unchangedFiles) unchanged")
    }
    if report.staleFiles > 0 { parts.append("\(report.staleFiles) not (run without --check to write them)") }
    if report.failedRows > 0 { parts.append("\(TextLayout.counted(report.failedRows, row)) failed") }

    return "\(TextLayout.counted(report.rowCount, row)): \(parts.joined(separator: ", "))"
  }
}
