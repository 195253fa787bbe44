import Foundation
import WhorlSupport

/// The file system. Every function may be called from any thread, and every error names its file.
package enum Files {
  package enum Kind: Sendable {
    case file, folder
    /// A pipe, a device or a socket.
    case other
  }

  /// A value that is equal for two paths that lead to one file, by whatever links.
  package struct Identity: Hashable, Sendable {
    private let device: UInt64
    private let inode: UInt64

    init(_ status: stat) {
      device = UInt64(truncatingIfNeeded: status.st_dev)
      inode = UInt64(truncatingIfNeeded: status.st_ino)
    }
  }

  /// A value that changes when a file is saved, whether in place or by replacing it.
  package struct Stamp: Hashable, Sendable {
    private let identity: Identity
    private let size: Int
    /// When the contents changed, and when anything about the file did. A copy may keep the first time.
    private let times: [Duration]

    init(_ status: stat) {
      identity = Identity(status)
      size = Int(status.st_size)
      #if canImport(Darwin)
        times = [Duration(status.st_mtimespec), Duration(status.st_ctimespec)]
      #else
        times = [Duration(status.st_mtim), Duration(status.st_ctim)]
      #endif
    }
  }

  /// What the path leads to, through any links. Nil if there is nothing.
  package static func kind(of path: String) -> Kind? { status(of: path)?.kind }

  package static func identity(of path: String) -> Identity? { status(of: path).map(Identity.init) }

  package static func stamp(of path: String) -> Stamp? { status(of: path).map(Stamp.init) }

  package static func isLink(_ path: String) -> Bool { status(of: path, followsLinks: false)?.isLink == true }

  /// The absolute path of what is at `path`, without links, `.` or `..`.
  package static func realPath(of path: String) throws(Diagnostic) -> String {
    guard let resolved = realpath(path, nil) else { throw FileError.last.diagnostic(.read, path) }
    defer { free(resolved) }
    guard let text = String(validatingCString: resolved) else { throw FileError.nameIsNotUTF8.diagnostic(.read, path) }
    return text
  }

  /// The names in a folder, hidden ones included, sorted by their bytes.
  package static func list(_ folder: String) throws(Diagnostic) -> [String] {
    do {
      let names = try FileManager.default.contentsOfDirectory(atPath: folder)
      return names.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    } catch {
      throw FileError(underlying: error).diagnostic(.list, folder)
    }
  }

  /// Makes a folder and any missing parents. A folder that exists is fine.
  ///
  /// Unlike `FileManager`'s, the error names the first folder that could not be made.
  package static func makeFolder(_ path: String) throws(Diagnostic) {
    func attempt() -> FileError? { mkdir(path, 0o777) == 0 ? nil : .last }

    var failure = attempt()
    let parent = FilePath.folder(of: path)
    if failure == .system(ENOENT) && parent != path {
      try makeFolder(parent)
      failure = attempt()
    }
    if let failure, kind(of: path) != .folder { throw failure.diagnostic(.makeFolder, path) }
  }

  /// Removes a file, if there is one and that is allowed. A folder is never removed.
  package static func remove(_ path: String) { unlink(path) }

  /// Gives a file or a folder another path on the same disk, in one step.
  package static func move(_ path: String, to destination: String) throws(Diagnostic) {
    guard rename(path, destination) == 0 else { throw FileError.last.diagnostic(.write, destination) }
  }

  /// `FileManager`'s attributes neither follow links nor tell when a file's status changed, so this asks the system.
  static func status(of path: String, followsLinks: Bool = true) -> stat? {
    var status = stat()
    let result = followsLinks ? stat(path, &status) : lstat(path, &status)
    return result == 0 ? status : nil
  }
}

extension stat {
  var kind: Files.Kind {
    switch st_mode & S_IFMT {
    case S_IFREG: .file
    case S_IFDIR: .folder
    default: .other
    }
  }

  var isLink: Bool { st_mode & S_IFMT == S_IFLNK }
  var permissions: mode_t { st_mode & 0o777 }
}
