import Synchronization
import WhorlSystem

/// The files that a batch reads, for a check. Finding them costs compiles, so it waits until an output differs.
final class BatchCheckInputs: Sendable {
  private let known: Mutex<Set<Files.Identity>?> = Mutex(nil)

  func all(of batch: Batch, rows: BatchRows) -> Set<Files.Identity> {
    known.withLock { known in
      var log: DiagnosticLog = DiagnosticLog(isStrict: false)
      if known == nil { known = (try? BatchPlan(batch, rows: rows, findsInputs: true, log: &log))?.inputs ?? [] }
      return known ?? []
    }
  }
}
