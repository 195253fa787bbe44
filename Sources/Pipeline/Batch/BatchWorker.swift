import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// One thread's share of a batch.
struct BatchWorker {
  /// Bounds the memory of a batch in which every row has artwork of its own.
  private static let resourceLimit: Int = 32
  /// Seconds after which the rows that a stage has done move on without the rest, so that large ones never pile up.
  private static let longestStay: Double = 0.01

  private let batch: Batch
  private let plan: BatchPlan
  private let checkInputs: BatchCheckInputs
  private var templates: BatchTemplates
  private var resources: Resources = Resources()
  private var resourceCount: Int = 0
  private var inputs: Set<Files.Identity>
  private var subfolders: Set<String> = []
  /// Until a file proves to be there already, none is looked for before it is written.
  private var findsFolderEmpty: Bool = true
  private(set) var tally: BatchTally = BatchTally()

  init(batch: Batch, plan: BatchPlan, checkInputs: BatchCheckInputs) {
    (self.batch, self.plan, self.checkInputs) = (batch, plan, checkInputs)
    (templates, inputs) = (BatchTemplates(arguments: batch.arguments), Set(plan.inputs.lazy.map { $0 }))
  }

  /// Takes the rows through each stage together. A stage's code then stays in the processor's caches and branch
  /// predictors, which one row's whole journey overflows.
  mutating func export(rows: Range<Int>) {
    advance(rows.map { BatchJob($0, of: plan.rows, isStrict: batch.options.isStrict) }[...], from: .compiling)
  }

  private mutating func advance(_ jobs: ArraySlice<BatchJob>, from stage: BatchJob.Stage) {
    var (first, stopwatch): (Int, Stopwatch) = (jobs.startIndex, Stopwatch())
    for index in jobs.indices {
      perform(stage, of: jobs[index])
      guard let next: BatchJob.Stage = BatchJob.Stage(rawValue: stage.rawValue + 1) else {
        record(jobs[index])
        continue
      }
      guard index + 1 == jobs.endIndex || stopwatch.seconds > BatchWorker.longestStay else { continue }
      advance(jobs[first...index], from: next)
      (first, stopwatch) = (index + 1, Stopwatch())
    }
  }

  private mutating func perform(_ stage: BatchJob.Stage, of job: BatchJob) {
    guard case .success(let row) = job.row, !job.hasFailed else { return }
    do throws(Diagnostic) {
      switch stage {
      case .compiling: job.compilation = try compile(row, index: job.index, log: &job.log)
      case .printing:
        defer { job.compilation = nil }
        job.drafts = try job.compilation?.drafts(row.formats, log: &job.log) ?? []
      case .validating:
        defer { job.drafts = [] }
        job.files = try job.drafts.map(OutputFile.init(validating:))
      case .delivering:
        defer { job.files = [] }
        job.hasFailed = job.log.hasErrors
        guard !job.hasFailed else { return }
        if batch.isChecking { try compare(job.files, of: row, log: &job.log) } else { try write(job.files, of: row) }
      }
    } catch {
      job.hasFailed = true
      job.log.add(error)
    }
  }

  private mutating func record(_ job: BatchJob) {
    switch job.row {
    case .success(let row):
      if job.hasFailed { tally.failedRows += 1 }
      for diagnostic in job.log.diagnostics { tally.add(note(diagnostic, of: row, index: job.index)) }
    case .failure(let error):
      tally.failedRows += 1
      tally.add(BatchTally.Note(row: job.index, diagnostic: error, gist: error))
    }
  }

  private mutating func compile(
    _ row: BatchRows.Row, index: Int, log: inout DiagnosticLog
  ) throws(Diagnostic) -> Compilation {
    if let clash: (row: Int, file: String) = plan.clashes[index] {
      let first: BatchRows.Row = try plan.rows.row(clash.row)
      throw .error(
        "\(clash.file.quoted) is written twice: also by \(first.place.map { "line \($0.line)" } ?? first.template.quoted)",
        hint: "choose names that differ in more than letter case")
    }
    let template: BatchTemplates.Template
    do {
      template = try templates.template(for: row, in: plan.rows)
    } catch {
      throw error.file == nil ? error.placed(at: row.templatePlace) : error
    }
    warnOfLostCells(in: row, template, log: &log)
    defer { spareResources() }
    var compilation: Compilation = try Compilation(
      template.input, arguments: template.arguments(for: row, in: plan.rows), name: FilePath.name(of: row.stem),
      title: row.title, options: batch.options, resources: resources, log: &log)
    if row.formats.contains(.svg) { _ = try compilation.reducedMotion() }
    return compilation
  }

  private func warnOfLostCells(in row: BatchRows.Row, _ template: BatchTemplates.Template, log: inout DiagnosticLog) {
    for column in row.cells.indices where plan.usedColumns[column] && template.parameters[column] == nil {
      guard let cell: JSON = row.cells[column], let columns: BatchColumns = plan.rows.table?.columns,
        !columns.isReserved(column)
      else { continue }
      log.add(
        .warning(
          "\(row.template.quoted) has no parameter \(columns.all[column].name.quoted), so this cell is not used",
          at: cell.place, hint: "empty the cell; 'whorl templates \(row.template)' lists the parameters"))
    }
  }

  private mutating func spareResources() {
    let paths: [String] = resources.paths
    guard paths.count > resourceCount else { return }
    inputs.formUnion(paths.compactMap(Files.identity))
    resourceCount = paths.count
    if resourceCount > BatchWorker.resourceLimit { (resources, resourceCount) = (Resources(), 0) }
  }

  private mutating func write(_ files: [OutputFile], of row: BatchRows.Row) throws(Diagnostic) {
    if row.stem.utf8.contains(UInt8(ascii: "/")) { try enterSubfolder(FilePath.folder(of: row.stem)) }
    let stem: String = FilePath.joined(batch.outputFolder, row.stem)
    for file in files {
      let path: String = file.path(stem: stem)
      findsFolderEmpty = findsFolderEmpty && Files.create(file.bytes, at: path)
      let changed: Bool =
        findsFolderEmpty ? true : try Files.write(file.bytes, to: path, sparing: inputs, followsLinks: false)
      if changed { tally.writtenFiles += 1 } else { tally.unchangedFiles += 1 }
    }
  }

  /// A link could lead out of the output folder, or give two rows one file.
  private mutating func enterSubfolder(_ name: String) throws(Diagnostic) {
    guard name != "." && !subfolders.contains(name) else { return }
    try enterSubfolder(FilePath.folder(of: name))
    let path: String = FilePath.joined(batch.outputFolder, name)
    guard !Files.isLink(path) else {
      throw .error(
        "\(path.quoted) is a link, which may lead anywhere", hint: "give -o the folder that the link leads to")
    }
    if !batch.isChecking { try Files.makeFolder(path) }
    subfolders.insert(name)
  }

  private mutating func compare(_ files: [OutputFile], of row: BatchRows.Row, log: inout DiagnosticLog)
    throws(Diagnostic)
  {
    if row.stem.utf8.contains(UInt8(ascii: "/")) { try enterSubfolder(FilePath.folder(of: row.stem)) }
    for file in files {
      let path: String = FilePath.joined(batch.outputFolder, file.path(stem: row.stem))
      let comparison: Files.Comparison = Files.compare(file.bytes, with: path)
      guard comparison != .same else {
        tally.unchangedFiles += 1
        continue
      }
      // What could never be written is the row's fault, and no run without the check would mend it.
      if comparison == .different {
        try Files.checkWritable(path, sparing: checkInputs.all(of: batch, rows: plan.rows), followsLinks: false)
      }
      tally.staleFiles += 1
      log.add(.error("'\(path)' is \(comparison == .missing ? "missing" : "out of date")"))
    }
  }

  /// Places a diagnostic at its row. One that arose in another file keeps that file's place in its message.
  private func note(_ diagnostic: Diagnostic, of row: BatchRows.Row, index: Int) -> BatchTally.Note {
    let file: String = plan.rows.file(of: row)
    var shown: Diagnostic = diagnostic
    if let origin: String = diagnostic.file, origin != file {
      // A faulty argument is no row's fault.
      if batch.arguments.contains(where: { $0.file == origin }) {
        return BatchTally.Note(row: index, diagnostic: diagnostic, gist: diagnostic)
      }
      shown.message += " (\(origin)\(diagnostic.place.map { ":\($0.line):\($0.column)" } ?? ""))"
      shown.place = nil
    }
    (shown.file, shown.place) = (file, shown.place ?? row.place)
    var gist: Diagnostic = shown
    if gist.severity == .warning && row.place != nil { gist.place = nil }
    return BatchTally.Note(row: index, diagnostic: shown, gist: gist)
  }
}
