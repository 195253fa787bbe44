#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// An open file. Whoever opens it closes it.
struct Descriptor {
  let number: Int32

  static func opening(_ path: String, _ flags: Int32, mode: mode_t = 0o666) throws(SystemError) -> Descriptor {
    // The system would stop reading the path there, and open some other file.
    guard !path.utf8.contains(0) else { throw SystemError(code: EINVAL) }
    while true {
      let number: Int32 = open(path, flags | O_CLOEXEC | O_NOCTTY, mode)
      if number >= 0 { return Descriptor(number: number) }
      guard errno == EINTR else { throw .last }
    }
  }

  /// Reads to the end, or until there are more than `limit` bytes.
  func bytes(limit: Int, expected: Int) throws(SystemError) -> [UInt8] {
    var bytes: [UInt8] = [UInt8](repeating: 0, count: min(expected, limit) + 1)
    var count: Int = 0
    while count <= limit {
      if count == bytes.count { bytes += repeatElement(0, count: min(max(count, 1 << 16) - 1, limit - count) + 1) }
      let added: Int = bytes[count...].withUnsafeMutableBytes { read(number, $0.baseAddress, $0.count) }
      if added == 0 { break }
      if added > 0 { count += added } else { try awaitRetry(POLLIN) }
    }
    bytes.removeLast(bytes.count - count)
    return bytes
  }

  func add(_ bytes: [UInt8]) throws(SystemError) {
    var count: Int = 0
    while count < bytes.count {
      let added: Int = bytes[count...].withUnsafeBytes { write(number, $0.baseAddress, $0.count) }
      if added >= 0 { count += added } else { try awaitRetry(POLLOUT) }
    }
  }

  /// Throws the last error, unless a signal caused it or an inherited pipe that does not block was not ready.
  private func awaitRetry(_ event: Int32) throws(SystemError) {
    if errno == EINTR { return }
    guard errno == EAGAIN else { throw .last }
    var request: pollfd = pollfd(fd: number, events: Int16(event), revents: 0)
    poll(&request, 1, -1)
  }
}
