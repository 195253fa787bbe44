import WhorlSupport

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension Files {
  package enum Comparison: Sendable { case same, different, missing }

  /// Reads a file or a pipe of at most `limit` bytes. A larger file is refused unread.
  package static func read(_ path: String, limit: Int) throws(Diagnostic) -> [UInt8] {
    let file: Descriptor
    do { file = try .opening(path, O_RDONLY) } catch { throw error.diagnostic(.read, path) }
    defer { close(file.number) }
    return try read(file, named: path, limit: limit)
  }

  package static func readStandardInput(limit: Int) throws(Diagnostic) -> [UInt8] {
    try read(Descriptor(number: STDIN_FILENO), named: "<stdin>", limit: limit)
  }

  /// Whether the file holds exactly these bytes. Whatever is not a readable, ordinary file is different, even a link.
  package static func compare(_ bytes: [UInt8], with path: String) -> Comparison {
    guard let status: stat = status(of: path, followsLinks: false) else { return .missing }
    return holds(bytes, path, status) ? .same : .different
  }

  static func holds(_ bytes: [UInt8], _ path: String, _ status: stat) -> Bool {
    guard status.kind == .file, status.st_size == bytes.count, let file: Descriptor = try? .opening(path, O_RDONLY)
    else { return false }
    defer { close(file.number) }
    guard let old: [UInt8] = try? file.bytes(limit: bytes.count, expected: bytes.count) else { return false }
    return old.count == bytes.count && memcmp(old, bytes, bytes.count) == 0
  }

  private static func read(_ file: Descriptor, named name: String, limit: Int) throws(Diagnostic) -> [UInt8] {
    var status: stat = stat()
    let size: Int = fstat(file.number, &status) == 0 && status.kind == .file ? Int(status.st_size) : 0
    if size <= limit {
      do {
        let bytes: [UInt8] = try file.bytes(limit: limit, expected: size)
        if bytes.count <= limit { return bytes }
      } catch {
        throw error.diagnostic(.read, name)
      }
    }
    throw Diagnostic.error(
      "the file size is over the limit of \(limit.asByteCount)", hint: "check that it is the right file, or split it"
    ).inFile(name)
  }
}
