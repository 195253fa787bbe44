import Synchronization
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// Exports every row of a table, or every input in a folder.
///
/// A `BatchPlan` first looks over all the rows, and then a `BatchWorker` on each thread exports its share of them.
package struct Batch: Sendable {
  /// The rows that are left are split into at least this many groups for each worker. Groups so shrink towards the
  /// end, and the workers finish at about the same time. The value was found by trial.
  private static let groupsPerWorker: Int = 4

  /// The table or the folder. `-` is a table on standard input.
  package var path: String
  /// Which files of a folder are converted. Nil takes its scenes.
  package var source: BatchSource?
  package var outputFolder: String = "."
  /// The formats of the rows that name none.
  package var formats: [FileFormat] = [FormatTable.standard.defaultFormat]
  /// The template of the rows that name none: a template's name, or a path from the current folder.
  package var template: String?
  /// The values for the rows that have the parameter and leave its cell empty.
  package var arguments: [Argument] = []
  package var options: PipelineOptions = .init()
  /// Writes nothing, and reports each output that is missing or differs.
  package var isChecking: Bool = false
  /// The number of threads, or nil for one on each processor. It changes neither the files nor the report.
  package var jobs: Int?

  package init(path: String) {
    self.path = path
  }

  /// A faulty row is reported, and the others are exported. A fault of the whole batch is found before anything is
  /// written.
  /// - Parameter progress: Is told how many rows are done and how many there are, always by the same thread.
  package func run(progress: @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }) -> BatchReport {
    var log = DiagnosticLog(isStrict: options.isStrict)
    guard let plan = log.attempt(prepare), !log.hasErrors else { return BatchReport(log: log) }

    return BatchReport(log: log, rowCount: plan.rows.count, tallies: export(plan, progress: progress))
  }

  /// How many threads share this many pieces of work.
  func workerCount(for workCount: Int) -> Int {
    max(1, min(workCount, jobs ?? Workers.processorCount))
  }

  private func prepare(log: inout DiagnosticLog) throws(Diagnostic) -> BatchPlan {
    // A wrong default would otherwise be reported for every row.
    if let template { _ = try SceneInput.named(template) }
    let rows = try BatchRows(of: self)
    log.add(rows.table?.content.diagnostics ?? [], inFile: rows.label)

    let plan = BatchPlan(self, rows: rows, findsAllInputs: !isChecking)
    try plan.parameterUse.check(arguments, in: rows, log: &log)

    if !isChecking && !log.hasErrors { try Files.makeFolder(outputFolder) }
    return plan
  }

  private func export(_ plan: BatchPlan, progress: @Sendable (Int, Int) -> Void) -> [BatchTally] {
    let rowCount = plan.rows.count
    let workerCount = workerCount(for: rowCount)
    // Other people's files differ too much in their time and their memory to be handed out in groups.
    let largestGroup = source == nil ? BatchWorker.rowsPerGroup : 1
    let nextRow = Atomic(0)
    let tallies = Mutex<[BatchTally]>([])
    let allInputs = DeferredInputs(batch: self, rows: plan.rows)

    Workers.run(count: workerCount) { workerNumber in
      var worker = BatchWorker(batch: self, plan: plan, allInputs: allInputs)
      while true {
        let rowsLeft = rowCount - nextRow.load(ordering: .relaxed)
        let groupSize = max(1, min(largestGroup, rowsLeft / (workerCount * Self.groupsPerWorker)))
        let start = nextRow.wrappingAdd(groupSize, ordering: .relaxed).oldValue
        guard start < rowCount else { break }

        if workerNumber == 0 { progress(start, rowCount) }
        worker.export(rows: start..<min(rowCount, start + groupSize))
      }
      tallies.withLock { $0.append(worker.tally) }
    }
    return tallies.withLock { $0 }
  }
}
