/// Paths as text. Nothing here looks at the disk.
package enum FilePath {
  private static let slash: UInt8 = UInt8(ascii: "/")

  /// The folder that holds the last part: `a` for `a/b`, `.` for `b`, and `/` for `/b`.
  package static func folder(of path: String) -> String {
    guard let last: String.Index = trimmed(path[...].utf8).lastIndex(of: slash) else { return "." }
    return String(Substring(trimmed(path.utf8[...last])))
  }

  /// The last part, with its ending: `b.svg` for `a/b.svg`, and `b` for `a/b/`.
  package static func name(of path: String) -> String {
    let whole: Substring.UTF8View = trimmed(path[...].utf8)
    return String(Substring(whole.lastIndex(of: slash).map { whole[$0...].dropFirst() } ?? whole))
  }

  /// `path` as seen from `folder`. An absolute path stays as it is, as does any path from `.`.
  package static func joined(_ folder: String, _ path: String) -> String {
    if path.utf8.first == slash || folder.isEmpty || folder == "." { return path }
    return folder.utf8.last == slash ? folder + path : folder + "/" + path
  }

  /// Without trailing slashes, except the one that is the root.
  private static func trimmed(_ path: Substring.UTF8View) -> Substring.UTF8View {
    var path: Substring.UTF8View = path
    while path.count > 1 && path.last == slash { path = path.dropLast() }
    return path
  }
}
