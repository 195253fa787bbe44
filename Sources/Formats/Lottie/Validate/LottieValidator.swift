import WhorlSupport

/// Checks anyone's Lottie for its structure, and for the faults that pass the official schema but break a player.
///
/// A file that some player refuses or draws visibly wrongly gets an error. A feature that a player lacks gets a warning.
/// Each finding carries the players that it concerns.
package enum LottieValidator {
  /// The findings in file order. Repeats of one fault are counted in the first.
  package static func check(_ bytes: [UInt8]) -> [Diagnostic] {
    check(bytes, packedImages: nil)
  }

  /// Checks a dotLottie of version 1 or 2, and each animation in it.
  ///
  /// A finding inside an entry starts with the entry's name, and its place is in that entry.
  package static func checkArchive(_ bytes: [UInt8]) -> [Diagnostic] {
    do {
      return try DotLottieChecker(entries: ZipArchive.read(bytes)).findings()
    } catch {
      return [error.concerning(.lottie)]
    }
  }

  /// `packedImages` names the images of the archive that holds the animation, if one does.
  static func check(_ bytes: [UInt8], packedImages: Set<String>?, isSticker: Bool = false) -> [Diagnostic] {
    do {
      try checkEncoding(bytes)
      let root = try JSONView(utf8: bytes)
      var checker = Checker(packedImages: packedImages, isSticker: isSticker)
      checker.checkAnimation(root)
      return checker.findings.diagnostics(under: root, in: bytes)
    } catch {
      return [error.concerning(.lottie)]
    }
  }

  private static func checkEncoding(_ bytes: [UInt8]) throws(Diagnostic) {
    if Gzip.isCompressed(bytes) {
      throw .error("the file is compressed with gzip, as Telegram stickers are", hint: "unpack it with gunzip first")
    }

    // UTF-16 and UTF-32 start with a mark made of FE and FF, or have a zero in their first character.
    let isWide = bytes.prefix(2).contains { $0 == 0 || $0 >= 0xFE }
    if isWide || bytes.starts(with: "\u{FEFF}".utf8) {
      throw .error(
        "the file starts with a byte-order mark or is not UTF-8, so players refuse it",
        at: SourceLocation(line: 1), hint: "save it as UTF-8 without a byte-order mark")
    }
  }
}
