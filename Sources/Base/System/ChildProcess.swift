import Foundation
import WhorlSupport

#if os(Linux) || os(macOS)
  /// A running `Program`. No call waits long without seeing whether a signal has asked Whorl to end.
  final class ChildProcess {
    private static let millisecondsBetweenChecks: Int32 = 50
    private static let logSizeLimit: Int = 16 << 20

    private let name: String
    private let logPath: String
    private let process: Process = .init()
    private let ended: DispatchGroup = .init()
    /// Whorl keeps the reading end open too, so that writing to a program that has ended raises no SIGPIPE.
    private let pipe: Pipe = .init()

    /// The program's messages go to the file at `logPath`.
    init(_ name: String, path: String, arguments: [String], logPath: String) throws(Diagnostic) {
      self.name = name
      self.logPath = logPath
      _ = FileManager.default.createFile(atPath: logPath, contents: nil)

      let log = FileHandle(forWritingAtPath: logPath)
      process.executableURL = URL(fileURLWithPath: path)
      process.arguments = arguments
      process.standardInput = pipe.fileHandleForReading
      process.standardOutput = log
      process.standardError = log
      process.terminationHandler = { [ended] _ in ended.leave() }
      _ = fcntl(pipe.fileHandleForWriting.fileDescriptor, F_SETFL, O_NONBLOCK)

      ended.enter()
      do {
        try process.run()
      } catch {
        ended.leave()
        throw .error("cannot start \(path.quoted): \(error.localizedDescription)", hint: "check that it runs")
      }
    }

    func feed(_ bytes: UnsafeRawBufferPointer) throws(Diagnostic) {
      var state = pollfd(fd: pipe.fileHandleForWriting.fileDescriptor, events: Int16(POLLOUT), revents: 0)
      var rest = bytes[...]
      while !rest.isEmpty {
        guard !Interruption.isPending else { throw .interrupted }
        guard poll(&state, 1, Self.millisecondsBetweenChecks) > 0 else {
          if process.isRunning { continue }
          throw failure
        }
        rest = rest.dropFirst(max(write(state.fd, UnsafeRawBufferPointer(rebasing: rest).baseAddress, rest.count), 0))
      }
    }

    /// Ends the input, and waits for the program to succeed.
    func finish() throws(Diagnostic) {
      try? pipe.fileHandleForWriting.close()
      while ended.wait(timeout: .now() + .milliseconds(Int(Self.millisecondsBetweenChecks))) == .timedOut {
        guard !Interruption.isPending else { throw .interrupted }
      }
      guard process.terminationReason == .exit && process.terminationStatus == 0 else { throw failure }
    }

    /// Ends the program, unless it has ended.
    func stop() {
      if process.isRunning { kill(process.processIdentifier, SIGKILL) }
      ended.wait()
    }

    /// The first line of the log is usually the cause, and the rest its consequences.
    private var failure: Diagnostic {
      let log = (try? Files.read(logPath, limit: Self.logSizeLimit)) ?? []
      let cause = String(decoding: log, as: UTF8.self).split(whereSeparator: \.isNewline).first
      return .error(
        "\(name) failed: \(cause.map { String($0).printable } ?? "it ended with the status \(process.terminationStatus)")",
        hint: "check that \(name) works, and was built with the encoder for this format")
    }
  }

  extension Diagnostic {
    fileprivate static let interrupted: Diagnostic = .error("the run was interrupted")
  }
#else
  /// Phones, watches and the like let no program start another.
  final class ChildProcess {
    init(_ name: String, path: String, arguments: [String], logPath: String) throws(Diagnostic) {
      throw .error("this system cannot run \(name)", hint: "export GIF or APNG instead")
    }

    func feed(_ bytes: UnsafeRawBufferPointer) throws(Diagnostic) {}
    func finish() throws(Diagnostic) {}
    func stop() {}
  }
#endif
