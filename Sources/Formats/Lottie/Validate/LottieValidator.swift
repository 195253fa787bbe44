import WhorlSupport

/// Checks anyone's Lottie for its structure, and for the faults that pass the official schema but break a player.
///
/// A file that some player refuses or draws wrongly gets an error. A feature that a player lacks gets a warning.
package enum LottieValidator {
  /// The findings in file order. Repeats of one fault are counted in the first.
  package static func check(_ bytes: [UInt8]) -> [Diagnostic] { check(bytes, packedImages: nil) }

  /// `packedImages` names the images of the archive that holds the animation, if one does.
  static func check(_ bytes: [UInt8], packedImages: Set<String>?) -> [Diagnostic] {
    if let fault: Diagnostic = encodingFault(bytes) { return [fault] }
    do {
      return try JSONTape.read(bytes) { tape in
        var checker: Checker = Checker(packedImages: packedImages)
        checker.animation(tape.root)
        return checker.findings.diagnostics(in: tape)
      }
    } catch {
      return [error]
    }
  }

  private static func encodingFault(_ bytes: [UInt8]) -> Diagnostic? {
    if bytes.starts(with: [0x1F, 0x8B]) {
      return .error("the file is compressed with gzip, as Telegram stickers are", hint: "unpack it with gunzip first")
    }
    guard bytes.starts(with: [0xEF, 0xBB, 0xBF]) || bytes.prefix(2).contains(where: { $0 == 0 || $0 >= 0xFE }) else {
      return nil
    }
    return .error(
      "the file starts with a byte-order mark or is not UTF-8, so lottie-web, rlottie and ThorVG refuse it",
      at: SourceLocation(line: 1),
      hint: "save it as UTF-8 without a byte-order mark")
  }
}
