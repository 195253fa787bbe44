import WhorlSupport

/// The motion that a format's reader found in a file.
package struct ReadFile: Sendable {
  package var composition: Composition
  /// Warnings and notes about the file.
  package var diagnostics: [Diagnostic]

  package init(composition: Composition, diagnostics: [Diagnostic] = []) {
    self.composition = composition
    self.diagnostics = diagnostics
  }
}
