import WhorlSupport

extension ZipArchive {
  /// The most that an archive may unpack to, in bytes.
  package static let maximumUnpackedSize: Int = 32 << 20

  /// The files in the order listed, without folders, each checked against its size and checksum.
  ///
  /// An archive that lists more than `limit` bytes is refused before anything is unpacked, and no entry is unpacked
  /// beyond the size listed for it.
  package static func read(_ bytes: [UInt8], limit: Int = maximumUnpackedSize) throws(Diagnostic) -> [Entry] {
    let reader: ZipReader = ZipReader(bytes: bytes)
    let listings: [ZipReader.Listing] = try reader.listings()
    let total: Int = listings.reduce(0) { $0 + $1.size }
    guard total <= limit else {
      throw .error(
        "the archive would unpack to \(total) bytes, over the limit of \(limit.asByteCount) for its unpacked size",
        hint: "remove or shrink its largest entries")
    }
    guard listings.reduce(0, { $0 + $1.packedSize }) <= bytes.count else { throw damaged("its entries overlap") }
    var entries: [Entry] = []
    for listing in listings where !listing.name.hasSuffix("/") {
      entries.append((listing.name, try reader.contents(of: listing)))
    }
    return entries
  }
}

private func damaged(_ cause: String) -> Diagnostic {
  .error("the archive is damaged: \(cause)", hint: "download or export it again")
}

private struct ZipReader {
  /// An entry as the central directory describes it.
  struct Listing {
    let name: String
    let method: Int
    let checksum: Int
    let packedSize: Int
    let size: Int
    let offset: Int
  }

  private static let zip64: Diagnostic = .error(
    "the archive uses ZIP64, which dotLottie players do not read", hint: "pack it again as a plain zip")

  let bytes: [UInt8]

  func listings() throws(Diagnostic) -> [Listing] {
    let end: Int = try endRecord()
    if end >= 20, try long(end - 20) == ZipArchive.Signature.zip64Locator { throw ZipReader.zip64 }
    guard try long(end + 4) == 0 else {
      throw .error("the archive is one part of several", hint: "pack it again as one file")
    }
    var (listings, names, start): ([Listing], Set<String>, Int) = ([], [], try long(end + 16))
    for _ in 0..<(try short(end + 10)) {
      let listing: Listing = try listing(at: start)
      guard names.insert(listing.name).inserted else {
        throw .error("the archive holds \(listing.name.quoted) twice", hint: "pack it again with one of them")
      }
      listings.append(listing)
      start += try 46 + short(start + 28) + short(start + 30) + short(start + 32)
    }
    guard start == end else { throw damaged("its directory has the wrong length") }
    return listings
  }

  func contents(of listing: Listing) throws(Diagnostic) -> [UInt8] {
    let (start, name): (Int, String) = (listing.offset, listing.name.quoted)
    guard try long(start) == ZipArchive.Signature.entry, try text(start + 30, count: short(start + 26)) == listing.name
    else { throw damaged("\(name) is not where its directory says") }
    let packed: ArraySlice<UInt8> = try slice(start + 30 + short(start + 26) + short(start + 28), listing.packedSize)
    let contents: [UInt8]? =
      listing.method == ZipArchive.stored ? Array(packed) : Deflate.unpacked(packed, size: listing.size)
    guard let contents: [UInt8], contents.count == listing.size else {
      throw damaged("\(name) does not unpack to its stated size of \(listing.size) bytes")
    }
    guard Deflate.checksum(contents) == listing.checksum else { throw damaged("\(name) fails its checksum") }
    return contents
  }

  /// The last record, which only a comment of up to 65,535 bytes may follow.
  private func endRecord() throws(Diagnostic) -> Int {
    guard !bytes.isEmpty else { throw .error("the file is empty", hint: "it should be a zip archive") }
    for start in stride(from: bytes.count - 22, through: max(0, bytes.count - 22 - 0xFFFF), by: -1) {
      if try long(start) == ZipArchive.Signature.end, try start + 22 + short(start + 20) <= bytes.count { return start }
    }
    guard ZipArchive.isArchive(bytes) else {
      throw .error("this is not a zip archive", hint: "check that its name has the right ending")
    }
    throw damaged("it is cut short")
  }

  private func listing(at start: Int) throws(Diagnostic) -> Listing {
    guard try long(start) == ZipArchive.Signature.listing else { throw damaged("its directory cannot be read") }
    let listing: Listing = try Listing(
      name: text(start + 46, count: short(start + 28)), method: short(start + 10), checksum: long(start + 16),
      packedSize: long(start + 20), size: long(start + 24), offset: long(start + 42))
    guard ![listing.packedSize, listing.size, listing.offset].contains(0xFFFF_FFFF) else { throw ZipReader.zip64 }
    guard try short(start + 8) & 1 == 0 else {
      throw .error("the entry \(listing.name.quoted) is encrypted", hint: "pack the archive again without a password")
    }
    guard listing.method == ZipArchive.stored || listing.method == ZipArchive.deflated else {
      throw .error(
        "the entry \(listing.name.quoted) uses compression method \(listing.method), which players do not read",
        hint: "pack the archive again with deflate")
    }
    return listing
  }

  private func slice(_ start: Int, _ count: Int) throws(Diagnostic) -> ArraySlice<UInt8> {
    guard start + count <= bytes.count else { throw damaged("it points past its own end") }
    return bytes[start..<(start + count)]
  }

  private func text(_ start: Int, count: Int) throws(Diagnostic) -> String {
    String(decoding: try slice(start, count), as: UTF8.self)
  }

  private func short(_ start: Int) throws(Diagnostic) -> Int {
    try slice(start, 2).reversed().reduce(0) { $0 << 8 | Int($1) }
  }

  private func long(_ start: Int) throws(Diagnostic) -> Int { try short(start) | short(start + 2) << 16 }
}
