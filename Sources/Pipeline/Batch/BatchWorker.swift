import WhorlComposition
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// Exports one thread's share of a batch, in four stages: compile, write, validate and deliver.
struct BatchWorker {
  /// The most rows that go through each stage together. A stage's code then stays in the processor's instruction
  /// caches, which all four stages for one row overflow. docs/performance.md gives the gain.
  static let rowsPerGroup: Int = 64
  /// A group ends early once its rows hold about this many bytes, so that large rows do not pile up in memory. A full
  /// group of ordinary rows stays well below it.
  static let bytesPerGroup: Int = 4_000_000
  /// Bounds the memory of a batch in which every row has artwork of its own.
  private static let resourceLimit: Int = 32

  private let batch: Batch
  private let plan: BatchPlan
  private var templates: TemplateCache
  private var resources: Resources = .standard()
  /// How many files `resources` held when they were last protected.
  private var protectedResourceCount: Int = 0
  private var outputFolder: OutputFolder
  private(set) var tally: BatchTally = .init()

  init(batch: Batch, plan: BatchPlan, allInputs: DeferredInputs) {
    self.batch = batch
    self.plan = plan
    templates = TemplateCache(rows: plan.rows, arguments: batch.arguments)
    outputFolder = OutputFolder(path: batch.outputFolder, knownInputs: plan.inputs, allInputs: allInputs)
  }

  mutating func export(rows: Range<Int>) {
    var waiting = rows
    while !waiting.isEmpty {
      var compiled = compileGroup(from: &waiting)[...]
      while !compiled.isEmpty {
        let written = writeGroup(from: &compiled)
        let validated = written.map(validate)
        for job in validated { deliver(job) }
      }
    }
  }

  // MARK: The stages

  /// Takes rows from the front of `waiting` and compiles them, until they are all done or the group is large.
  mutating func compileGroup(from waiting: inout Range<Int>) -> [BatchJob<Compilation>] {
    var group: [BatchJob<Compilation>] = []
    group.reserveCapacity(waiting.count)
    var byteCount = 0

    while byteCount < Self.bytesPerGroup, let index = waiting.popFirst() {
      guard let row = decodeRow(index) else { continue }
      var log = DiagnosticLog(isStrict: batch.options.isStrict)
      let compilation = log.attempt { log throws(Diagnostic) in try compile(row, index: index, log: &log) }
      byteCount += compilation?.estimatedByteCount ?? 0
      group.append(BatchJob(index: index, row: row, log: log, product: compilation))
    }
    return group
  }

  /// Takes rows from the front of `compiled` and writes them to memory, until they are all done or the group is
  /// large. A small scene can make large files, so the bytes are counted afresh.
  func writeGroup(from compiled: inout ArraySlice<BatchJob<Compilation>>) -> [BatchJob<[Draft]>] {
    var group: [BatchJob<[Draft]>] = []
    group.reserveCapacity(compiled.count)
    var byteCount = 0

    while byteCount < Self.bytesPerGroup && !compiled.isEmpty {
      let job = compiled.removeFirst().then { compilation, row, log throws(Diagnostic) in
        try compilation.drafts(row.formats, log: &log)
      }
      for draft in job.product ?? [] { byteCount += draft.bytes.count }
      group.append(job)
    }
    return group
  }

  private func validate(_ job: BatchJob<[Draft]>) -> BatchJob<[OutputFile]> {
    job.then { drafts, _, _ throws(Diagnostic) in try drafts.map(OutputFile.init(validating:)) }
  }

  /// Saves or checks a row's files, and counts the row.
  private mutating func deliver(_ job: BatchJob<[OutputFile]>) {
    var job = job
    // A strict log has made errors of the row's warnings.
    if job.log.hasErrors { job.product = nil }

    let delivered = job.then { files, row, log throws(Diagnostic) in
      if batch.isChecking {
        try outputFolder.check(files, stem: row.stem, counts: &tally.files, log: &log)
      } else {
        try outputFolder.save(files, stem: row.stem, counts: &tally.files)
      }
    }

    if delivered.product == nil { tally.failedRows += 1 }
    for diagnostic in delivered.log.diagnostics {
      tally.add(message(for: diagnostic, of: job.row, index: job.index))
    }
  }

  // MARK: Compiling one row

  /// Counts a row that cannot be decoded as failed, and returns nil for it.
  private mutating func decodeRow(_ index: Int) -> BatchRow? {
    do {
      return try plan.rows.row(index)
    } catch {
      tally.failedRows += 1
      tally.add(BatchTally.Message(row: index, diagnostic: error, deduplicationKey: error))
      return nil
    }
  }

  private mutating func compile(
    _ row: BatchRow, index: Int, log: inout DiagnosticLog
  ) throws(Diagnostic) -> Compilation {
    try checkForClash(ofRow: index)

    let template: BatchTemplate
    do {
      template = try templates.template(row.template)
    } catch {
      throw error.file == nil ? error.placed(at: row.templatePlace) : error
    }
    warnOfUnusedCells(in: row, template: template, log: &log)

    defer { protectNewResources() }
    var compilation = try Compilation(
      template.input, arguments: template.arguments(for: row, in: plan.rows), name: FilePath.name(of: row.stem),
      title: row.title, options: batch.options, resources: resources, log: &log)

    // The timeline for reduced motion may read files too, so it is compiled now.
    if row.formats.contains(where: { $0.traits.contains(.reducedMotion) }) { _ = try compilation.reducedMotion() }
    return compilation
  }

  private func checkForClash(ofRow index: Int) throws(Diagnostic) {
    guard let clash = plan.clashes[index] else { return }

    let earlier = try plan.rows.row(clash.earlierRow)
    let owner = earlier.place.map { "line \($0.line)" } ?? earlier.template.quoted
    let differences = batch.source == nil ? "letter case" : "their endings and letter case"
    throw .error(
      "\(clash.file.quoted) is written twice: also by \(owner)",
      hint: "choose names that differ in more than \(differences)")
  }

  /// Warns of filled cells in the columns that only other rows' templates take.
  private func warnOfUnusedCells(in row: BatchRow, template: BatchTemplate, log: inout DiagnosticLog) {
    for column in row.cells.indices {
      guard plan.parameterUse.isColumnUsed[column], template.columnParameters[column] == nil,
        let cell = row.cells[column], let columns = plan.rows.table?.columns, !columns.isReserved(column)
      else { continue }

      log.add(
        .warning(
          "\(row.template.quoted) has no parameter \(columns.all[column].name.quoted), so this cell is not used",
          at: cell.place, hint: "empty the cell; 'whorl templates \(row.template)' lists the parameters"))
    }
  }

  /// Keeps the artwork and fonts that have just been read from being replaced.
  private mutating func protectNewResources() {
    let paths = resources.paths
    guard paths.count > protectedResourceCount else { return }

    outputFolder.protectFromOverwrite(paths)
    protectedResourceCount = paths.count
    if paths.count > Self.resourceLimit {
      resources = Resources.standard()
      protectedResourceCount = 0
    }
  }

  // MARK: Messages

  /// Places a diagnostic at its row. One that arose in another file keeps that file and its place in the text.
  private func message(for diagnostic: Diagnostic, of row: BatchRow, index: Int) -> BatchTally.Message {
    let rowFile = plan.rows.file(of: row)
    var shown = diagnostic

    if let origin = diagnostic.file, origin != rowFile {
      // A faulty argument is no row's fault.
      if batch.arguments.contains(where: { $0.file == origin }) {
        return BatchTally.Message(row: index, diagnostic: diagnostic, deduplicationKey: diagnostic)
      }
      let place = diagnostic.place.map { ":\($0.line):\($0.column)" } ?? ""
      shown.message += " (\(origin)\(place))"
      shown.place = nil
    }
    shown.file = rowFile
    shown = shown.placed(at: row.place)

    // Every row of a table gets its errors, but a warning or a note that rows share is given once.
    var key = shown
    if shown.severity != .error && row.place != nil { key.place = nil }
    return BatchTally.Message(row: index, diagnostic: shown, deduplicationKey: key)
  }
}
