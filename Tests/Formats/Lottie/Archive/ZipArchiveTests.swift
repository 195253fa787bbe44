import Foundation
import TestHelpers
import Testing
import WhorlLottie
import WhorlSupport

private let hasPython =
  FileManager.default.isExecutableFile(atPath: "/usr/bin/python3") || ProcessInfo.processInfo.environment["CI"] != nil

/// Runs a script with `data` holding `input`, and returns what it prints.
private func python(_ script: String, input: [UInt8] = []) throws -> [UInt8] {
  let (process, output) = (Process(), Pipe())
  process.executableURL = URL(fileURLWithPath: "/usr/bin/python3")
  process.arguments = ["-c", "import io, sys, zipfile\ndata = io.BytesIO(bytes(\(input)))\n" + script]
  process.standardOutput = output
  try process.run()
  defer { process.waitUntilExit() }
  return Array(output.fileHandleForReading.readDataToEndOfFile())
}

@Suite struct ZipArchiveTests {
  static let entries: [ZipArchive.Entry] = [("a/é.json", Array(repeating: 65, count: 1000)), ("empty", [])]
  let archive = ZipArchive.write(entries: entries)

  /// The message for the archive with a field of its first directory entry overwritten.
  func message(setting offset: Int, to bytes: [UInt8]) throws -> String? {
    var copy = archive
    let start = try #require(copy.firstRange(of: [0x50, 0x4B, 1, 2])).lowerBound + offset
    copy.replaceSubrange(start..<start + bytes.count, with: bytes)
    return #expect(throws: Diagnostic.self) { try ZipArchive.read(copy) }?.message
  }

  @Test(.enabled(if: hasPython)) func pythonReadsOurArchive() throws {
    let script = """
      z = zipfile.ZipFile(data)
      print(ascii([(i.filename, i.compress_type, i.date_time[0], z.read(i).count(b'A')) for i in z.infolist()]))
      """
    #expect(
      try python(script, input: archive) == Array("[('a/\\xe9.json', 8, 1980, 1000), ('empty', 8, 1980, 0)]\n".utf8))
    #expect(archive.count < 300)
  }

  /// Written to a pipe, the archive has its sizes after each entry instead of before.
  @Test(.enabled(if: hasPython), arguments: [0, 8]) func weReadPythonsArchive(method: Int) throws {
    let script = """
      with zipfile.ZipFile(sys.stdout.buffer, 'w', \(method)) as z:
          z.comment = b'note'; z.writestr('a/', ''); z.writestr('a/b', 'xy' * 500)
      """
    let entries = try ZipArchive.read(python(script))
    #expect(entries.map(\.name) == ["a/b"])
    #expect(entries.first?.bytes == Array(String(repeating: "xy", count: 500).utf8))
  }

  @Test(
    arguments: [
      (8, [1], "is encrypted"), (10, [12], "compression method 12"), (16, [0, 0], "fails its checksum"),
      (24, [9, 0], "stated size of 9 bytes"), (24, [0, 9], "stated size of 2304 bytes"),
      (24, [0, 0, 0, 0x7F], "over the limit of 32 MiB"), (24, [255, 255, 255, 255], "ZIP64"),
      (20, [0, 9], "overlap"), (42, [1], "not where its directory says"),
    ] as [(Int, [UInt8], String)])
  func faultsAreNamed(offset: Int, bytes: [UInt8], cause: String) throws {
    #expect(try message(setting: offset, to: bytes)?.contains(cause) == true)
  }

  @Test func limitIsExact() throws {
    #expect(try ZipArchive.read(archive, limit: 1000).map(\.bytes) == Self.entries.map(\.bytes))
    #expect(throws: Diagnostic.self) { try ZipArchive.read(archive, limit: 999) }
  }

  @Test func everyTruncationIsNamed() {
    for count in 2..<archive.count {
      let error = #expect(throws: Diagnostic.self) { try ZipArchive.read(Array(archive[..<count])) }
      #expect(error?.message.hasSuffix("cut short") == true)
    }
  }

  @Test func damageNeverChangesTheContentsSilently() {
    // Damage to a field that is not read, such as a date, leaves the archive readable.
    let accepted = Mutations.of(archive, count: 1500).compactMap { try? ZipArchive.read($0) }
    #expect((20..<750).contains(accepted.count))
    for entries in accepted {
      #expect(entries.map(\.bytes) == Self.entries.map(\.bytes))
    }
  }
}
