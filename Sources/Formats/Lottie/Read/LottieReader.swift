import WhorlComposition
import WhorlSupport

/// Reads anyone's Lottie as motion. Where lottie-web and the specification differ, it follows lottie-web.
///
/// What cannot be converted is a warning. A file is refused only if it is damaged, or expands past a limit.
package enum LottieReader {
  package static func read(json bytes: [UInt8], in surroundings: Surroundings) throws(Diagnostic) -> ReadFile {
    let text = try DecodedText(bytes).utf8
    let root = try JSONView(utf8: text)
    let log = ReadingLog()
    let composition = LottieFile(root, surroundings: surroundings, log: log)?.composition
    let diagnostics = log.diagnostics(under: root, in: text)
    guard let composition, !log.isRefused else { throw diagnostics[0] }
    return ReadFile(composition: composition, diagnostics: diagnostics)
  }

  /// Reads a Telegram sticker.
  package static func read(sticker bytes: [UInt8], in surroundings: Surroundings) throws(Diagnostic) -> ReadFile {
    try read(json: Gzip.unpacked(bytes), in: surroundings)
  }

  /// Reads the animation that a dotLottie starts with. Its images come from the archive alone.
  package static func read(archive bytes: [UInt8], in surroundings: Surroundings) throws(Diagnostic) -> ReadFile {
    let archive = try DotLottieContents(entries: ZipArchive.read(bytes))
    let entry = archive.firstAnimation
    var inside = surroundings
    inside.nearbyFile = archive.image(at:)

    do {
      var file = try read(json: entry.bytes, in: inside)
      file.diagnostics = archive.warnings + file.diagnostics.map { $0.inEntry(entry.name) }
      return file
    } catch {
      throw error.inEntry(entry.name)
    }
  }
}
