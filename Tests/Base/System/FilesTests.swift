import Foundation
import Testing
import WhorlSupport

@testable import WhorlSystem

final class FilesTests: Sendable {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path

  init() throws { try Files.makeFolder(folder) }
  deinit { try? FileManager.default.removeItem(atPath: folder) }

  func contents(_ name: String) -> [UInt8]? { FileManager.default.contents(atPath: folder + name).map(Array.init) }

  @Test func writesReplacesAndLeavesIdenticalFilesAlone() throws {
    let path = folder + "/a"
    #expect(Files.compare([1], with: path) == .missing)
    #expect(try Files.write([1], to: path))
    let stamp = Files.stamp(of: path)
    #expect(try !Files.write([1], to: path))
    #expect(Files.stamp(of: path) == stamp)
    #expect(Files.compare([1], with: path) == .same)
    #expect(Files.compare([2], with: path) == .different)
    #expect(try Files.write([2], to: path))
    #expect(Files.stamp(of: path) != stamp)
    #expect(contents("/a") == [2])
    #expect(try Files.list(folder) == ["a"])
  }

  @Test func replacedFileKeepsItsPermissions() throws {
    let path = folder + "/a"
    try Files.write([1], to: path)
    chmod(path, 0o662)
    try Files.write([2], to: path)
    try Files.write([3], to: path)
    #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o662)
    #expect(contents("/a") == [3])
  }

  @Test func failedRenameLeavesNoDraft() throws {
    try Files.makeFolder(folder + "/a/b")
    #expect(throws: FileError.self) { try TemporaryFile.install([1], at: folder + "/a", permissions: nil) }
    #expect(try Files.list(folder) == ["a"])
  }

  @Test func linksAreFollowed() throws {
    symlink("real", folder + "/link")
    symlink("circle", folder + "/circle")
    try Files.write([1], to: folder + "/link")
    try Files.write([2], to: folder + "/link")
    #expect(contents("/real") == [2])
    #expect(Files.identity(of: folder + "/link") == Files.identity(of: folder + "/real"))
    #expect(Files.identity(of: folder) != Files.identity(of: folder + "/real"))
    let error = #expect(throws: Diagnostic.self) { try Files.write([1], to: folder + "/circle") }
    #expect(error?.message.contains("circle") == true)
  }

  @Test func pipesAreWrittenToAndReadFrom() throws {
    let (path, bytes) = (folder + "/pipe", (0..<200_000).map { UInt8($0 % 251) })
    mkfifo(path, 0o600)
    Workers.run(count: 2) { index in
      if index == 0 {
        _ = try? Files.write(bytes, to: path)
      } else {
        _ = try? Files.write(Files.read(path, limit: bytes.count), to: folder + "/copy")
      }
    }
    #expect(contents("/copy") == bytes)
    #expect(Files.kind(of: path) == .other)
  }

  @Test func redirectedStreamIsAppendedTo() throws {
    try Files.write([1], to: folder + "/log")
    let stream = open(folder + "/log", O_WRONLY | O_APPEND)
    defer { close(stream) }
    try Files.write([2], to: "/dev/fd/\(stream)")
    #expect(contents("/log") == [1, 2])
  }

  @Test func readersSeeOnlyWholeFiles() throws {
    let path = folder + "/a"
    try Files.write([UInt8](repeating: 9, count: 50_000), to: path)
    Workers.run(count: 3) { index in
      for round in 0..<40 {
        _ = try? Files.write([UInt8](repeating: UInt8(index * 40 + round), count: 50_000), to: path)
        let seen = contents("/a") ?? []
        if seen.count != 50_000 || seen.first != seen.last { _ = try? Files.write([], to: folder + "/torn") }
      }
    }
    #expect(try Files.list(folder) == ["a"])
  }

  @Test func sizeLimitHoldsForFilesAndEndlessDevices() throws {
    try Files.write([1, 2, 3], to: folder + "/a")
    #expect(try Files.read(folder + "/a", limit: 3) == [1, 2, 3])
    for path in [folder + "/a", "/dev/zero"] {
      let error = #expect(throws: Diagnostic.self) { try Files.read(path, limit: 2) }
      #expect(error?.message == "the file size is over the limit of 2 bytes")
    }
  }

  @Test func errorsNameTheFileAndTheCause() throws {
    try Files.write([], to: folder + "/a")
    func check(_ name: String, _ cause: String, _ action: (String) throws -> Void) {
      let error = #expect(throws: Diagnostic.self) { try action(folder + name) }
      #expect(error?.file == folder + name && error?.message.hasSuffix(cause) == true && error?.hint != nil)
    }
    check("/b", "it does not exist") { _ = try Files.read($0, limit: 9) }
    check("", "it is a folder") { _ = try Files.read($0, limit: 9) }
    check("", "it is a folder") { try Files.write([], to: $0) }
    check("/b/c", "its folder does not exist") { try Files.write([], to: $0) }
    check("/a/c", "where a folder is needed") { try Files.makeFolder($0) }
    check("/a", "where a folder is needed") { _ = try Files.list($0) }
  }

  @Test(arguments: [
    ("a/b.svg", "a", "b.svg"), ("b", ".", "b"), ("/b", "/", "b"), ("a//b/", "a", "b"), ("/", "/", ""), ("", ".", ""),
  ])
  func pathsSplit(path: String, folder: String, name: String) {
    #expect(FilePath.folder(of: path) == folder)
    #expect(FilePath.name(of: path) == name)
  }

  @Test func pathsJoin() {
    let pairs = [("a", "b"), ("a/", "b"), (".", "b"), ("a", "/b")]
    #expect(pairs.map(FilePath.joined) == ["a/b", "a/b", "b", "/b"])
  }

  @Test func workersHaveLargeStacks() {
    func depth(_ left: Int) -> Int { left == 0 ? 0 : [depth(left - 1)][0] + 1 }
    #expect(Workers.withLargeStack { depth(50_000) } == 50_000)
    #expect((1...ProcessInfo.processInfo.processorCount).contains(Workers.processorCount))
  }
}
