import Foundation
import WhorlPipeline
import WhorlSupport
import WhorlSystem

/// Results go to standard output, and messages to standard error.
enum Console {
  static var showsOnTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

  /// Whether a line of messages can be drawn again in place.
  static var canRedraw: Bool {
    isatty(STDERR_FILENO) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
  }

  /// Prints a result, and ends the line.
  static func show(_ text: String) throws(Diagnostic) {
    try show(bytes: Array((text + "\n").utf8))
  }

  static func show(bytes: [UInt8]) throws(Diagnostic) {
    do {
      try Files.write(bytes, to: "/dev/fd/\(STDOUT_FILENO)")
    } catch var failure {
      // A reader such as `head` leaves when it has seen all that it wants, which is no fault.
      if hasReaderLeft { return }
      failure.file = "<stdout>"
      throw failure
    }
  }

  /// Prints a message. One that cannot be written is dropped, as there is nowhere left to say so.
  static func say(_ message: String, terminator: String = "\n") {
    _ = try? Files.write(Array((message + terminator).utf8), to: "/dev/fd/\(STDERR_FILENO)")
  }

  /// Prints the log, and returns the exit code that it calls for.
  @discardableResult
  static func report(_ log: DiagnosticLog) -> ExitCode {
    if !log.diagnostics.isEmpty { say(log.diagnostics.map(\.description).joined(separator: "\n")) }
    return log.hasErrors ? .failure : .success
  }

  /// Whether standard output is a pipe whose other end is closed.
  private static var hasReaderLeft: Bool {
    var state = pollfd(fd: STDOUT_FILENO, events: Int16(POLLOUT), revents: 0)
    return poll(&state, 1, 0) > 0 && state.revents & Int16(POLLERR | POLLHUP) != 0
  }
}
