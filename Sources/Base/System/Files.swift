import WhorlSupport

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The file system. Every function may be called from any thread, and every error names its file.
package enum Files {
  package enum Kind: Sendable { case file, folder, other }

  /// Equal for two paths that lead to one file, by whatever links.
  package struct Identity: Hashable, Sendable {
    let device: UInt64
    let inode: UInt64

    init(_ status: stat) {
      (device, inode) = (UInt64(truncatingIfNeeded: status.st_dev), UInt64(truncatingIfNeeded: status.st_ino))
    }
  }

  /// Changes when a file is saved, whether in place or by replacing it.
  package struct Stamp: Hashable, Sendable {
    let identity: Identity
    let size: Int
    let times: [Int]
  }

  /// What the path leads to, through any links. Nil if there is nothing.
  package static func kind(of path: String) -> Kind? { status(of: path)?.kind }

  package static func isLink(_ path: String) -> Bool { status(of: path, followsLinks: false)?.isLink == true }

  package static func identity(of path: String) -> Identity? { status(of: path).map(Identity.init) }

  package static func stamp(of path: String) -> Stamp? {
    guard let status: stat = status(of: path) else { return nil }
    #if canImport(Glibc)
      let times: [timespec] = [status.st_mtim, status.st_ctim]
    #else
      let times: [timespec] = [status.st_mtimespec, status.st_ctimespec]
    #endif
    return Stamp(
      identity: Identity(status), size: Int(status.st_size), times: times.flatMap { [$0.tv_sec, $0.tv_nsec] })
  }

  /// The names in a folder, hidden ones included, sorted by their bytes.
  package static func list(_ folder: String) throws(Diagnostic) -> [String] {
    guard let stream = opendir(folder) else { throw SystemError.last.diagnostic(.list, folder) }
    defer { closedir(stream) }
    var names: [String] = []
    while let entry: UnsafeMutablePointer<dirent> = readdir(stream) {
      // An entry is only as long as its name, so the whole field must not be copied.
      guard let field: UnsafeRawPointer = UnsafeRawPointer(entry.pointer(to: \.d_name)) else { continue }
      let name: String = String(cString: field.assumingMemoryBound(to: CChar.self))
      if name != "." && name != ".." { names.append(name) }
    }
    return names.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
  }

  /// Makes a folder and any missing parents. One that exists is fine.
  package static func makeFolder(_ path: String) throws(Diagnostic) {
    if mkdir(path, 0o777) == 0 { return }
    var failure: SystemError = .last
    let parent: String = FilePath.folder(of: path)
    if failure.code == ENOENT && parent != path {
      try makeFolder(parent)
      if mkdir(path, 0o777) == 0 { return }
      failure = .last
    }
    guard kind(of: path) == .folder else { throw failure.diagnostic(.makeFolder, path) }
  }

  /// Removes a file, if there is one and it may.
  package static func remove(_ path: String) { unlink(path) }

  static func status(of path: String, followsLinks: Bool = true) -> stat? {
    var status: stat = stat()
    return (followsLinks ? stat(path, &status) : lstat(path, &status)) == 0 ? status : nil
  }
}

extension stat {
  var kind: Files.Kind { st_mode & S_IFMT == S_IFREG ? .file : st_mode & S_IFMT == S_IFDIR ? .folder : .other }
  var isLink: Bool { st_mode & S_IFMT == S_IFLNK }
}
