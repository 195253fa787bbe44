import WhorlSupport

/// Reads a zip archive from its directory. Every offset and size in the archive is checked before it is used.
struct ZipReader {
  /// An entry as the directory describes it.
  private struct Listing {
    let name: String
    let method: ZipArchive.Method
    let checksum: Int
    let packedSize: Int
    let size: Int
    let headerOffset: Int
  }

  // Where the fields lie in each kind of record. `length` is that of the fixed part, which a name or a comment follows.

  private enum HeaderField {
    static let nameLength: Int = 26
    static let extraLength: Int = 28
    static let length: Int = 30
  }

  private enum ListingField {
    static let flags: Int = 8
    static let method: Int = 10
    static let checksum: Int = 16
    static let packedSize: Int = 20
    static let size: Int = 24
    static let nameLength: Int = 28
    static let extraLength: Int = 30
    static let commentLength: Int = 32
    static let headerOffset: Int = 42
    static let length: Int = 46
  }

  private enum EndField {
    /// A ZIP64 archive has this record just before the end record.
    static let zip64Locator: Int = -20
    static let diskNumbers: Int = 4
    static let entryCount: Int = 10
    static let directoryOffset: Int = 16
    static let commentLength: Int = 20
    static let length: Int = 22
  }

  private static let zip64: Diagnostic = .error(
    "the archive uses ZIP64, which dotLottie players do not read", hint: "pack it again as a plain zip")

  let bytes: [UInt8]

  func entries(limit: Int) throws(Diagnostic) -> [ZipArchive.Entry] {
    let listings = try listings()
    let total = listings.reduce(0) { $0 + $1.size }
    guard total <= limit else {
      throw .error(
        "the archive would unpack to \(total) bytes, over the limit of \(limit.asByteCount) for its unpacked size",
        hint: "remove or shrink its largest entries")
    }
    let packedTotal = listings.reduce(0) { $0 + $1.packedSize }
    guard packedTotal <= bytes.count else { throw damaged("its entries overlap") }

    let files = listings.filter { !$0.name.hasSuffix("/") }
    return try files.map { listing throws(Diagnostic) in (listing.name, try contents(of: listing)) }
  }

  // MARK: The directory

  private func listings() throws(Diagnostic) -> [Listing] {
    let end = try endRecordOffset()
    let locator = end + EndField.zip64Locator
    if locator >= 0, try long(at: locator) == ZipArchive.Signature.zip64Locator { throw Self.zip64 }
    guard try long(at: end + EndField.diskNumbers) == 0 else {
      throw .error("the archive is one part of several", hint: "pack it again as one file")
    }

    var listings: [Listing] = []
    var names: Set<String> = []
    var offset = try long(at: end + EndField.directoryOffset)
    for _ in 0..<(try short(at: end + EndField.entryCount)) {
      let listing = try listing(at: offset)
      guard names.insert(listing.name).inserted else {
        throw .error("the archive holds \(listing.name.quoted) twice", hint: "pack it again with one of them")
      }
      listings.append(listing)
      offset += try lengthOfListing(at: offset)
    }
    guard offset == end else { throw damaged("its directory has the wrong length") }
    return listings
  }

  /// Finds the last record, which only a comment of up to 65,535 bytes may follow.
  private func endRecordOffset() throws(Diagnostic) -> Int {
    guard !bytes.isEmpty else { throw .error("the file is empty", hint: "it should be a zip archive") }

    let latest = bytes.count - EndField.length
    let earliest = max(0, latest - Int(UInt16.max))
    for offset in stride(from: latest, through: earliest, by: -1) {
      guard try long(at: offset) == ZipArchive.Signature.end else { continue }
      if try offset + short(at: offset + EndField.commentLength) <= latest { return offset }
    }

    if ZipArchive.isArchive(bytes) { throw damaged("it is cut short") }
    throw .error("this is not a zip archive", hint: "check that its name has the right ending")
  }

  private func listing(at start: Int) throws(Diagnostic) -> Listing {
    guard try long(at: start) == ZipArchive.Signature.listing else { throw damaged("its directory cannot be read") }
    let name = try text(at: start + ListingField.length, count: short(at: start + ListingField.nameLength))
    let packedSize = try long(at: start + ListingField.packedSize)
    let size = try long(at: start + ListingField.size)
    let headerOffset = try long(at: start + ListingField.headerOffset)

    // A field that is all ones stands for a larger one among ZIP64's extra fields.
    if [packedSize, size, headerOffset].contains(Int(UInt32.max)) { throw Self.zip64 }
    guard try short(at: start + ListingField.flags) & ZipArchive.Flag.isEncrypted == 0 else {
      throw .error("the entry \(name.quoted) is encrypted", hint: "pack the archive again without a password")
    }
    let methodNumber = try short(at: start + ListingField.method)
    guard let method = ZipArchive.Method(rawValue: methodNumber) else {
      throw .error(
        "the entry \(name.quoted) uses compression method \(methodNumber), which players do not read",
        hint: "pack the archive again with deflate")
    }

    return Listing(
      name: name, method: method, checksum: try long(at: start + ListingField.checksum), packedSize: packedSize,
      size: size, headerOffset: headerOffset)
  }

  private func lengthOfListing(at start: Int) throws(Diagnostic) -> Int {
    try ListingField.length
      + short(at: start + ListingField.nameLength)
      + short(at: start + ListingField.extraLength)
      + short(at: start + ListingField.commentLength)
  }

  // MARK: Entries

  private func contents(of listing: Listing) throws(Diagnostic) -> [UInt8] {
    let packed = try slice(at: dataOffset(of: listing), count: listing.packedSize)
    let contents = listing.method == .stored ? Array(packed) : Deflate.unpacked(packed, size: listing.size)
    guard let contents, contents.count == listing.size else {
      throw damaged("\(listing.name.quoted) does not unpack to its stated size of \(listing.size) bytes")
    }
    guard Deflate.checksum(contents) == listing.checksum else {
      throw damaged("\(listing.name.quoted) fails its checksum")
    }
    return contents
  }

  /// Where an entry's data starts, after its header. The sizes in the header are not read: a writer that streams
  /// leaves them at zero.
  private func dataOffset(of listing: Listing) throws(Diagnostic) -> Int {
    let start = listing.headerOffset
    let nameOffset = start + HeaderField.length
    guard try long(at: start) == ZipArchive.Signature.entry,
      try text(at: nameOffset, count: short(at: start + HeaderField.nameLength)) == listing.name
    else { throw damaged("\(listing.name.quoted) is not where its directory says") }
    return try nameOffset + short(at: start + HeaderField.nameLength) + short(at: start + HeaderField.extraLength)
  }

  // MARK: Fields

  private func slice(at start: Int, count: Int) throws(Diagnostic) -> ArraySlice<UInt8> {
    guard start + count <= bytes.count else { throw damaged("it points past its own end") }
    return bytes[start..<start + count]
  }

  private func text(at start: Int, count: Int) throws(Diagnostic) -> String {
    String(decoding: try slice(at: start, count: count), as: UTF8.self)
  }

  /// A number of two bytes.
  private func short(at start: Int) throws(Diagnostic) -> Int {
    try slice(at: start, count: 2).reversed().reduce(0) { $0 << 8 | Int($1) }
  }

  /// A number of four bytes.
  private func long(at start: Int) throws(Diagnostic) -> Int {
    try short(at: start) | short(at: start + 2) << 16
  }

  private func damaged(_ cause: String) -> Diagnostic {
    .error("the archive is damaged: \(cause)", hint: "download or export it again")
  }
}
