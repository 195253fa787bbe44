import Foundation
import Synchronization

/// A hidden file that is filled beside its destination and then renamed, so that nobody sees half an output.
///
/// `Data.write(to:options: .atomic)` does the same, but also waits for the disk, which a batch cannot afford.
enum TemporaryFile {
  /// The count starts at random, because processes in different containers can share both a folder and a process id.
  private static let count: Atomic<UInt64> = .init(.random(in: .min ... .max))

  /// Puts the bytes at `path`, with the `permissions` of the file that they replace, if there is one.
  static func install(_ bytes: [UInt8], at path: String, permissions: mode_t?) throws(FileError) {
    Interruption.holdBack()
    defer { Interruption.letThrough() }

    let number = count.wrappingAdd(1, ordering: .relaxed).newValue
    let draft = FilePath.sibling(of: path, named: ".whorl-\(String(number, radix: 36)).tmp")
    let file = try OpenFile(draft, flags: O_WRONLY | O_CREAT | O_EXCL, permissions: permissions ?? 0o666)
    do throws(FileError) {
      try fillAndClose(file, with: bytes, permissions: permissions)
      guard rename(draft, path) == 0 else { throw .last }
    } catch {
      unlink(draft)
      throw error
    }
  }

  private static func fillAndClose(_ file: OpenFile, with bytes: [UInt8], permissions: mode_t?) throws(FileError) {
    // The umask has taken some permissions away. Some disks keep none, which is no reason to fail.
    if let permissions { fchmod(file.descriptor, permissions) }
    do {
      try file.append(bytes)
    } catch {
      close(file.descriptor)
      throw error
    }
    // A network disk may report that it is full only on closing.
    guard close(file.descriptor) == 0 else { throw .last }
  }
}
