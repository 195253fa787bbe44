import WhorlSupport

/// What a batch did. It is the same for any number of threads.
package struct BatchReport: Sendable {
  /// The diagnostics in row order. A warning that many rows share is given for the first.
  package private(set) var log: DiagnosticLog
  /// The number of rows, which is zero if the batch was refused as a whole.
  package let rowCount: Int
  package private(set) var failedRows: Int = 0
  package private(set) var writtenFiles: Int = 0
  package private(set) var unchangedFiles: Int = 0
  /// The files that a check found to be missing or different.
  package private(set) var staleFiles: Int = 0

  /// `log` holds what was found before any row was exported.
  init(log: DiagnosticLog, rowCount: Int = 0, tallies: [BatchTally] = []) {
    self.log = log
    self.rowCount = rowCount

    for tally in tallies {
      failedRows += tally.failedRows
      writtenFiles += tally.files.written
      unchangedFiles += tally.files.unchanged
      staleFiles += tally.files.stale
    }

    var seenKeys: Set<Diagnostic> = []
    let messages = tallies.flatMap(\.messages).sorted { $0.row < $1.row }
    for message in messages where seenKeys.insert(message.deduplicationKey).inserted {
      self.log.add(message.diagnostic)
    }
  }
}

/// What one worker has done.
struct BatchTally: Sendable {
  struct Message: Sendable {
    /// The index of the row that the message is about.
    let row: Int
    let diagnostic: Diagnostic
    /// Messages that say the same thing of different rows have equal keys.
    let deduplicationKey: Diagnostic
  }

  var failedRows: Int = 0
  var files: FileCounts = .init()
  private(set) var messages: [Message] = []
  private var seenKeys: Set<Diagnostic> = []

  /// Drops a message whose key has been seen. A worker meets its rows in order, so the earliest row keeps it.
  mutating func add(_ message: Message) {
    if seenKeys.insert(message.deduplicationKey).inserted { messages.append(message) }
  }
}

/// How many output files had each outcome.
struct FileCounts: Sendable {
  var written: Int = 0
  var unchanged: Int = 0
  var stale: Int = 0
}
