/// Paths as text. Nothing here looks at the disk, and a path keeps its spelling, which `URL` would change.
package enum FilePath {
  private static let slash: UInt8 = .init(ascii: "/")

  /// The folder that holds the last part: `a` for `a/b`, `.` for `b`, and `/` for `/b`.
  package static func folder(of path: String) -> String {
    guard let lastSlash = withoutTrailingSlashes(path[...].utf8).lastIndex(of: slash) else { return "." }
    return String(Substring(withoutTrailingSlashes(path.utf8[...lastSlash])))
  }

  /// The last part, with its ending: `b.svg` for `a/b.svg`, and `b` for `a/b/`.
  package static func name(of path: String) -> String {
    let bytes = withoutTrailingSlashes(path[...].utf8)
    guard let lastSlash = bytes.lastIndex(of: slash) else { return String(Substring(bytes)) }
    return String(Substring(bytes[lastSlash...].dropFirst()))
  }

  /// `path` as seen from `folder`. An absolute path stays as it is, as does any path from `.`.
  package static func joined(_ folder: String, _ path: String) -> String {
    if path.utf8.first == slash || folder.isEmpty || folder == "." { return path }
    return folder.utf8.last == slash ? folder + path : folder + "/" + path
  }

  /// The way from `folder` to `path`: `../b/c.svg` from `/a` to `/b/c.svg`. Both are absolute.
  package static func relative(_ path: String, from folder: String) -> String {
    let start = resolvedParts(of: folder)
    let end = resolvedParts(of: path)
    let sharedCount = zip(start, end).prefix { $0 == $1 }.count

    let wayUp = Array(repeating: "..", count: start.count - sharedCount)
    return (wayUp + end.dropFirst(sharedCount)).joined(separator: "/")
  }

  /// The names between an absolute path's slashes, with `.` and `..` worked out.
  private static func resolvedParts(of path: String) -> [String] {
    var parts: [String] = []
    for bytes in path.utf8.split(separator: slash) {
      switch String(Substring(bytes)) {
      case ".": break
      case "..": _ = parts.popLast()
      case let name: parts.append(name)
      }
    }
    return parts
  }

  /// Whether the path holds U+FFFD, which Foundation puts in place of bytes that are not UTF-8.
  static func mayBeRepaired(_ path: String) -> Bool { path.unicodeScalars.contains("\u{FFFD}") }

  /// Another name in the folder that holds a file.
  static func sibling(of file: String, named name: String) -> String {
    guard let lastSlash = file.utf8.lastIndex(of: slash) else { return name }
    return file[..<file.utf8.index(after: lastSlash)] + name
  }

  /// The slash that is the root stays.
  private static func withoutTrailingSlashes(_ path: Substring.UTF8View) -> Substring.UTF8View {
    var path = path
    while path.count > 1 && path.last == slash { path = path.dropLast() }
    return path
  }
}
