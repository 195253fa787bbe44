import WhorlSupport
import WhorlText

extension ValueReader {
  private static let fontFileEndings: [String] = [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"]

  /// The font file or the families that a field names, or nil for an empty name.
  func font(_ written: Field) throws(Diagnostic) -> Font? {
    guard let path = try filePath(written) else { return nil }
    let name = try text(written)
    let looksLikeFile = name.contains("/") || Self.fontFileEndings.contains(where: name.lowercased().hasSuffix)

    do {
      guard looksLikeFile || resources.hasFile(at: path) else { return .families(try installedFamilies(in: name)) }
      return .file(try resources.font(at: path))
    } catch {
      // An error about the font's contents names the font itself. One from the file system does not.
      let message = error.file == nil ? error.message : "font \(path.quoted): \(error.message)"
      throw try expanded(written).error(message, hint: error.hint)
    }
  }

  private func installedFamilies(in list: String) throws(Diagnostic) -> [String] {
    let wanted = FontFamily.names(inList: list)
    let installed = try FontFamily.installed(among: wanted)
    guard installed.isEmpty else { return installed }

    let suggestion = wanted.first.flatMap(FontFamily.nearest).map { "did you mean \($0.quoted)?" }
    throw .error(
      wanted.count > 1 ? "none of the fonts \(list.quoted) is installed" : "the font \(list.quoted) is not installed",
      hint: suggestion ?? "install it, name its file, or end the list with sans-serif; 'fc-list : family' lists fonts")
  }
}
