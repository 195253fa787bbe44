import Foundation
import WhorlSupport

/// A private folder that lasts as long as some work does. However the work ends, short of a signal that cannot be
/// caught, the folder is not left.
///
/// A signal waits for the work. So the work should be brief, or run a `Program`, which then gives up. It must not make
/// another such folder, nor call `Files.write`.
package struct TemporaryFolder: Sendable {
  /// How the name of every such folder starts.
  package static let namePrefix: String = "whorl-"

  package let path: String

  /// - Parameter parent: Where the folder is made, by default among the temporary files.
  package static func with<Value>(
    in parent: String? = nil, _ work: (TemporaryFolder) throws(Diagnostic) -> Value
  ) throws(Diagnostic) -> Value {
    Interruption.holdBack()
    defer { Interruption.letThrough() }

    let path = FilePath.joined(parent ?? FileManager.default.temporaryDirectory.path, "\(namePrefix)\(UUID())")
    guard mkdir(path, 0o700) == 0 else {
      if parent != nil { throw FileError.last.diagnostic(.makeFolder, path) }
      throw .error("cannot make a temporary folder: \(String(cString: strerror(errno)))", hint: "check TMPDIR")
    }
    defer { try? FileManager.default.removeItem(atPath: path) }

    return try work(TemporaryFolder(path: path))
  }

  package func path(of name: String) -> String { FilePath.joined(path, name) }

  /// Writes a new file, and returns its path. The name may start with folders.
  package func add(_ name: String, holding bytes: [UInt8], isExecutable: Bool = false) throws(Diagnostic) -> String {
    let path = path(of: name)
    try Files.makeFolder(FilePath.folder(of: path))
    do throws(FileError) {
      let file = try OpenFile(path, flags: O_WRONLY | O_CREAT | O_EXCL, permissions: isExecutable ? 0o700 : 0o600)
      defer { close(file.descriptor) }
      try file.append(bytes)
    } catch {
      throw error.diagnostic(.write, path)
    }
    return path
  }
}
