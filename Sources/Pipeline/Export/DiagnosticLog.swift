import WhorlSupport

/// The diagnostics of a run in order, each once.
package struct DiagnosticLog: Sendable {
  package private(set) var diagnostics: [Diagnostic] = []
  package private(set) var hasErrors: Bool = false
  private let isStrict: Bool
  private var seen: Set<Diagnostic> = []

  /// A strict log turns warnings into errors. A note is only advice, so it stays a note.
  package init(isStrict: Bool) {
    self.isStrict = isStrict
  }

  package mutating func add(_ diagnostic: Diagnostic) {
    var diagnostic = diagnostic
    if isStrict && diagnostic.severity == .warning { diagnostic.severity = .error }
    guard seen.insert(diagnostic).inserted else { return }

    diagnostics.append(diagnostic)
    if diagnostic.severity == .error { hasErrors = true }
  }

  /// Adds the diagnostics, and gives `file` to those that name none.
  package mutating func add(_ diagnostics: [Diagnostic], inFile file: String) {
    for diagnostic in diagnostics { add(diagnostic.inFile(file)) }
  }

  /// Runs `body`. If it throws, the error is logged and the result is nil.
  @discardableResult
  package mutating func attempt<Value>(_ body: (inout DiagnosticLog) throws(Diagnostic) -> Value) -> Value? {
    do {
      return try body(&self)
    } catch {
      add(error)
      return nil
    }
  }
}
