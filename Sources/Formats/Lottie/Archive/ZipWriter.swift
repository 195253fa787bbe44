/// Builds a zip archive one entry at a time.
struct ZipWriter {
  /// Version 2.0 of the format, the first with deflate.
  private static let version: Int = 20
  /// 1 January 1980, the earliest date that the format can hold.
  private static let date: Int = 1 << 5 | 1

  private var body: [UInt8] = []
  private var directory: [UInt8] = []
  private var entryCount: Int = 0

  mutating func add(_ entry: ZipArchive.Entry) {
    let packed = Deflate.packed(entry.bytes)
    let description = Self.description(of: entry, packedSize: packed.count)

    directory.append(long: ZipArchive.Signature.listing)
    directory.append(short: Self.version)  // The version that made the entry.
    directory += description
    directory.append(short: 0)  // The length of a comment.
    directory.append(short: 0)  // The disk on which the entry starts.
    directory.append(short: 0)  // Internal attributes.
    directory.append(long: 0)  // External attributes.
    directory.append(long: body.count)
    directory += entry.name.utf8

    body.append(long: ZipArchive.Signature.entry)
    body += description
    body += entry.name.utf8
    body += packed
    entryCount += 1
  }

  var archive: [UInt8] {
    var bytes = body + directory
    bytes.append(long: ZipArchive.Signature.end)
    bytes.append(short: 0)  // This disk.
    bytes.append(short: 0)  // The disk on which the directory starts.
    bytes.append(short: entryCount)  // On this disk.
    bytes.append(short: entryCount)  // In all.
    bytes.append(long: directory.count)
    bytes.append(long: body.count)
    bytes.append(short: 0)  // The length of a comment.
    return bytes
  }

  /// The fields that an entry's header and its listing share.
  private static func description(of entry: ZipArchive.Entry, packedSize: Int) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.append(short: version)  // The version needed to unpack the entry.
    bytes.append(short: entry.name.utf8.allSatisfy(UTF8.isASCII) ? 0 : ZipArchive.Flag.hasUTF8Name)
    bytes.append(short: ZipArchive.Method.deflated.rawValue)
    bytes.append(short: 0)  // Midnight.
    bytes.append(short: date)
    bytes.append(long: Deflate.checksum(entry.bytes))
    bytes.append(long: packedSize)
    bytes.append(long: entry.bytes.count)
    bytes.append(short: entry.name.utf8.count)
    bytes.append(short: 0)  // The length of extra fields.
    return bytes
  }
}

// A number that does not fit traps. Whorl's limits keep an archive far from that.
extension [UInt8] {
  fileprivate mutating func append(short number: Int) {
    Swift.withUnsafeBytes(of: UInt16(number).littleEndian) { self += $0 }
  }

  fileprivate mutating func append(long number: Int) {
    Swift.withUnsafeBytes(of: UInt32(number).littleEndian) { self += $0 }
  }
}
