import WhorlSupport
import WhorlSystem

/// Nothing tells what a faulty row would read. So it is suspected of reading every file that it names, and every file
/// that a scene among those names in quotes, since the scene may be what cannot be parsed.
struct BatchSuspects {
  private var tried: Set<String> = []

  /// Leaves out the paths that it has been asked about before.
  mutating func files(among paths: [String]) -> Set<Files.Identity> {
    var (pending, found): ([String], Set<Files.Identity>) = (paths, [])
    while let path: String = pending.popLast() {
      guard tried.insert(path).inserted, Files.kind(of: path) == .file,
        let file: Files.Identity = Files.identity(of: path), found.insert(file).inserted,
        OutputFormat(endingOf: path) == nil,
        let text: [UInt8] = try? TextDecoding.utf8(from: Files.read(path, limit: SceneInput.sizeLimit)),
        text.first(where: { $0 > 0x20 }).map("{/".utf8.contains) == true
      else { continue }
      for part in text.split(whereSeparator: { $0 == 0x22 || $0 == 0x27 }) where part.count < 1024 {
        let name: String = String(decoding: part.filter { $0 != 0x5C }, as: UTF8.self)
        pending.append(FilePath.joined(FilePath.folder(of: path), name))
      }
    }
    return found
  }
}
