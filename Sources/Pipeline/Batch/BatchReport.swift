import WhorlSupport

package struct BatchReport: Sendable {
  /// In row order. A warning that many rows share is given for the first.
  package internal(set) var log: DiagnosticLog
  /// Zero if the batch was refused as a whole.
  package internal(set) var rowCount: Int = 0
  package private(set) var failedRows: Int = 0
  package private(set) var writtenFiles: Int = 0
  package private(set) var unchangedFiles: Int = 0
  /// The files that a check found to be missing or different.
  package private(set) var staleFiles: Int = 0

  init(log: DiagnosticLog) { self.log = log }

  mutating func add(_ tallies: [BatchTally]) {
    for tally in tallies {
      (failedRows, writtenFiles) = (failedRows + tally.failedRows, writtenFiles + tally.writtenFiles)
      (unchangedFiles, staleFiles) = (unchangedFiles + tally.unchangedFiles, staleFiles + tally.staleFiles)
    }
    var seen: Set<Diagnostic> = []
    for note in tallies.flatMap(\.notes).sorted(by: { $0.row < $1.row }) where seen.insert(note.gist).inserted {
      log.add(note.diagnostic)
    }
  }
}

/// What one worker has done.
struct BatchTally: Sendable {
  struct Note: Sendable {
    let row: Int
    let diagnostic: Diagnostic
    /// Equal for notes that say the same thing of different rows.
    let gist: Diagnostic
  }

  var failedRows: Int = 0
  var writtenFiles: Int = 0
  var unchangedFiles: Int = 0
  var staleFiles: Int = 0
  private(set) var notes: [Note] = []
  private var gists: Set<Diagnostic> = []

  /// A worker meets its rows in order, so the first note with a gist is the one to keep.
  mutating func add(_ note: Note) { if gists.insert(note.gist).inserted { notes.append(note) } }
}
