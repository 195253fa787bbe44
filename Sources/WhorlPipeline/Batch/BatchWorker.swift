import WhorlFiles
import WhorlSceneFile
import WhorlSyntax

/// One thread's share of a batch.
struct BatchWorker {
  /// Bounds the memory of a batch in which every row has artwork of its own.
  private static let resourceLimit: Int = 32

  private let batch: Batch
  private let plan: BatchPlan
  private let checkInputs: BatchCheckInputs
  private var templates: BatchTemplates
  private var resources: Resources = Resources()
  private var resourceCount: Int = 0
  private var inputs: Set<Files.Identity>
  private var subfolders: Set<String> = []
  private(set) var tally: BatchTally = BatchTally()

  init(batch: Batch, plan: BatchPlan, checkInputs: BatchCheckInputs) {
    (self.batch, self.plan, self.checkInputs) = (batch, plan, checkInputs)
    (templates, inputs) = (BatchTemplates(arguments: batch.arguments), Set(plan.inputs.lazy.map { $0 }))
  }

  mutating func export(row index: Int) {
    let row: BatchRows.Row
    do {
      row = try plan.rows.row(index)
    } catch {
      tally.failedRows += 1
      return tally.add(BatchTally.Note(row: index, diagnostic: error, gist: error))
    }
    var log: DiagnosticLog = DiagnosticLog(isStrict: batch.options.isStrict)
    do throws(Diagnostic) {
      let files: [OutputFile] = try outputs(of: row, index: index, log: &log)
      if log.hasErrors {
        tally.failedRows += 1
      } else if batch.isChecking {
        try compare(files, of: row, log: &log)
      } else {
        try write(files, of: row)
      }
    } catch {
      tally.failedRows += 1
      log.add(error)
    }
    for diagnostic in log.diagnostics { tally.add(note(diagnostic, of: row, index: index)) }
  }

  private mutating func outputs(
    of row: BatchRows.Row, index: Int, log: inout DiagnosticLog
  ) throws(Diagnostic) -> [OutputFile] {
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
    return try compilation.outputs(row.formats, log: &log)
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
      let changed: Bool = try Files.write(file.bytes, to: file.path(stem: stem), sparing: inputs, followsLinks: false)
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
