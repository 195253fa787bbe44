import Foundation
import Testing

@testable import WhorlSystem

struct InterruptionTests {
  @Test func controlCLeavesNoDraft() async throws {
    let result = await #expect(processExitsWith: .signal(SIGINT), observing: [\.standardOutputContent]) {
      try interruptWriters(with: SIGINT)
    }
    try expectOnlyWholeFiles(inFolder: #require(result).standardOutputContent)
  }

  @Test func terminationLeavesNoDraft() async throws {
    let result = await #expect(processExitsWith: .signal(SIGTERM), observing: [\.standardOutputContent]) {
      try interruptWriters(with: SIGTERM)
    }
    try expectOnlyWholeFiles(inFolder: #require(result).standardOutputContent)
  }

  private func expectOnlyWholeFiles(inFolder path: [UInt8]) throws {
    let folder = String(decoding: path, as: UTF8.self)
    try #require(FilePath.name(of: folder).hasPrefix("whorl-"))
    defer { try? FileManager.default.removeItem(atPath: folder) }

    #expect(try Files.list(folder) == ["output"])
    #expect(try Files.read(folder + "/output", limit: fileSize).count == fileSize)
  }
}

/// Large enough that a writer nearly always has a draft open.
private let fileSize = 1 << 20

/// Prints the path of a new folder, has threads replace a file in it without end, and sends the signal to this process
/// as soon as a draft is there.
private func interruptWriters(with number: Int32) throws {
  signal(number, SIG_DFL)
  Interruption.waitsForWrites()

  let folder = FileManager.default.temporaryDirectory.appendingPathComponent("whorl-\(UUID())").path
  try Files.makeFolder(folder)
  try Files.write(Array(folder.utf8), to: "/dev/fd/1")

  let bytes = [UInt8](repeating: 1, count: fileSize)
  try Files.write(bytes, to: folder + "/output")
  for _ in 0..<4 {
    Thread.detachNewThread {
      while true { try? TemporaryFile.install(bytes, at: folder + "/output", permissions: nil) }
    }
  }

  while try Files.list(folder) == ["output"] {}
  kill(getpid(), number)
  sleep(30)
}
