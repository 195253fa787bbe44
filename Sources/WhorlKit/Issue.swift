internal import WhorlSupport
internal import WhorlSystem

/// An error, a warning or a note: where it is, what is wrong, and what to try.
public struct Issue: Error, Hashable, Sendable, CustomStringConvertible {
  private let diagnostic: Diagnostic

  init(_ diagnostic: Diagnostic) {
    self.diagnostic = diagnostic
  }

  /// True for an error, and false for a warning or a note.
  public var isError: Bool { diagnostic.severity == .error }
  /// The file that the issue is about, if there is one.
  public var file: String? { diagnostic.file }
  /// The line in that file, counting from 1. A scene that is built in Swift has no lines.
  public var line: Int? { diagnostic.place?.line }
  /// The column in that line, counting Unicode scalars from 1.
  public var column: Int? { diagnostic.place?.column }
  /// What is wrong.
  public var message: String { diagnostic.message }
  /// What to try.
  public var hint: String? { diagnostic.hint }
  /// The players that a finding of `validate` concerns. Empty where players do not come into it, as for a scene.
  public var players: Set<Player> { Set(diagnostic.players.members.map(Player.init)) }
  /// The issue as the `whorl` command prints it.
  public var description: String { diagnostic.description }
}

extension [Diagnostic] {
  /// The errors and warnings. Notes are left out: a client takes any issue that is not an error for a warning, and
  /// may well fail its job for one.
  var issues: [Issue] { filter { $0.severity != .note }.map(Issue.init) }
  var notes: [Issue] { filter { $0.severity == .note }.map(Issue.init) }
}

/// Runs `body`, and throws its diagnostic as an issue.
func throwingIssue<Value>(_ body: () throws(Diagnostic) -> Value) throws(Issue) -> Value {
  do {
    return try body()
  } catch {
    throw Issue(error)
  }
}

/// Runs `body` on a stack that holds the deepest legal input, whichever thread calls, and throws its diagnostic as an
/// issue.
func onLargeStack<Value>(_ body: () throws(Diagnostic) -> Value) throws(Issue) -> Value {
  try Workers.withLargeStack { Result(catching: body) }.mapError(Issue.init).get()
}
