import WhorlSupport
import WhorlSystem

/// Guesses which files a faulty row would read, since compiling it cannot tell.
///
/// The guess is every file that the row names, and every file that a scene among those names in quotes. A scene is
/// searched as plain text, because it may be the very thing that cannot be parsed.
struct PossibleInputs {
  /// Quoted text of this many bytes is not taken for a path. It is macOS's `PATH_MAX`.
  private static let pathLengthLimit: Int = 1024

  private var triedPaths: Set<String> = []

  /// The files among `paths`, and those that they name in turn. Paths from earlier calls are left out.
  mutating func files(among paths: [String]) -> Set<Files.Identity> {
    var pending = paths
    var found: Set<Files.Identity> = []
    while let path = pending.popLast() {
      guard triedPaths.insert(path).inserted, Files.kind(of: path) == .file, let file = Files.identity(of: path)
      else { continue }

      if found.insert(file).inserted { pending += Self.quotedPaths(inSceneAt: path) }
    }
    return found
  }

  private static func quotedPaths(inSceneAt path: String) -> [String] {
    // A scene starts with a brace or a comment.
    guard FormatTable.standard.format(forEndingOf: path) == nil,
      let text = try? DecodedText(Files.read(path, limit: SceneInput.sizeLimit)).utf8,
      let first = text.firstVisibleByte, "{/".utf8.contains(first)
    else { return [] }

    let folder = FilePath.folder(of: path)
    return text.split { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "'") }
      .filter { $0.count < pathLengthLimit }
      .map { quoted in
        let unescaped = quoted.filter { $0 != UInt8(ascii: "\\") }
        return FilePath.joined(folder, String(decoding: unescaped, as: UTF8.self))
      }
  }
}
