import WhorlMotion
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// What must be known of all the rows before any is written. A row's own faults are left for the workers to find.
struct BatchPlan: Sendable {
  let rows: BatchRows
  /// For each row that would write an earlier row's file, that row.
  private(set) var clashes: [Int: (row: Int, file: String)] = [:]
  /// The files that rows read, which no row may replace.
  private(set) var inputs: Set<Files.Identity> = []
  /// For each column, whether it sets a parameter of any row's template.
  private(set) var usedColumns: [Bool]
  private var suspects: BatchSuspects = BatchSuspects()

  /// Unless it `findsInputs`, only the table and the scenes are known as inputs.
  init(_ batch: Batch, rows: BatchRows, findsInputs: Bool, log: inout DiagnosticLog) throws(Diagnostic) {
    self.rows = rows
    usedColumns = rows.table?.columns.all.map { _ in false } ?? []
    log.add(rows.table?.content.warnings ?? [], inFile: rows.path)
    spare([batch.path == "-" ? "/dev/stdin" : batch.path])
    // A new folder cannot hold an input.
    let mayHoldInputs: Bool = findsInputs && Files.kind(of: batch.outputFolder) != nil
    let infixes: [String] = batch.options.variants.map(\.infix)
    var templates: BatchTemplates = BatchTemplates(arguments: batch.arguments)
    var owners: [String: Int] = Dictionary(minimumCapacity: rows.count)
    var (met, names, isComplete): (Set<String>, [String], Bool) = ([], [], true)
    var latest: String?
    for index in 0..<rows.count {
      let decoded: BatchRows.Row? = try? rows.row(index)
      if let decoded: BatchRows.Row { claim(decoded, index: index, infixes: infixes, owners: &owners) }
      let row: BatchRows.Row? = decoded ?? rows.outline(of: index)
      let template: BatchTemplates.Template? = row.flatMap { try? templates.template(for: $0, in: rows) }
      if mayHoldInputs && (decoded == nil || template == nil) {
        spareSuspects(rows.texts(of: index).map { FilePath.joined(rows.folder, $0) })
        spareSuspects(batch.arguments.compactMap(\.path))
      }
      guard let row: BatchRows.Row, let template: BatchTemplates.Template else {
        isComplete = false
        continue
      }
      let isNew: Bool = row.template != latest && met.insert(row.template).inserted
      latest = row.template
      if isNew {
        names += template.input.parameters.map(\.name).filter { !names.contains($0) }
        usedColumns = zip(usedColumns, template.parameters).map { $0 || $1 != nil }
        spare(template.input.files)
      }
      guard mayHoldInputs && decoded != nil else { continue }
      if isNew && (!template.input.files.isEmpty || !batch.arguments.isEmpty) || namesNewFile(row, template) {
        spareResources(of: row, template)
      }
    }
    try checkUse(of: batch.arguments, names: names, isComplete: isComplete, log: &log)
  }

  /// Unless `isComplete`, a template that could not be read may be the one that takes a column or an argument.
  private func checkUse(
    of arguments: [Argument], names: [String], isComplete: Bool, log: inout DiagnosticLog
  ) throws(Diagnostic) {
    if let columns: BatchColumns = rows.table?.columns {
      let unused: [Int] = usedColumns.indices.filter { !usedColumns[$0] && !columns.isReserved($0) }
      let complaints: [Diagnostic] = unused.map { columns.complaint(about: $0, names: names) }
      log.add(complaints.filter { isComplete || $0.severity == .error }, inFile: rows.path)
    }
    try arguments.filter {
      isComplete || !names.contains($0.name) && Suggestion.nearest(to: $0.name, among: names) != nil
    }
    .checkNames(among: names)
  }

  private mutating func claim(_ row: BatchRows.Row, index: Int, infixes: [String], owners: inout [String: Int]) {
    let stem: String = row.stem.caseFolded
    for format in row.formats {
      for infix in infixes {
        let key: String = stem + infix + format.ending
        guard let owner: Int = owners[key] else {
          owners[key] = index
          continue
        }
        if clashes[index] == nil { clashes[index] = (owner, row.stem + infix + format.ending) }
      }
    }
  }

  private mutating func spare(_ paths: [String]) { inputs.formUnion(paths.compactMap(Files.identity)) }

  /// Whether a cell looks like the name of an output, and leads to a file that is not yet known as an input.
  private func namesNewFile(_ row: BatchRows.Row, _ template: BatchTemplates.Template) -> Bool {
    zip(row.cells, template.parameters).contains { cell, parameter in
      guard parameter != nil, let text: String = cell?.string, text.utf8.last ?? 0 > 0x40,
        OutputFormat(endingOf: text) != nil,
        let file: Files.Identity = Files.identity(of: FilePath.joined(rows.folder, text))
      else { return false }
      return !inputs.contains(file)
    }
  }

  /// Only compiling tells which artwork and fonts a scene reads.
  private mutating func spareResources(of row: BatchRows.Row, _ template: BatchTemplates.Template) {
    guard case .scene(let source) = template.input.content else { return }
    let resources: Resources = Resources()
    let arguments: [Argument] = template.arguments(for: row, in: rows)
    if (try? source.compile(with: arguments, resources: resources, cache: MotionCache())) == nil {
      // A faulty row may stop before it reads its files, and they are the user's all the same.
      _ = try? source.compile(with: [], resources: resources, cache: MotionCache())
      spareSuspects(arguments.compactMap(\.path) + template.input.files)
    }
    spare(resources.paths)
  }

  private mutating func spareSuspects(_ paths: [String]) { inputs.formUnion(suspects.files(among: paths)) }
}
