import Foundation

/// A file descriptor. Whoever opens one closes it.
///
/// `Data(contentsOf:)` has no limit on what a pipe or a device may deliver, and `FileHandle` fails on a pipe that was
/// inherited in non-blocking mode, as Node.js leaves its pipes. So reading and writing are plain system calls.
struct OpenFile {
  /// A pipe is first read in pieces of this size, which is what Linux buffers for it.
  private static let leastReadSize: Int = 1 << 16

  let descriptor: Int32

  init(descriptor: Int32) {
    self.descriptor = descriptor
  }

  /// `permissions` are those of a file that `flags` create, before the process's umask.
  init(_ path: String, flags: Int32, permissions: mode_t = 0o666) throws(FileError) {
    try Self.checkSpelling(of: path)
    var descriptor: Int32
    repeat {
      descriptor = open(path, flags | O_CLOEXEC | O_NOCTTY, permissions)
    } while descriptor < 0 && errno == EINTR

    guard descriptor >= 0 else { throw .last }
    self.descriptor = descriptor
  }

  /// Refuses a path with a zero byte. The system would stop reading the path there, and use some other file.
  static func checkSpelling(of path: String) throws(FileError) {
    if path.utf8.contains(0) { throw .system(EINVAL) }
  }

  /// Reads to the end. Nil if there are more than `limit` bytes; an ordinary file is then not read at all.
  func contents(limit: Int) throws(FileError) -> [UInt8]? {
    var status = stat()
    let knownSize = fstat(descriptor, &status) == 0 && status.kind == .file ? Int(status.st_size) : 0
    guard knownSize <= limit else { return nil }

    // There is always room for one byte more, to find the end or to pass the limit.
    var bytes = [UInt8](repeating: 0, count: knownSize + 1)
    var count = 0
    while count <= limit {
      if count == bytes.count {
        bytes += repeatElement(0, count: min(max(count, Self.leastReadSize) - 1, limit - count) + 1)
      }
      let added = bytes[count...].withUnsafeMutableBytes { read(descriptor, $0.baseAddress, $0.count) }
      if added > 0 {
        count += added
      } else if added < 0 {
        try waitToRetry(until: POLLIN)
      } else {
        bytes.removeLast(bytes.count - count)
        return bytes
      }
    }
    return nil
  }

  func append(_ bytes: [UInt8]) throws(FileError) {
    var count = 0
    while count < bytes.count {
      let added = bytes[count...].withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
      if added >= 0 {
        count += added
      } else {
        try waitToRetry(until: POLLOUT)
      }
    }
  }

  /// Throws the last error, unless a signal caused it or a non-blocking pipe was not ready.
  private func waitToRetry(until event: Int32) throws(FileError) {
    if errno == EINTR { return }
    guard errno == EAGAIN else { throw .last }
    var request = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    poll(&request, 1, -1)
  }
}
