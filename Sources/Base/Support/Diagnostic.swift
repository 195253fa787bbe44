/// A place in a text file. Both numbers count from 1, and columns count Unicode scalars.
package struct SourceLocation: Hashable, Sendable {
  package var line: Int
  package var column: Int

  package init(line: Int, column: Int = 1) {
    self.line = line
    self.column = column
  }

  package func advanced(by columns: Int) -> SourceLocation { SourceLocation(line: line, column: column + columns) }
}

/// Something wrong with an input: where it is, what it is, and what to try.
package struct Diagnostic: Error, Hashable, Sendable {
  package enum Severity: String, Sendable { case error, warning }

  package var severity: Severity
  package var file: String?
  package var place: SourceLocation?
  /// Starts in lower case and has no full stop.
  package var message: String
  package var hint: String?

  package static func error(_ message: String, at place: SourceLocation? = nil, hint: String? = nil) -> Diagnostic {
    Diagnostic(severity: .error, place: place, message: message, hint: hint)
  }

  package static func warning(_ message: String, at place: SourceLocation? = nil, hint: String? = nil) -> Diagnostic {
    Diagnostic(severity: .warning, place: place, message: message, hint: hint)
  }

  /// Gives it a place, unless it has one already.
  package func placed(at fallback: SourceLocation?) -> Diagnostic {
    var copy: Diagnostic = self
    copy.place = place ?? fallback
    return copy
  }

  /// Names the file, unless one is named already.
  package func inFile(_ name: String) -> Diagnostic {
    var copy: Diagnostic = self
    copy.file = file ?? name
    return copy
  }
}

extension Diagnostic: CustomStringConvertible {
  /// `FILE:LINE:COLUMN: error: what is wrong`, then the hint on a line of its own.
  package var description: String {
    let parts: [String] = [file, place.map { "\($0.line):\($0.column)" }].compactMap { $0 }
    let head: String = (parts.isEmpty ? "" : parts.joined(separator: ":") + ": ") + "\(severity.rawValue): \(message)"
    return head.printable + (hint.map { "\nhint: \($0.printable)" } ?? "")
  }
}

extension StringProtocol {
  /// The text with its control characters spelled out, so that it cannot steer a terminal.
  package var printable: String {
    unicodeScalars.reduce(into: "") { result, scalar in
      let isControl: Bool = scalar.value < 0x20 || (0x7F...0x9F).contains(scalar.value)
      result += isControl ? scalar.escaped(asASCII: true) : String(scalar)
    }
  }

  /// In single quotes for a message, and cut short if it is long.
  package var quoted: String {
    let head: SubSequence = prefix(80)
    return head.endIndex == endIndex ? "'\(self)'" : "'\(head)…'"
  }
}
