import Synchronization
import WhorlSupport
import WhorlSystem

/// The installed fonts in the order in which they suit one request. A font's file is read when it is first needed.
struct RankedFonts: Sendable {
  private struct Address: Hashable {
    let path: String
    let index: UInt32
  }

  /// Each font is loaded once in a process, whichever requests lead to it.
  private static let loaded: Mutex<[Address: Result<LoadedFont, Diagnostic>]> = .init([:])

  let entries: [Fontconfig.Entry]
  private let library: Fontconfig

  init(for request: FontRequest) throws(Diagnostic) {
    library = try Fontconfig.installed.get()
    entries = library.fonts(rankedFor: request)
  }

  /// The best font that has all these characters and can be read.
  func first(covering scalars: [Unicode.Scalar]) -> LoadedFont? {
    for entry in entries where library.font(entry, covers: scalars) {
      if let font = try? Self.load(entry), font.hasGlyphs(for: scalars) { return font }
    }
    return nil
  }

  /// The best of the fonts that pass the test and can be read. If none can, this throws the reason for the best one.
  func first(where isWanted: (Fontconfig.Entry) -> Bool) throws(Diagnostic) -> LoadedFont? {
    for entry in entries where isWanted(entry) {
      if let font = try? Self.load(entry) { return font }
    }
    return try entries.first(where: isWanted).map(Self.load)
  }

  private static func load(_ entry: Fontconfig.Entry) throws(Diagnostic) -> LoadedFont {
    let address = Address(path: entry.path, index: entry.index)
    let result = loaded.withLock { loaded in
      let result = loaded[address] ?? Result { () throws(Diagnostic) in try read(entry) }
      loaded[address] = result
      return result
    }
    return try result.get()
  }

  private static func read(_ entry: Fontconfig.Entry) throws(Diagnostic) -> LoadedFont {
    let bytes = try Files.read(entry.path, limit: Typeface.fileSizeLimit)
    return try LoadedFont(bytes: bytes, index: entry.index, name: FilePath.name(of: entry.path))
  }
}
