import WhorlSupport

/// How large a file of artwork may be. Embedded images and fonts cost little to pass over, so they may take more room.
extension Artwork {
  package static let fileSizeLimit: Int = 64_000_000
  /// The limit on all that is not embedded data.
  private static let markupSizeLimit: Int = 8 << 20

  package static func checkSize(ofFile bytes: [UInt8]) throws(Diagnostic) {
    guard bytes.count > markupSizeLimit && bytes.count - embeddedSize(in: bytes) > markupSizeLimit else { return }
    throw .error(
      "without its embedded images, the file size is over the limit of \(markupSizeLimit.asByteCount)",
      hint: "simplify the drawing, or split it")
  }

  /// The bytes of Base64 in `data:` addresses, each of which ends at a quote or a bracket.
  private static func embeddedSize(in bytes: [UInt8]) -> Int {
    var size = 0
    var rest = XMLText(bytes[...])
    while let data = rest.cut(at: ";base64,")?.after {
      let end = data.bytes.firstIndex { $0.isQuote || $0 == UInt8(ascii: ")") || $0 == UInt8(ascii: "<") }
      rest = data[(end ?? data.endIndex)...]
      size += data.count - rest.count
    }
    return size
  }
}
