/// Zip archives of the plain kind that dotLottie players read: stored or deflated, no ZIP64 and no encryption.
package enum ZipArchive {
  package typealias Entry = (name: String, bytes: [UInt8])

  /// The numbers that start each kind of record.
  enum Signature {
    static let entry: Int = 0x0403_4B50
    static let listing: Int = 0x0201_4B50
    static let end: Int = 0x0605_4B50
    static let zip64Locator: Int = 0x0706_4B50
  }

  static let stored: Int = 0
  static let deflated: Int = 8

  /// Whether the bytes start as an archive does.
  package static func isArchive(_ bytes: [UInt8]) -> Bool { bytes.starts(with: "PK".utf8) }

  /// Deflates the entries in order. No clock or platform is recorded, so the same entries give the same bytes.
  package static func write(entries: [Entry]) -> [UInt8] {
    let (version, firstOf1980): (Int, Int) = (20, 0x21)
    var (body, directory): ([UInt8], [UInt8]) = ([], [])
    for (name, bytes) in entries {
      let packed: [UInt8] = Deflate.packed(bytes)
      let flags: Int = name.utf8.allSatisfy { $0 < 0x80 } ? 0 : 1 << 11  // The name is UTF-8.
      let fields: [UInt8] =
        short(version, flags, deflated, 0, firstOf1980) + long(Deflate.checksum(bytes), packed.count, bytes.count)
        + short(name.utf8.count, 0)
      directory += [long(Signature.listing), short(version), fields, short(0, 0, 0), long(0, body.count)].joined()
      directory += name.utf8
      body += [long(Signature.entry), fields, Array(name.utf8), packed].joined()
    }
    let end: [[UInt8]] = [
      long(Signature.end), short(0, 0, entries.count, entries.count), long(directory.count, body.count), short(0),
    ]
    return body + directory + end.joined()
  }

  private static func short(_ values: Int...) -> [UInt8] { littleEndian(values, width: 2) }
  private static func long(_ values: Int...) -> [UInt8] { littleEndian(values, width: 4) }

  private static func littleEndian(_ values: [Int], width: Int) -> [UInt8] {
    precondition(values.allSatisfy { $0 >> (8 * width) == 0 }, "Whorl's limits keep an archive far from ZIP64")
    return values.flatMap { value in (0..<width).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
  }
}
