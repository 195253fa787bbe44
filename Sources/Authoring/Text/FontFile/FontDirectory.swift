/// The table of contents at the start of a TrueType or OpenType file.
///
/// HarfBuzz is safe on any bytes, but silent: it takes a broken table for an empty one. So the reasons that a user can
/// act on have to be found here.
struct FontDirectory {
  /// Why a file cannot be used. The raw value ends the error message.
  enum Fault: String {
    case compressed = "it is a compressed web font (WOFF)"
    case tooLarge = "it is larger than 2 GB"
    case notAFont = "it is not a font file"
    case cutShort = "it is cut short or damaged"
    case damaged = "it is damaged"
    case noOutlines = "it has no outlines"
  }

  private static let webFontSignatures: [Tag] = ["wOFF", "wOF2"]
  private static let collectionSignature: Tag = "ttcf"
  /// TrueType's version 1.0, OpenType with CFF outlines, and Apple's TrueType.
  private static let fontSignatures: [Tag] = [Tag(value: 0x0001_0000), "OTTO", "true"]
  private static let requiredTables: [Tag] = ["cmap", "head", "hhea", "hmtx", "maxp"]
  private static let outlineTables: [Tag] = ["glyf", "CFF ", "CFF2"]

  /// The size of a font's header, and also of a collection's, which the offset of the first font follows.
  private static let headerSize: Int = 12
  /// A table's record has four numbers: its tag, checksum, offset and length.
  private static let recordSize: Int = 16

  let bytes: [UInt8]

  /// What is wrong with the file, or with the first font of a collection.
  var fault: Fault? {
    guard !Self.webFontSignatures.contains(tag(at: 0)) else { return .compressed }
    guard bytes.count <= Int32.max else { return .tooLarge }

    let font = tag(at: 0) == Self.collectionSignature ? number(at: Self.headerSize) : 0
    guard Self.fontSignatures.contains(tag(at: font)) else { return .notAFont }

    let records = recordOffsets(ofFontAt: font)
    guard records.allSatisfy(holdsTable) else { return .cutShort }

    let tables = Set(records.map(tag))
    guard tables.isSuperset(of: Self.requiredTables) else { return .damaged }
    return tables.isDisjoint(with: Self.outlineTables) ? .noOutlines : nil
  }

  private func recordOffsets(ofFontAt font: Int) -> [Int] {
    // The count is the two bytes after the signature.
    let tableCount = number(at: font + 4) >> 16
    return (0..<tableCount).map { font + Self.headerSize + $0 * Self.recordSize }
  }

  /// Whether both the record and the table that it describes lie within the file.
  private func holdsTable(withRecordAt record: Int) -> Bool {
    let offset = number(at: record + 8)
    let length = number(at: record + 12)
    return record + Self.recordSize <= bytes.count && offset + length <= bytes.count
  }

  /// The four bytes at `offset`, or as many of them as the file has.
  private func tag(at offset: Int) -> Tag {
    Tag(bytes: bytes.dropFirst(offset).prefix(4))
  }

  private func number(at offset: Int) -> Int {
    Int(tag(at: offset).value)
  }
}
