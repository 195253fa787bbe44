import Foundation
import Testing

/// Leads `Bundle` to the tests, beside which the executable is built.
private final class Anchor {}

/// What a shell command did.
struct Run {
  let status: Int32
  let data: Data
  let errors: String

  var output: String { String(decoding: data, as: UTF8.self) }
  /// The first line of each error and warning.
  var findings: [String] {
    errors.split(separator: "\n").filter { $0.contains("error: ") || $0.contains("warning: ") }.map(String.init)
  }
}

/// A temporary folder in which the real executable runs.
final class Workspace {
  static let products: String = {
    let bundle = Bundle(for: Anchor.self).bundleURL
    return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle).path
  }()
  static let searchPath = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin"

  /// A dot of 20 px that crosses 100 px at a steady speed in `time` seconds.
  static let dot = """
    { "whorl": 1, "size": [200, 100], "params": { "time": { "default": 2, "min": 0.1 }, "dotSize": { "default": 20 } },
      "nodes": [{ "id": "dot", "type": "circle", "size": "$dotSize", "position": [50, 50], "fill": ".cyan" }],
      "timeline": [{ "name": "out", "animation": "linear(duration: $time)", "set": { "dot.position": [150, 50] } }] }
    """

  /// The dot, with more members at its root.
  static func dot(with members: String) -> String { "{ \(members)," + dot.dropFirst() }

  /// Whether to run a test that needs the program. In CI it always runs, so that a missing program is noticed.
  static func needs(_ program: String) -> Bool {
    ProcessInfo.processInfo.environment["CI"] != nil
      || searchPath.split(separator: ":").contains { FileManager.default.isExecutableFile(atPath: "\($0)/\(program)") }
  }

  private let base = FileManager.default.temporaryDirectory.appendingPathComponent("whorl-\(UUID())")
  var root: URL { base.appendingPathComponent("work") }

  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(at: root, withIntermediateDirectories: true)
    for (path, text) in files { try write(Data(text.utf8), to: path) }
  }

  deinit { try? FileManager.default.removeItem(at: base) }

  func write(_ data: Data, to path: String) throws {
    let url = root.appendingPathComponent(path)
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: url)
  }

  func data(_ path: String) throws -> Data { try Data(contentsOf: root.appendingPathComponent(path)) }
  func text(_ path: String) throws -> String { String(decoding: try data(path), as: UTF8.self) }

  func json(_ path: String) throws -> [String: Any] {
    try #require(try JSONSerialization.jsonObject(with: data(path)) as? [String: Any])
  }

  /// Every file below a folder, hidden ones included.
  func files(in folder: String = ".") -> [String: Data] {
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: root.appendingPathComponent(folder).path)) ?? []
    return Dictionary(
      uniqueKeysWithValues: paths.compactMap { path in (try? data("\(folder)/\(path)")).map { (path, $0) } })
  }

  func names(in folder: String = ".") -> [String] { files(in: folder).keys.sorted() }

  /// Runs a shell command, with `whorl` on the path.
  @discardableResult
  func run(_ command: String) throws -> Run {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments = ["-c", "cd \"$HOME/work\" && exec >../output 2>../errors </dev/null; \(command)"]
    var environment = ProcessInfo.processInfo.environment
    environment["PATH"] = "\(Workspace.products):\(Workspace.searchPath)"
    environment["HOME"] = base.path
    process.environment = environment
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    return Run(status: process.terminationStatus, data: try data("../output"), errors: try text("../errors"))
  }

  /// Runs a command that must succeed.
  @discardableResult
  func succeed(_ command: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> Run {
    let result = try run(command)
    try #require(result.status == 0, "\(command): \(result.errors)", sourceLocation: sourceLocation)
    return result
  }
}
