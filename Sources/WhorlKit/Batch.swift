internal import WhorlPipeline
internal import WhorlSupport

/// Exports every row of a table, or every scene, Lottie or animated SVG in a folder, as `whorl batch` does.
public struct Batch: Sendable {
  /// What came of a run or a check.
  public struct Report: Hashable, Sendable {
    /// The errors and warnings, in row order. A bad row is an error here, and does not stop the others.
    public let issues: [Issue]
    /// Advice, which never fails a batch.
    public let notes: [Issue]
    /// How many files were written.
    public let writtenFiles: Int
    /// How many files were already as they should be.
    public let unchangedFiles: Int
    /// How many files a check found to be missing or different, which a run would mend.
    public let staleFiles: Int
    /// How many rows could not be exported. A table that is refused as a whole has only its issues.
    public let failedRows: Int

    /// Whether none of the issues is an error.
    public var succeeded: Bool { !issues.contains(where: \.isError) }
  }

  /// A family of files that a batch converts.
  public struct Source: Hashable, Sendable {
    let family: BatchSource

    /// Lottie JSON, dotLottie archives and Telegram stickers.
    public static let lottie: Source = .init(family: .lottie)
    /// Animated SVG.
    public static let svg: Source = .init(family: .svg)
  }

  /// The most threads that a batch starts, as for the command's `--jobs`.
  private static let mostJobs: Int = 1024

  private let path: String
  private let outputFolder: String
  /// The files to convert in the folder and its subfolders, as the command's `--from`. Nil takes the folder's scenes.
  public var source: Source?
  /// The formats of the rows that name none.
  public var formats: [Format] = [.svg]
  /// The template's name, or the path of the scene file, for the rows that name none.
  public var template: String?
  /// Values by parameter, for the rows that have the parameter and leave its cell empty.
  public var values: [String: Value] = [:]
  /// The options of every export.
  public var options: ExportOptions = .init()
  /// The number of threads, or nil for one on each processor. The files do not depend on it.
  public var jobs: Int?

  /// Describes a batch. Nothing is read until it is run or checked.
  ///
  /// - Parameters:
  ///   - path: A CSV or JSON table, or a folder.
  ///   - outputFolder: Where the files go.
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
      let report = try onLargeStack { () throws(Diagnostic) in try resolved(isChecking: isChecking).run() }
      return Report(
        issues: report.log.diagnostics.issues, notes: report.log.diagnostics.notes, writtenFiles: report.writtenFiles,
        unchangedFiles: report.unchangedFiles, staleFiles: report.staleFiles, failedRows: report.failedRows)
    } catch {
      return Report(issues: [error], notes: [], writtenFiles: 0, unchangedFiles: 0, staleFiles: 0, failedRows: 0)
    }
  }

  private func resolved(isChecking: Bool) throws(Diagnostic) -> WhorlPipeline.Batch {
    guard !formats.isEmpty else { throw .error("no format is named", hint: "set formats to [.svg]") }

    var batch = WhorlPipeline.Batch(path: path)
    batch.source = source?.family
    batch.outputFolder = outputFolder
    batch.formats = formats.map(\.fileFormat)
    batch.template = template
    batch.options = try options.resolved()
    batch.arguments = values.sorted { $0.key < $1.key }.map { name, value in value.argument(named: name) }
    batch.isChecking = isChecking
    batch.jobs = jobs.map { min($0, Self.mostJobs) }
    return batch
  }
}
