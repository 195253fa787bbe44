import Synchronization
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// Exports every row of a table, or every scene in a folder.
package struct Batch: Sendable {
  /// The most rows that a worker takes at once.
  private static let longestRun: Int = 32

  /// The table or the folder.
  package var path: String
  package var outputFolder: String = "."
  /// For the rows that name none.
  package var formats: [OutputFormat] = [.svg]
  /// For the rows that have the parameter and leave its cell empty.
  package var arguments: [Argument] = []
  package var options: PipelineOptions = PipelineOptions()
  /// Writes nothing, and reports each output that is missing or differs.
  package var isChecking: Bool = false
  /// Nil uses every processor. It changes neither the files nor the report.
  package var jobs: Int?

  package init(path: String) { self.path = path }

  /// A faulty row is reported and spares the others. A fault of the whole batch is found before anything is written.
  /// - Parameter progress: Told of the rows done and the rows in all, by one thread at a time.
  package func run(progress: @Sendable (Int, Int) -> Void = { _, _ in }) -> BatchReport {
    var report: BatchReport = BatchReport(log: DiagnosticLog(isStrict: options.isStrict))
    let plan: BatchPlan? = report.log.attempt { log throws(Diagnostic) in
      let rows: BatchRows = try BatchRows(path: path, formats: formats)
      let plan: BatchPlan = try BatchPlan(self, rows: rows, findsInputs: !isChecking, log: &log)
      if !isChecking && !log.hasErrors { try Files.makeFolder(outputFolder) }
      return plan
    }
    guard let plan: BatchPlan, !report.log.hasErrors else { return report }
    let count: Int = plan.rows.count
    let workers: Int = max(1, min(count, jobs ?? Workers.processorCount))
    let next: Atomic<Int> = Atomic(0)
    let tallies: Mutex<[BatchTally]> = Mutex([])
    let checkInputs: BatchCheckInputs = BatchCheckInputs()
    Workers.run(count: workers) { number in
      var worker: BatchWorker = BatchWorker(batch: self, plan: plan, checkInputs: checkInputs)
      while true {
        // Long runs are quicker, and short ones towards the end keep the workers level.
        let run: Int = max(1, min(Batch.longestRun, (count - next.load(ordering: .relaxed)) / (workers * 4)))
        let start: Int = next.wrappingAdd(run, ordering: .relaxed).oldValue
        guard start < count else { break }
        if number == 0 { progress(start, count) }
        worker.export(rows: start..<min(count, start + run))
      }
      tallies.withLock { $0.append(worker.tally) }
    }
    report.rowCount = count
    report.add(tallies.withLock { $0 })
    return report
  }
}
