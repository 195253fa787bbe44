import WhorlSupport

extension CompiledScene {
  /// Use `diagnostics`, since there may be notes among them.
  package var warnings: [Diagnostic] { diagnostics }
}
