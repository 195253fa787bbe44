import Foundation
import WhorlSupport
import WhorlSystem

/// The Swift compiler that `PATH` leads to.
struct Compiler: Sendable {
  /// Recorded code runs for a moment, so optimising it would cost more than it saves. One process for a whole module
  /// starts sooner than one for each file.
  static let commonOptions: [String] = [
    "-Onone", "-whole-module-optimization", "-suppress-warnings", "-diagnostic-style", "llvm", "-no-color-diagnostics",
  ]
  /// For a user's files. Swift itself gives up on one expression well before this.
  static let limits: Program.Limits = .init(seconds: 120, bytesOfMemory: 4_000_000_000)

  let program: Program

  init() throws(Diagnostic) {
    program = try Program(
      "swiftc", neededBy: "recording",
      installHint: "install Swift 6.2 or later from https://swift.org/install, or Xcode, and put swiftc on the PATH")
  }

  /// A text that differs between any two compilers.
  func identity() throws(Diagnostic) -> String {
    let toolchain = FilePath.folder(of: try Files.realPath(of: program.path))
    let frontend = FilePath.joined(toolchain, "swift-frontend")
    if let file = try? FileManager.default.attributesOfItem(atPath: frontend) {
      let date = file[.modificationDate] as? Date
      return "\(frontend) \(file[.size] ?? 0) \(date?.timeIntervalSince1970 ?? 0)"
    }

    // The swiftc of Xcode or swiftly only leads to the chosen toolchain, and stays the same when another is chosen.
    return try TemporaryFolder.with { folder throws(Diagnostic) in
      try program.run(["--version"], limits: Self.limits, in: folder).messages
    }
  }
}
