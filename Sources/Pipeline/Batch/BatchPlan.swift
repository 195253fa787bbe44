import Synchronization
import WhorlSystem

/// What must be known of all the rows before any is written. A row's own faults are left for the workers to find.
struct BatchPlan: Sendable {
  let rows: BatchRows
  /// The rows that would write an earlier row's file, by their index.
  let clashes: [Int: FileClaims.Clash]
  /// The files that rows read, which no row may replace.
  let inputs: Set<Files.Identity>
  let parameterUse: ParameterUse

  /// Unless the plan `findsAllInputs`, it knows only the table and the scene files as inputs.
  init(_ batch: Batch, rows: BatchRows, findsAllInputs: Bool) {
    // An output folder that does not exist yet cannot hold an input.
    let searchesForInputs = findsAllInputs && Files.kind(of: batch.outputFolder) != nil

    var templates = TemplateCache(rows: rows, arguments: batch.arguments)
    var claims = FileClaims(rowCount: rows.count, variants: batch.options.variants)
    var finder = InputFinder(batch: batch, rows: rows)
    var parameterUse = ParameterUse(columnCount: rows.table?.columns.all.count ?? 0)
    var seenTemplates: Set<String> = []

    for index in 0..<rows.count {
      let row = try? rows.row(index)
      if let row { claims.add(row, index: index) }

      let reference = row?.template ?? rows.template(ofFaultyRow: index)
      guard let reference, let template = try? templates.template(reference) else {
        parameterUse.lacksATemplate = true
        if searchesForInputs { finder.addPossibleInputs(ofFaultyRow: index) }
        continue
      }

      let isFirstUse = seenTemplates.insert(reference).inserted
      if isFirstUse {
        parameterUse.add(template)
        finder.add(template.input)
      }

      guard searchesForInputs else { continue }
      if let row {
        finder.addResources(of: row, template: template, isFirstUse: isFirstUse)
      } else {
        finder.addPossibleInputs(ofFaultyRow: index)
      }
    }

    if searchesForInputs { finder.addImagesAtRisk() }

    self.rows = rows
    self.parameterUse = parameterUse
    clashes = claims.clashes
    inputs = finder.inputs
  }
}

/// All the files that a batch reads. Finding them costs compiles, so a check asks only once an output differs.
final class DeferredInputs: Sendable {
  private let batch: Batch
  private let rows: BatchRows
  private let found: Mutex<Set<Files.Identity>?> = .init(nil)

  init(batch: Batch, rows: BatchRows) {
    self.batch = batch
    self.rows = rows
  }

  func find() -> Set<Files.Identity> {
    found.withLock { found in
      let inputs = found ?? BatchPlan(batch, rows: rows, findsAllInputs: true).inputs
      found = inputs
      return inputs
    }
  }
}
