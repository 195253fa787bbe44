import Foundation
import Testing

/// The files of version 1.0.0.
let storedFiles = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("Files/1.0")

/// A temporary copy of the stored files, in which the real executable runs.
final class Sandbox {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent("whorl-compatibility-\(UUID())")

  /// `$WHORL`, or else the executable that was built beside these tests.
  private static let executable: URL = {
    if let path = ProcessInfo.processInfo.environment["WHORL"] { return URL(fileURLWithPath: path) }
    let bundle = Bundle(for: Sandbox.self).bundleURL
    let products = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
    return products.appendingPathComponent("whorl")
  }()

  init() throws {
    try FileManager.default.copyItem(at: storedFiles, to: folder)
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  func path(_ name: String) -> String {
    folder.appendingPathComponent(name).path
  }

  func text(of name: String) throws -> String {
    String(decoding: try Data(contentsOf: folder.appendingPathComponent(name)), as: UTF8.self)
  }

  /// The sorted paths of the files below a subfolder.
  func files(in subfolder: String) throws -> [String] {
    try FileManager.default.subpathsOfDirectory(atPath: path(subfolder))
      .filter { (try? FileManager.default.contentsOfDirectory(atPath: path("\(subfolder)/\($0)"))) == nil }
      .sorted()
  }

  /// Runs `whorl`, expects it to exit with `status`, and returns its standard output.
  /// - Parameter input: The name of the file that is its standard input.
  @discardableResult
  func run(_ arguments: [String], input: String = "tables/dot.json", status: Int32 = 0) throws -> String {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments =
      ["-c", #"cd "$1" && exec <"$2" >.output 2>.errors && shift 2 && exec "$@""#, "sh", folder.path, input]
      + [Sandbox.executable.path] + arguments

    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()

    let errors = try text(of: ".errors")
    #expect(process.terminationStatus == status, "whorl \(arguments.joined(separator: " ")): \(errors)")
    return try text(of: ".output")
  }

  /// Runs a command line whose arguments hold no spaces.
  @discardableResult
  func run(_ command: String, input: String = "tables/dot.json", status: Int32 = 0) throws -> String {
    try run(command.split(separator: " ").map(String.init), input: input, status: status)
  }
}
