import Foundation
import WhorlSupport
import WhorlSystem

/// Tells why a run of the user's program gave no recording.
struct CrashReport {
  /// A longer message of the program's is cut short.
  private static let longestQuote: Int = 300

  let files: [SourceFile]
  let limits: Program.Limits

  func error(for outcome: Program.Outcome) -> Diagnostic {
    let lines = outcome.messages.split(whereSeparator: \.isNewline)
    let error: Diagnostic =
      switch outcome.ending {
      case .outOfTime:
        .error(
          "the view's code was still running after the time limit of \(limits.seconds.plain) s",
          hint: "look for an endless loop, or a wait in real time; if the code is only slow, raise --time-limit")
      case .outOfMemory:
        .error(
          "the view's code passed the limit of \(limits.bytesOfMemory.asByteCount) of memory",
          hint: "look for a loop or a collection that grows without end")
      case .exited(let status):
        .error(
          "the view's code ended the program with the status \(status) before the recording was done",
          hint: lines.last.map { "its last words were \($0.quoted)" } ?? "remove the call of exit()")
      case .signalled(let signal):
        lines.reversed().lazy.compactMap(fatalError).first ?? Self.error(forSignal: signal)
      }
    return error.inFile(files[0].path)
  }

  /// Reads what Swift prints as it stops a program: `MODULE/FILE:LINE: Fatal error: TEXT`.
  private func fatalError(in line: Substring) -> Diagnostic? {
    let labels = ["Fatal error", "Precondition failed", "Assertion failed"]
    guard let start = labels.compactMap({ line.firstRange(of: $0)?.lowerBound }).min() else { return nil }

    let words = line[start...].prefix(Self.longestQuote).replacing("\(UserProgram.moduleName).", with: "")
    var error = Diagnostic.error("the view's code crashed: \(words)")

    guard let origin = line[..<start].wholeMatch(of: /(.*):(\d{1,9}):\s/), let number = Int(origin.2) else {
      return error
    }

    // Swift names a file without its folder, so of two with one name it may mean either.
    let suspects = files.filter { origin.1.hasSuffix("\(UserProgram.moduleName)/\(FilePath.name(of: $0.alias))") }
    if suspects.count == 1 {
      error.file = suspects[0].path
      error.place = SourceLocation(line: number)
    } else if !suspects.isEmpty {
      error.hint = "see line \(number) of \(suspects.map(\.path).asAlternatives)"
    }
    return error
  }

  private static func error(forSignal signal: Int32) -> Diagnostic {
    switch signal {
    case SIGSEGV, SIGBUS:
      .error(
        "the view's code crashed: it overflowed the stack, or used memory that is not its own",
        hint: "look for a function that calls itself, or a view that contains itself, without end")
    case SIGILL, SIGTRAP:
      .error(
        "the view's code crashed: one of Swift's checks failed",
        hint: "look for whole numbers that overflow, and for values that are not there")
    default:
      .error("the view's code was ended by the signal \(signal) (\(String(cString: strsignal(signal))))")
    }
  }
}
