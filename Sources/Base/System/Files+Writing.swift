import Synchronization
import WhorlSupport

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension Files {
  /// Writes a file so that, whatever stops the process, the path holds the old bytes or the new ones.
  ///
  /// Links are followed and a replaced file keeps its permissions. A device, a pipe or an open stream such as
  /// `/dev/stdout` is written to, not replaced. Nothing is flushed to the disk, so a power cut is not covered.
  /// A file among `inputs` is refused, and so is a link unless it `followsLinks`.
  /// - Returns: False if the file held these bytes already and was left alone.
  @discardableResult
  package static func write(
    _ bytes: [UInt8], to path: String, sparing inputs: Set<Identity> = [], followsLinks: Bool = true
  ) throws(Diagnostic) -> Bool {
    do throws(SystemError) {
      guard !path.utf8.contains(0) else { throw SystemError(code: EINVAL) }
      return try write(bytes, to: path, inputs: inputs, linksLeft: followsLinks ? 40 : nil)
    } catch {
      throw error.diagnostic(.write, path)
    }
  }

  /// Writes a file as `write` does if nothing is at the path, without first looking. False if something is, or if
  /// anything else goes wrong: nothing has then changed.
  package static func create(_ bytes: [UInt8], at path: String) -> Bool {
    #if os(Linux)
      guard !path.utf8.contains(0), let file: Descriptor = unnamedFile(beside: path) else { return false }
      defer { close(file.number) }
      return (try? file.add(bytes)) != nil && link(file, as: path)
    #else
      return false
    #endif
  }

  /// Throws now if a folder, one of `inputs` or a link that may not be followed stands where a file is to be written.
  package static func checkWritable(
    _ path: String, sparing inputs: Set<Identity>, followsLinks: Bool = true
  ) throws(Diagnostic) {
    if !followsLinks && isLink(path) { throw refusal(ofLink: path, inputs: inputs).diagnostic(.write, path) }
    guard let status: stat = status(of: path) else { return }
    if status.kind == .folder { throw SystemError(code: EISDIR).diagnostic(.write, path) }
    if status.kind == .file && inputs.contains(Identity(status)) {
      throw SystemError(code: SystemError.isInput).diagnostic(.write, path)
    }
  }

  private static func write(_ bytes: [UInt8], to path: String, inputs: Set<Identity>, linksLeft: Int?)
    throws(SystemError) -> Bool
  {
    var status: stat = stat()
    if let stream: Descriptor = stream(named: path) {
      try stream.add(bytes)
    } else if lstat(path, &status) != 0 {
      guard errno == ENOENT else { throw .last }
      try install(bytes, at: path, oldMode: nil)
    } else if status.isLink {
      guard let linksLeft: Int else { throw refusal(ofLink: path, inputs: inputs) }
      guard linksLeft > 0 else { throw SystemError(code: ELOOP) }
      return try write(bytes, to: target(ofLink: path), inputs: inputs, linksLeft: linksLeft - 1)
    } else if status.kind == .file {
      guard !inputs.contains(Identity(status)) else { throw SystemError(code: SystemError.isInput) }
      if holds(bytes, path, status) { return false }
      try install(bytes, at: path, oldMode: status.st_mode & 0o777)
    } else {
      let device: Descriptor = try .opening(path, O_WRONLY)
      defer { close(device.number) }
      try device.add(bytes)
    }
    return true
  }

  private static func refusal(ofLink path: String, inputs: Set<Identity>) -> SystemError {
    SystemError(code: identity(of: path).map(inputs.contains) == true ? SystemError.isInput : SystemError.isLink)
  }

  /// The open stream that a path stands for. `/dev/stdout` is a link to such a path.
  private static func stream(named path: String) -> Descriptor? {
    guard path.hasPrefix("/dev/fd/") || path.hasPrefix("/proc/self/fd/") else { return nil }
    return Int32(FilePath.name(of: path)).map(Descriptor.init)
  }

  private static func target(ofLink path: String) throws(SystemError) -> String {
    var buffer: [CChar] = [CChar](repeating: 0, count: Int(PATH_MAX))
    let count: Int = readlink(path, &buffer, buffer.count)
    guard count >= 0 else { throw .last }
    let target: String = String(decoding: buffer[..<count].map(UInt8.init(bitPattern:)), as: UTF8.self)
    return FilePath.joined(FilePath.folder(of: path), target)
  }

  private static func install(_ bytes: [UInt8], at path: String, oldMode: mode_t?) throws(SystemError) {
    #if os(Linux)
      if try installUnnamed(bytes, at: path, oldMode: oldMode) { return }
    #endif
    try installNamed(bytes, at: path, oldMode: oldMode)
  }

  /// Fills a hidden file beside the destination and renames it. It works anywhere, but a kill leaves that file behind.
  static func installNamed(_ bytes: [UInt8], at path: String, oldMode: mode_t?) throws(SystemError) {
    let draft: String = draftPath(beside: path)
    let file: Descriptor = try .opening(draft, O_WRONLY | O_CREAT | O_EXCL, mode: oldMode ?? 0o666)
    do {
      try fill(file, with: bytes, oldMode: oldMode)
    } catch {
      close(file.number)
      unlink(draft)
      throw error
    }
    // A network disk may report that it is full only on closing.
    guard close(file.number) == 0, rename(draft, path) == 0 else { throw discarding(draft) }
  }

  #if os(Linux)
    /// `O_TMPFILE` and `AT_EMPTY_PATH`, which Glibc hides from Swift.
    private static let unnamed: Int32 = 0o20000000 | O_DIRECTORY
    private static let emptyPath: Int32 = 0x1000

    private static func unnamedFile(beside path: String) -> Descriptor? {
      try? .opening(FilePath.folder(of: path), unnamed | O_WRONLY)
    }

    /// Before Linux 6.10 the first, quicker way needs a privilege.
    private static func link(_ file: Descriptor, as name: String) -> Bool {
      linkat(file.number, "", AT_FDCWD, name, emptyPath) == 0
        || linkat(AT_FDCWD, "/proc/self/fd/\(file.number)", AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0
    }

    /// Fills a file that has no name yet, which a kill simply drops, and then names it. A new file so takes its
    /// folder's lock once instead of twice. False if the file system cannot do this.
    private static func installUnnamed(_ bytes: [UInt8], at path: String, oldMode: mode_t?) throws(SystemError) -> Bool
    {
      guard let file: Descriptor = unnamedFile(beside: path) else { return false }
      defer { close(file.number) }
      try fill(file, with: bytes, oldMode: oldMode)
      if oldMode == nil && link(file, as: path) { return true }
      // A link cannot replace a file.
      let draft: String = draftPath(beside: path)
      guard link(file, as: draft) else { return false }
      guard rename(draft, path) == 0 else { throw discarding(draft) }
      return true
    }
  #endif

  private static func fill(_ file: Descriptor, with bytes: [UInt8], oldMode: mode_t?) throws(SystemError) {
    // Some disks keep no permissions, which is no reason to fail.
    if let oldMode: mode_t { fchmod(file.number, oldMode) }
    try file.add(bytes)
  }

  /// Removes a draft, and returns the error that came before.
  private static func discarding(_ draft: String) -> SystemError {
    let failure: SystemError = .last
    unlink(draft)
    return failure
  }

  /// Starts at random, because processes in different containers can share both a folder and a process id.
  private static let drafts: Atomic<UInt64> = Atomic(.random(in: 0...UInt64.max))

  private static func draftPath(beside path: String) -> String {
    let number: UInt64 = drafts.wrappingAdd(1, ordering: .relaxed).newValue
    return FilePath.joined(FilePath.folder(of: path), ".whorl-\(String(number, radix: 36)).tmp")
  }
}
