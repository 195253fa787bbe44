import Foundation
import WhorlSupport

extension Files {
  /// A longer chain of links is taken for a circle, as Linux takes it.
  private static let mostLinksToFollow: Int = 40

  /// Writes a file so that, whatever stops the process, the path holds the old bytes or the new ones.
  ///
  /// A replaced file keeps its permissions. A device, a pipe or an open stream such as `/dev/stdout` is written to, not
  /// replaced. Nothing is flushed to the disk, so a power cut is not covered.
  /// - Parameters:
  ///   - inputs: Files that must not be replaced.
  ///   - followsLinks: Whether a link at the path is followed or refused.
  /// - Returns: False if the file held these bytes already and was left alone.
  @discardableResult
  package static func write(
    _ bytes: [UInt8], to path: String, sparing inputs: Set<Identity> = [], followsLinks: Bool = true
  ) throws(Diagnostic) -> Bool {
    do throws(FileError) {
      try OpenFile.checkSpelling(of: path)
      return try write(bytes, to: followsLinks ? endOfLinks(from: path) : path, inputs: inputs)
    } catch {
      throw error.diagnostic(.write, path)
    }
  }

  /// Throws now if a folder, one of `inputs` or a link that may not be followed stands where a file is to be written.
  package static func checkWritable(
    _ path: String, sparing inputs: Set<Identity>, followsLinks: Bool = true
  ) throws(Diagnostic) {
    if !followsLinks && isLink(path) { throw refusal(ofLink: path, inputs: inputs).diagnostic(.write, path) }

    guard let status = status(of: path) else { return }
    if status.kind == .folder { throw FileError.system(EISDIR).diagnostic(.write, path) }
    if status.kind == .file && inputs.contains(Identity(status)) { throw FileError.isInput.diagnostic(.write, path) }
  }

  /// Writes to whatever is at the path, unless that is a link.
  private static func write(_ bytes: [UInt8], to path: String, inputs: Set<Identity>) throws(FileError) -> Bool {
    if let stream = openStream(at: path) {
      try stream.append(bytes)
      return true
    }

    var status = stat()
    guard lstat(path, &status) == 0 else {
      guard errno == ENOENT else { throw .last }
      try TemporaryFile.install(bytes, at: path, permissions: nil)
      return true
    }
    if status.isLink { throw refusal(ofLink: path, inputs: inputs) }

    if status.kind == .file {
      if inputs.contains(Identity(status)) { throw .isInput }
      if file(at: path, with: status, holds: bytes) { return false }
      try TemporaryFile.install(bytes, at: path, permissions: status.permissions)
    } else {
      let device = try OpenFile(path, flags: O_WRONLY)
      defer { close(device.descriptor) }
      try device.append(bytes)
    }
    return true
  }

  private static func refusal(ofLink path: String, inputs: Set<Identity>) -> FileError {
    if let target = identity(of: path), inputs.contains(target) { .isInput } else { .isLink }
  }

  /// The open stream that a path stands for. `/dev/stdout` is a link to such a path.
  private static func openStream(at path: String) -> OpenFile? {
    guard path.hasPrefix("/dev/fd/") || path.hasPrefix("/proc/self/fd/") else { return nil }
    return Int32(FilePath.name(of: path)).map(OpenFile.init)
  }

  /// Where a chain of links leads, even if nothing is there yet. The chain ends at an open stream.
  private static func endOfLinks(from start: String) throws(FileError) -> String {
    var path = start
    for _ in 0...mostLinksToFollow {
      guard openStream(at: path) == nil && isLink(path) else { return path }
      path = FilePath.joined(FilePath.folder(of: path), try target(ofLink: path))
    }
    throw .system(ELOOP)
  }

  /// `FileManager` would repair a target that is not UTF-8, which makes it the name of another file.
  private static func target(ofLink path: String) throws(FileError) -> String {
    var bytes = [CChar](repeating: 0, count: Int(PATH_MAX))
    let count = readlink(path, &bytes, Int(PATH_MAX))
    guard count >= 0 else { throw .last }
    guard let target = String(validating: bytes[..<count], as: UTF8.self) else { throw .linkTargetIsNotUTF8 }
    return target
  }
}
