import WhorlSupport

/// The diagnostics of a run in order, each once.
package struct DiagnosticLog: Sendable {
  private let isStrict: Bool
  private var seen: Set<Diagnostic> = []
  package private(set) var diagnostics: [Diagnostic] = []
  package private(set) var hasErrors: Bool = false

  /// A strict log turns warnings into errors.
  package init(isStrict: Bool) { self.isStrict = isStrict }

  package mutating func add(_ diagnostic: Diagnostic) {
    var judged: Diagnostic = diagnostic
    if isStrict { judged.severity = .error }
    guard seen.insert(judged).inserted else { return }
    diagnostics.append(judged)
    hasErrors = hasErrors || judged.severity == .error
  }

  package mutating func add(_ diagnostics: [Diagnostic], inFile file: String) {
    for diagnostic in diagnostics { add(diagnostic.inFile(file)) }
  }

  /// Runs `body`, and records what it throws.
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
