internal import WhorlSupport
internal import WhorlSystem

/// An error or a warning: where it is, what is wrong, and what to try.
public struct Issue: Error, Hashable, Sendable, CustomStringConvertible {
  private let diagnostic: Diagnostic

  init(_ diagnostic: Diagnostic) { self.diagnostic = diagnostic }

  /// False for a warning.
  public var isError: Bool { diagnostic.severity == .error }
  public var file: String? { diagnostic.file }
  /// Lines and columns count from 1. A scene built in Swift has neither.
  public var line: Int? { diagnostic.place?.line }
  public var column: Int? { diagnostic.place?.column }
  public var message: String { diagnostic.message }
  public var hint: String? { diagnostic.hint }
  /// As the `whorl` command prints it.
  public var description: String { diagnostic.description }
}

/// Runs the engine on a stack that holds the deepest legal input, whichever thread calls.
func reporting<Value>(_ body: () throws(Diagnostic) -> Value) throws(Issue) -> Value {
  try Workers.withLargeStack { Result(catching: body) }.mapError(Issue.init).get()
}
