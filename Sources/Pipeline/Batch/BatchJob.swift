import WhorlSupport

/// One row on its way to its files. Each stage lets go of what the one before it made.
final class BatchJob {
  enum Stage: Int { case compiling, printing, validating, delivering }

  let index: Int
  /// A failure if the row cannot be decoded.
  let row: Result<BatchRows.Row, Diagnostic>
  @exclusivity(unchecked) var log: DiagnosticLog
  @exclusivity(unchecked) var hasFailed: Bool = false
  @exclusivity(unchecked) var compilation: Compilation?
  @exclusivity(unchecked) var drafts: [Draft] = []
  @exclusivity(unchecked) var files: [OutputFile] = []

  init(_ index: Int, of rows: BatchRows, isStrict: Bool) {
    self.index = index
    row = Result { () throws(Diagnostic) in try rows.row(index) }
    log = DiagnosticLog(isStrict: isStrict)
  }
}
