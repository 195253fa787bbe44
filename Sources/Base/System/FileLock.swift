import Foundation
import WhorlSupport

/// Lets processes take turns. The system releases the lock of a process that ends, however it does.
package enum FileLock {
  /// Does the work while no other process holds the lock at `path`, which is a file that is made if need be.
  /// - Parameter beforeWaiting: Is called if another process holds the lock now.
  package static func holding(
    _ path: String, beforeWaiting: () -> Void, _ work: () throws(Diagnostic) -> Void
  ) throws(Diagnostic) {
    let file: OpenFile
    do {
      file = try OpenFile(path, flags: O_WRONLY | O_CREAT)
    } catch {
      throw error.diagnostic(.write, path)
    }
    defer { close(file.descriptor) }

    if flock(file.descriptor, LOCK_EX | LOCK_NB) != 0 {
      beforeWaiting()
      guard flock(file.descriptor, LOCK_EX) == 0 else { throw FileError.last.diagnostic(.write, path) }
    }
    try work()
  }
}
