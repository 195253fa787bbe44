internal import WhorlPipeline
internal import WhorlSupport

/// Exports every row of a table, or every scene in a folder, as `whorl batch` does.
public struct Batch: Sendable {
  public struct Report: Hashable, Sendable {
    /// In row order. A bad row is an error here, and spares the others.
    public let issues: [Issue]
    public let writtenFiles: Int
    public let unchangedFiles: Int
    /// The files that a check found to be missing or different, which a run would mend.
    public let staleFiles: Int
    /// The rows that could not be exported. A table that is refused as a whole has only its issues.
    public let failedRows: Int

    public var succeeded: Bool { !issues.contains(where: \.isError) }
  }

  private let path: String
  private let outputFolder: String
  /// For the rows that name none.
  public var formats: [Format] = [.svg]
  /// For the rows that have the parameter and leave its cell empty.
  public var values: [String: Value] = [:]
  public var options: ExportOptions = ExportOptions()
  /// The number of threads; nil for one on each processor. The files do not depend on it.
  public var jobs: Int?

  /// - Parameter path: A CSV or JSON table, or a folder of scenes.
  public init(_ path: String, outputFolder: String) {
    self.path = path
    self.outputFolder = outputFolder
  }

  /// Writes each output that is missing or differs.
  public func run() -> Report { report(isChecking: false) }

  /// Writes nothing, and reports each output that is missing or differs as an error.
  public func check() -> Report { report(isChecking: true) }

  private func report(isChecking: Bool) -> Report {
    do {
      let report: BatchReport = try reporting { () throws(Diagnostic) in
        guard !formats.isEmpty else { throw .error("no format is named", hint: "set formats to [.svg]") }
        var batch: WhorlPipeline.Batch = WhorlPipeline.Batch(path: path)
        (batch.outputFolder, batch.formats, batch.options) = (
          outputFolder, formats.map(\.output), try options.resolved()
        )
        batch.arguments = values.sorted { $0.key < $1.key }.map { $1.argument(named: $0) }
        (batch.isChecking, batch.jobs) = (isChecking, jobs.map { min($0, 1024) })
        return batch.run()
      }
      return Report(
        issues: report.log.diagnostics.map(Issue.init), writtenFiles: report.writtenFiles,
        unchangedFiles: report.unchangedFiles, staleFiles: report.staleFiles, failedRows: report.failedRows)
    } catch {
      return Report(issues: [error], writtenFiles: 0, unchangedFiles: 0, staleFiles: 0, failedRows: 0)
    }
  }
}
