import WhorlPipeline
import WhorlSupport
import WhorlSystem

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Results go to standard output, and messages to standard error.
enum Console {
  static var showsOnTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

  /// Whether a line of messages can be drawn again in place.
  static var canRedraw: Bool { isatty(STDERR_FILENO) == 1 && getenv("TERM").map { String(cString: $0) } != "dumb" }

  static func show(_ line: String) throws(Diagnostic) { try show(bytes: Array(line.utf8) + [0x0A]) }

  static func show(bytes: [UInt8]) throws(Diagnostic) {
    do {
      try Files.write(bytes, to: "/dev/fd/\(STDOUT_FILENO)")
    } catch var failure {
      // A reader such as `head` has seen all that it wants.
      var state: pollfd = pollfd(fd: STDOUT_FILENO, events: Int16(POLLOUT), revents: 0)
      if poll(&state, 1, 0) > 0 && state.revents & Int16(POLLERR | POLLHUP) != 0 { return }
      failure.file = "<stdout>"
      throw failure
    }
  }

  /// A message that cannot be written is dropped, as there is nowhere left to say so.
  static func say(_ message: String, terminator: String = "\n") {
    _ = try? Files.write(Array((message + terminator).utf8), to: "/dev/fd/\(STDERR_FILENO)")
  }

  /// Prints the log, and gives the exit code that it calls for.
  @discardableResult
  static func report(_ log: DiagnosticLog) -> ExitCode {
    if !log.diagnostics.isEmpty { say(log.diagnostics.map(\.description).joined(separator: "\n")) }
    return log.hasErrors ? .failure : .success
  }
}
