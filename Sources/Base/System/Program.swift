import Foundation
import WhorlSupport

/// Another program, which reads its standard input and writes one file. It is started directly, with no shell.
///
/// The file lies in a folder of its own among the temporary files. However the run ends, short of a signal that cannot be
/// caught, neither the folder nor the process is left.
package struct Program: Sendable {
  /// Gives the program more input. It throws once the program has ended, or a signal has asked Whorl to.
  package typealias Feed = (UnsafeRawBufferPointer) throws(Diagnostic) -> Void

  private let name: String
  private let path: String

  /// Looks for the program in `PATH`.
  /// - Parameter feature: What needs the program, as the subject of a sentence.
  package init(_ name: String, neededBy feature: String, debianPackage: String, homebrewPackage: String)
    throws(Diagnostic)
  {
    let folders = ProcessInfo.processInfo.environment["PATH", default: ""].split(separator: ":")
    let candidates = folders.map { FilePath.joined(String($0), name) }
    guard let found = candidates.first(where: { Files.kind(of: $0) == .file && access($0, X_OK) == 0 }) else {
      throw .error(
        "\(feature) needs the program \(name), which is not installed",
        hint: "install it with 'apt install \(debianPackage)' or 'brew install \(homebrewPackage)'")
    }
    self.name = name
    path = found
  }

  /// Runs the program to its end, and returns the file that it wrote.
  /// - Parameter arguments: Is given the absolute path of that file.
  package func run(
    arguments: (_ outputPath: String) -> [String], input: (Feed) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> [UInt8] {
    Interruption.holdBack()
    defer { Interruption.letThrough() }

    let folder = FileManager.default.temporaryDirectory.appending(path: "whorl-\(UUID())").path
    guard mkdir(folder, 0o700) == 0 else {
      throw .error(
        "cannot make a temporary folder for \(name): \(String(cString: strerror(errno)))", hint: "check TMPDIR")
    }
    defer { try? FileManager.default.removeItem(atPath: folder) }

    let outputPath = FilePath.joined(folder, "output")
    let child = try ChildProcess(
      name, path: path, arguments: arguments(outputPath), logPath: FilePath.joined(folder, "log"))
    defer { child.stop() }

    try input(child.feed)
    try child.finish()
    return try Files.read(outputPath, limit: .max / 2)
  }
}
