/// Something to tell the user about an input: where it is, what it is, and what to try.
package struct Diagnostic: Error, Hashable, Sendable {
  package enum Severity: String, Sendable {
    /// The input is refused.
    case error
    /// The picture may not be what the input says. `--strict` makes a warning an error.
    case warning
    /// Advice, which never fails a command. `--strict` ignores a note.
    case note
  }

  package var severity: Severity
  package var file: String?
  package var place: SourceLocation?
  /// What is the matter. A message starts in lower case and has no full stop.
  package var message: String
  /// What to try, written like the message.
  package var hint: String?
  /// The players that a validator's finding concerns. Empty where players do not come into it.
  package var players: Players = []
  /// Whether an error is that a file is nested more deeply than its parsers allow.
  package var isAboutNesting: Bool = false

  package init(_ severity: Severity, _ message: String, at place: SourceLocation? = nil, hint: String? = nil) {
    self.severity = severity
    self.message = message
    self.place = place
    self.hint = hint
  }

  package static func error(_ message: String, at place: SourceLocation? = nil, hint: String? = nil) -> Diagnostic {
    Diagnostic(.error, message, at: place, hint: hint)
  }

  package static func tooDeep(_ message: String, at place: SourceLocation?, hint: String) -> Diagnostic {
    var error = error(message, at: place, hint: hint)
    error.isAboutNesting = true
    return error
  }

  package static func warning(_ message: String, at place: SourceLocation? = nil, hint: String? = nil) -> Diagnostic {
    Diagnostic(.warning, message, at: place, hint: hint)
  }

  package static func note(_ message: String, at place: SourceLocation? = nil, hint: String? = nil) -> Diagnostic {
    Diagnostic(.note, message, at: place, hint: hint)
  }

  /// A copy that lies at `fallback`, unless the diagnostic has a place already.
  package func placed(at fallback: SourceLocation?) -> Diagnostic {
    var copy = self
    copy.place = place ?? fallback
    return copy
  }

  /// A copy that concerns the players, unless the diagnostic concerns some already.
  package func concerning(_ fallback: Players) -> Diagnostic {
    var copy = self
    if players.isEmpty { copy.players = fallback }
    return copy
  }

  /// A copy that names the file, unless the diagnostic names one already.
  package func inFile(_ name: String) -> Diagnostic {
    var copy = self
    copy.file = file ?? name
    return copy
  }
}

extension Diagnostic: CustomStringConvertible {
  /// `FILE:LINE:COLUMN: error: what is wrong`, then the hint on a line of its own.
  package var description: String {
    let origin = [file, place.map { "\($0.line):\($0.column)" }].compactMap { $0 }
    let prefix = origin.isEmpty ? "" : origin.joined(separator: ":") + ": "
    let headline = "\(prefix)\(severity.rawValue): \(message)".printable

    guard let hint else { return headline }
    return "\(headline)\nhint: \(hint.printable)"
  }
}
