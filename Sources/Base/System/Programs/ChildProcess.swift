import Foundation
import WhorlSupport

#if os(Linux) || os(macOS)
  /// A running `Program`. No call waits long without seeing whether a signal has asked Whorl to end.
  final class ChildProcess {
    private static let millisecondsBetweenChecks: Int32 = 50
    /// A program whose messages have ended is usually about to end itself.
    private static let millisecondsBetweenLastChecks: Int32 = 1
    /// What Linux buffers for a pipe, so that one read takes all that a program left in it.
    private static let readSize: Int = 1 << 16

    private let session: ProcessSession
    private var transcript: Transcript = .init()
    private var hasMoreMessages: Bool = true
    private var ending: Program.Ending?

    init(path: String, arguments: [String], environment: [String: String]) throws(Diagnostic) {
      let variables = ProcessInfo.processInfo.environment.merging(environment) { $1 }
      session = try ProcessSession(path: path, arguments: arguments, environment: variables)
    }

    /// - Returns: Nil, unless the program has ended before it took all the bytes.
    func feed(_ bytes: UnsafeRawBufferPointer) throws(Diagnostic) -> Program.Outcome? {
      let input = session.input.fileHandleForWriting.fileDescriptor
      var rest = bytes[...]
      while !rest.isEmpty {
        let count = write(input, UnsafeRawBufferPointer(rebasing: rest).baseAddress, rest.count)
        rest = rest.dropFirst(max(count, 0))
        if let outcome = try wait(orUntilWritable: input) { return outcome }
      }
      return nil
    }

    /// Ends the input, and waits for the program to end or to pass a limit.
    func finish(within limits: Program.Limits?) throws(Diagnostic) -> Program.Outcome {
      try? session.input.fileHandleForWriting.close()

      let start = SuspendingClock.now
      var nextCheck = start
      while true {
        if let outcome = try wait() { return outcome }
        guard let limits, SuspendingClock.now >= nextCheck else { continue }

        nextCheck = .now + .milliseconds(Self.millisecondsBetweenChecks)
        if SuspendingClock.now - start > .seconds(limits.seconds) { return outcome(.outOfTime) }
        if session.bytesOfMemory > limits.bytesOfMemory { return outcome(.outOfMemory) }
      }
    }

    /// Ends the program and all that it started, unless they have ended.
    func stop() {
      session.killAll()
      if ending == nil { ending = session.ending(waits: true) }
    }

    /// Waits a moment, and collects the messages. Returns nil while the program runs.
    private func wait(orUntilWritable input: Int32? = nil) throws(Diagnostic) -> Program.Outcome? {
      guard !Interruption.isPending else { throw .error("the run was interrupted") }

      var awaited: [pollfd] = []
      if let input { awaited.append(pollfd(fd: input, events: Int16(POLLOUT), revents: 0)) }
      if hasMoreMessages { awaited.append(pollfd(fd: messages, events: Int16(POLLIN), revents: 0)) }
      let timeout = hasMoreMessages ? Self.millisecondsBetweenChecks : Self.millisecondsBetweenLastChecks
      poll(&awaited, nfds_t(awaited.count), timeout)

      // The messages are read after the ending is asked for, or the last of them could be missed.
      if ending == nil { ending = session.ending(waits: false) }
      collectMessages()
      return ending.map(outcome)
    }

    private var messages: Int32 { session.output.fileHandleForReading.fileDescriptor }

    private func collectMessages() {
      let bytes = [UInt8](unsafeUninitializedCapacity: Self.readSize) { buffer, count in
        let result = read(messages, buffer.baseAddress, Self.readSize)
        if result == 0 { hasMoreMessages = false }
        count = max(result, 0)
      }
      transcript.append(bytes[...])
    }

    private func outcome(_ ending: Program.Ending) -> Program.Outcome {
      Program.Outcome(ending: ending, messages: transcript.text)
    }
  }
#else
  /// Phones, watches and the like let no program start another.
  final class ChildProcess {
    init(path: String, arguments: [String], environment: [String: String]) throws(Diagnostic) {
      throw .error("this system cannot run \(FilePath.name(of: path))", hint: "export GIF or APNG instead")
    }

    func feed(_ bytes: UnsafeRawBufferPointer) throws(Diagnostic) -> Program.Outcome? { nil }

    func finish(within limits: Program.Limits?) throws(Diagnostic) -> Program.Outcome {
      Program.Outcome(ending: .success, messages: "")
    }

    func stop() {}
  }
#endif
