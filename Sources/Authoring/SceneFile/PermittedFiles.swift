import Synchronization
import WhorlSupport

/// The only files that may be opened for a scene whose parameters a web page sets. Any thread may use the list.
///
/// A path counts only as it is spelled, byte for byte, so a refusal never looks at the disk and tells nothing about it.
package final class PermittedFiles: Sendable {
  private let spellings: Mutex<Set<[UInt8]>> = .init([])

  package init() {}

  package func add(_ path: String) {
    spellings.withLock { _ = $0.insert(Array(path.utf8)) }
  }

  func contains(_ path: String) -> Bool {
    spellings.withLock { $0.contains(Array(path.utf8)) }
  }

  func check(_ path: String) throws(Diagnostic) {
    guard contains(path) else {
      throw Diagnostic.error("the page may not name a file", hint: "name it with --set when you start the server")
        .inFile(path)
    }
  }
}
