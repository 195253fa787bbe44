import WhorlSupport

/// Checks anyone's Telegram sticker by Telegram's rules, and for the faults that break rlottie, which plays it.
package enum StickerValidator {
  /// How many unpacked bytes are searched for the start of a JSON object.
  private static let sampleSize: Int = 256

  /// Whether the bytes are a JSON object that is compressed with gzip. A compressed SVG is not.
  package static func isSticker(_ bytes: [UInt8]) -> Bool {
    guard Gzip.isCompressed(bytes) else { return false }
    let firstVisible = Gzip.start(of: bytes, count: sampleSize).first { $0 > UInt8(ascii: " ") }
    return firstVisible == UInt8(ascii: "{")
  }

  /// A finding's place is in the unpacked text.
  package static func check(_ bytes: [UInt8]) -> [Diagnostic] {
    var findings: [Diagnostic] = []
    if bytes.count > Sticker.sizeLimit {
      findings.append(
        .error(
          "the file has \(bytes.count) bytes, and Telegram's limit is \(Sticker.sizeLimit)",
          hint: "use fewer shapes, keys and decimals"))
    }

    do {
      let inLottie = try LottieValidator.check(Gzip.unpacked(bytes), packedImages: nil, isSticker: true)
      findings += inLottie.filter { $0.players.contains(.rlottie) }
    } catch {
      findings.append(error)
    }
    return findings.map { $0.concerning(.rlottie) }
  }
}
