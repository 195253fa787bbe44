import WhorlSupport

/// Files that are compressed with gzip, as Telegram's stickers are.
package enum Gzip {
  /// The most that a file may unpack to, in bytes.
  package static let maximumUnpackedSize: Int = ZipArchive.maximumUnpackedSize

  private static let signature: [UInt8] = [0x1F, 0x8B]

  package static func isCompressed(_ bytes: [UInt8]) -> Bool { bytes.starts(with: signature) }

  /// No name or date is recorded, so with one zlib the same bytes give the same file.
  static func packed(_ bytes: [UInt8]) -> [UInt8] { Deflate.packed(bytes, in: .gzip) }

  /// Unpacking stops at the limit, whatever size the file claims.
  package static func unpacked(_ bytes: [UInt8]) throws(Diagnostic) -> [UInt8] {
    let output = Deflate.unpacked(bytes[...], from: .gzip, upTo: maximumUnpackedSize + 1)
    guard output.bytes.count <= maximumUnpackedSize else {
      throw .error(
        "the file unpacks to more than the limit of \(maximumUnpackedSize.asByteCount)",
        hint: "check that it is the right file")
    }
    guard output.isComplete else {
      throw .error("the compressed file is damaged or cut short", hint: "export or download it again")
    }
    return output.bytes
  }

  /// Compares the unpacked bytes, since zlib and zlib-ng pack them differently.
  package static func haveSameContents(_ first: [UInt8], _ second: [UInt8]) -> Bool {
    guard let contents = try? unpacked(first) else { return false }
    return contents == (try? unpacked(second))
  }

  /// Up to `count` of the first unpacked bytes, even of a file that is damaged further on.
  static func start(of bytes: [UInt8], count: Int) -> [UInt8] {
    Deflate.unpacked(bytes[...], from: .gzip, upTo: count).bytes
  }
}
