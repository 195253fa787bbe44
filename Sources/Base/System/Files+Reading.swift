import Foundation
import WhorlSupport

extension Files {
  /// How what is at a path compares with the bytes that belong there.
  package enum Comparison: Sendable {
    case same, different, missing
  }

  /// Reads a file or a pipe of at most `limit` bytes. A larger file is refused unread.
  package static func read(_ path: String, limit: Int) throws(Diagnostic) -> [UInt8] {
    let file: OpenFile
    do {
      file = try OpenFile(path, flags: O_RDONLY)
    } catch .system(ENOENT) where isListedUnderRepairedName(path) {
      throw FileError.nameIsNotUTF8.diagnostic(.read, path)
    } catch {
      throw error.diagnostic(.read, path)
    }
    defer { close(file.descriptor) }
    return try read(file, named: path, limit: limit)
  }

  package static func readStandardInput(limit: Int) throws(Diagnostic) -> [UInt8] {
    try read(OpenFile(descriptor: STDIN_FILENO), named: "<stdin>", limit: limit)
  }

  /// Whether the file holds exactly these bytes. Whatever is not a readable, ordinary file is different, even a link.
  package static func compare(_ bytes: [UInt8], with path: String) -> Comparison {
    guard let status = status(of: path, followsLinks: false) else { return .missing }
    return file(at: path, with: status, holds: bytes) ? .same : .different
  }

  static func file(at path: String, with status: stat, holds bytes: [UInt8]) -> Bool {
    guard status.kind == .file, status.st_size == bytes.count else { return false }
    guard let contents = try? read(path, limit: bytes.count), contents.count == bytes.count else { return false }
    return memcmp(contents, bytes, bytes.count) == 0
  }

  /// Whether `list` gives this name to a file whose real name is not UTF-8.
  private static func isListedUnderRepairedName(_ path: String) -> Bool {
    let name = FilePath.name(of: path)
    guard FilePath.mayBeRepaired(name) && !isLink(path) else { return false }
    return (try? list(FilePath.folder(of: path)))?.contains(name) == true
  }

  private static func read(_ file: OpenFile, named name: String, limit: Int) throws(Diagnostic) -> [UInt8] {
    do {
      if let bytes = try file.contents(limit: limit) { return bytes }
    } catch {
      throw error.diagnostic(.read, name)
    }
    throw Diagnostic.error(
      "the file size is over the limit of \(limit.asByteCount)", hint: "check that it is the right file, or split it"
    ).inFile(name)
  }
}
