import Foundation
import WhorlSupport

/// Another program. It is started directly, with no shell.
///
/// However a run ends, short of a signal that cannot be caught, neither the process nor those that it started are left.
package struct Program: Sendable {
  /// Gives the program more input. It throws once the program has ended, or a signal has asked Whorl to.
  package typealias Feed = (UnsafeRawBufferPointer) throws(Diagnostic) -> Void

  /// What a run may use, with all the processes that it starts.
  package struct Limits: Sendable {
    /// Counted by the clock on the wall.
    package let seconds: Double
    /// The memory is looked at now and then, so a run may pass this for a moment.
    package let bytesOfMemory: Int

    package init(seconds: Double, bytesOfMemory: Int) {
      self.seconds = seconds
      self.bytesOfMemory = bytesOfMemory
    }
  }

  package enum Ending: Equatable, Sendable {
    case exited(status: Int32)
    case signalled(Int32)
    case outOfTime
    case outOfMemory

    package static let success: Ending = .exited(status: 0)
  }

  package struct Outcome: Sendable {
    package let ending: Ending
    /// What the program printed on either stream. Of a great deal, only the start and the end are kept.
    package let messages: String

    package init(ending: Ending, messages: String) {
      self.ending = ending
      self.messages = messages
    }
  }

  package let path: String

  package init(path: String) {
    self.path = path
  }

  /// Looks for the program in `PATH`.
  /// - Parameter feature: What needs the program, as the subject of a sentence.
  package init(_ name: String, neededBy feature: String, installHint: String) throws(Diagnostic) {
    let folders = ProcessInfo.processInfo.environment["PATH", default: ""].split(separator: ":")
    let candidates = folders.map { FilePath.joined(String($0), name) }
    guard let found = candidates.first(where: { Files.kind(of: $0) == .file && access($0, X_OK) == 0 }) else {
      throw .error("\(feature) needs the program \(name), which is not installed", hint: installHint)
    }
    path = found
  }

  package init(_ name: String, neededBy feature: String, debianPackage: String, homebrewPackage: String)
    throws(Diagnostic)
  {
    let hint = "install it with 'apt install \(debianPackage)' or 'brew install \(homebrewPackage)'"
    try self.init(name, neededBy: feature, installHint: hint)
  }

  /// Runs the program with no input, until it ends or passes a limit.
  /// - Parameters:
  ///   - environment: Variables that are added to Whorl's own, or replace them.
  ///   - folder: Takes the program's temporary files, which it cannot remove if it is killed.
  package func run(
    _ arguments: [String], environment: [String: String] = [:], limits: Limits, in folder: TemporaryFolder
  ) throws(Diagnostic) -> Outcome {
    var environment = environment
    environment["TMPDIR"] = folder.path

    let child = try ChildProcess(path: path, arguments: arguments, environment: environment)
    defer { child.stop() }
    return try child.finish(within: limits)
  }

  /// Runs an encoder, which reads its standard input and writes one file, and returns that file.
  /// - Parameter arguments: Is given the absolute path of that file.
  package func run(
    arguments: (_ outputPath: String) -> [String], input: (Feed) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> [UInt8] {
    try TemporaryFolder.with { folder throws(Diagnostic) in
      let outputPath = folder.path(of: "output")
      let child = try ChildProcess(path: path, arguments: arguments(outputPath), environment: [:])
      defer { child.stop() }

      try input { bytes throws(Diagnostic) in
        if let outcome = try child.feed(bytes) { throw failureOfEncoder(outcome) }
      }
      let outcome = try child.finish(within: nil)
      guard outcome.ending == .success else { throw failureOfEncoder(outcome) }
      return try Files.read(outputPath, limit: .max / 2)
    }
  }

  /// The first line of the messages is usually the cause, and the rest its consequences.
  private func failureOfEncoder(_ outcome: Outcome) -> Diagnostic {
    let name = FilePath.name(of: path)
    let cause = outcome.messages.split(whereSeparator: \.isNewline).first?.printable ?? "it \(outcome.ending)"
    return .error(
      "\(name) failed: \(cause)", hint: "check that \(name) works, and was built with the encoder for this format")
  }
}

extension Program.Ending: CustomStringConvertible {
  /// What the program did, to follow its name in a sentence.
  package var description: String {
    switch self {
    case .exited(let status): "ended with the status \(status)"
    case .signalled(let number): "was ended by the signal \(number)"
    case .outOfTime: "ran out of time"
    case .outOfMemory: "ran out of memory"
    }
  }
}
