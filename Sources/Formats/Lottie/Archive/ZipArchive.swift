import WhorlSupport

/// Zip archives of the plain kind that dotLottie players read: stored or deflated, no ZIP64 and no encryption.
///
/// An archive is each entry's header and data, then a directory with a listing for each entry, then an end record.
/// All numbers are little-endian.
package enum ZipArchive {
  package typealias Entry = (name: String, bytes: [UInt8])

  /// The numbers that start each kind of record.
  enum Signature {
    static let entry: Int = 0x0403_4B50
    static let listing: Int = 0x0201_4B50
    static let end: Int = 0x0605_4B50
    static let zip64Locator: Int = 0x0706_4B50
  }

  enum Method: Int {
    case stored = 0
    case deflated = 8
  }

  /// The bits of an entry's flags.
  enum Flag {
    static let isEncrypted: Int = 1
    static let hasUTF8Name: Int = 1 << 11
  }

  /// The most that an archive may unpack to, in bytes.
  package static let maximumUnpackedSize: Int = 32 << 20

  /// Whether the bytes start as an archive does.
  package static func isArchive(_ bytes: [UInt8]) -> Bool { bytes.starts(with: "PK".utf8) }

  /// The files in the order listed, without folders, each checked against its size and checksum.
  ///
  /// An archive that lists more than `limit` bytes is refused before anything is unpacked, and no entry is unpacked
  /// beyond the size listed for it.
  package static func read(_ bytes: [UInt8], limit: Int = maximumUnpackedSize) throws(Diagnostic) -> [Entry] {
    try ZipReader(bytes: bytes).entries(limit: limit)
  }

  /// Deflates the entries in order. No clock or platform is recorded, so with one zlib the same entries give the same
  /// bytes.
  package static func write(entries: [Entry]) -> [UInt8] {
    var writer = ZipWriter()
    for entry in entries { writer.add(entry) }
    return writer.archive
  }
}
