import WhorlSupport
import WhorlSystem

/// An error that the compiler printed, with the notes that follow it.
struct CompilerMessage: Equatable {
  /// Nil if neither the error nor a note is in a file that the reader was told of.
  var file: String?
  var place: SourceLocation?
  var text: String
  var notes: [String] = []

  /// Reads lines of the form `FILE:LINE:COLUMN: error: TEXT`.
  static func errors(in output: String, files: [String]) -> [CompilerMessage] {
    var errors: [CompilerMessage] = []
    let lines = output.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)

    // The compiler quotes the source above a caret, and the source may look like a message.
    for (line, next) in zip(lines, lines.dropFirst() + [""]) where !isCaretLine(next) {
      guard let (severity, message) = parse(line, files: files) else { continue }
      if severity == "error" {
        errors.append(message)
      } else if let last = errors.indices.last {
        errors[last].notes.append(message.text)
        // An error in the expansion of a macro, or at the very end of a file, has its place in a note.
        if errors[last].file == nil { (errors[last].file, errors[last].place) = (message.file, message.place) }
      }
    }
    return errors
  }

  private static func parse(_ line: Substring, files: [String]) -> (severity: Substring, message: CompilerMessage)? {
    let file = files.filter { line.utf8.starts(with: "\($0):".utf8) }.max { $0.count < $1.count }
    let rest = Substring(line.utf8.dropFirst(file?.utf8.count ?? 0))
    guard let match = rest.firstMatch(of: /:(\d{1,9}):(\d{1,9}): (error|note): (.*)/) else { return nil }

    let place = SourceLocation(line: Int(match.1) ?? 1, column: Int(match.2) ?? 1)
    return (match.3, CompilerMessage(file: file, place: file == nil ? nil : place, text: String(match.4)))
  }

  private static func isCaretLine(_ line: Substring) -> Bool {
    line.contains("^") && line.allSatisfy { " \t~^".contains($0) }
  }
}

extension Program.Outcome {
  /// The line that best says why the compiler failed, without the path of the temporary folder that it worked in.
  func cause(hiding folder: String) -> String {
    let lines = messages.replacing(folder + "/", with: "").split(whereSeparator: \.isNewline)
    let line = lines.first { $0.contains("error: ") && !$0.contains("command failed") } ?? lines.first
    return line.map(String.init) ?? "it \(ending)"
  }
}
