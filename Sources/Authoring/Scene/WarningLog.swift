import WhorlSupport

/// Collects the warnings of all the phases that compile one scene.
final class WarningLog {
  private(set) var warnings: [Diagnostic] = []

  func warn(_ message: String, at place: SourceLocation?, hint: String) {
    warnings.append(.warning(message, at: place, hint: hint))
  }
}
