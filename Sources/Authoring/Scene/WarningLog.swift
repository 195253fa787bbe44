import WhorlSupport

/// Collects the warnings and notes of all the phases that compile one scene.
final class WarningLog {
  private(set) var warnings: [Diagnostic] = []

  func warn(_ message: String, at place: SourceLocation?, hint: String) {
    warnings.append(.warning(message, at: place, hint: hint))
  }

  func note(_ message: String, at place: SourceLocation?, hint: String) {
    warnings.append(.note(message, at: place, hint: hint))
  }

  func add(_ diagnostic: Diagnostic) {
    warnings.append(diagnostic)
  }
}
