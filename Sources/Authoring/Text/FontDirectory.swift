/// Four letters that name a table, feature or script in OpenType.
struct Tag: Hashable, Sendable {
  let value: UInt32
}

extension Tag: ExpressibleByStringLiteral {
  init(stringLiteral letters: String) { self.init(bytes: letters.utf8) }
  init(bytes: some Sequence<UInt8>) { self.init(value: bytes.reduce(0) { $0 << 8 | UInt32($1) }) }
}

/// Checks the table of contents of a font file. HarfBuzz is safe on any bytes but silent: it takes a broken table for
/// an empty one, so the reasons that a user can act on have to be found here.
enum FontDirectory {
  /// What is wrong with the file, or with the first font of a collection.
  static func fault(in bytes: [UInt8]) -> String? {
    func tag(at offset: Int) -> Tag { Tag(bytes: bytes.dropFirst(offset).prefix(4)) }
    func number(at offset: Int) -> Int { Int(tag(at: offset).value) }
    if ["wOFF", "wOF2"].contains(tag(at: 0)) { return "it is a compressed web font (WOFF)" }
    guard bytes.count <= Int32.max else { return "it is larger than 2 GB" }
    let start: Int = tag(at: 0) == "ttcf" ? number(at: 12) : 0
    guard [Tag(value: 0x10000), "OTTO", "true"].contains(tag(at: start)) else { return "it is not a font file" }
    let records: StrideTo<Int> = stride(from: start + 12, to: start + 12 + 16 * (number(at: start + 4) >> 16), by: 16)
    guard records.allSatisfy({ $0 + 16 <= bytes.count && number(at: $0 + 8) + number(at: $0 + 12) <= bytes.count })
    else { return "it is cut short or damaged" }
    let tables: Set<Tag> = Set(records.map(tag))
    guard tables.isSuperset(of: ["cmap", "head", "hhea", "hmtx", "maxp"]) else { return "it is damaged" }
    return tables.isDisjoint(with: ["glyf", "CFF ", "CFF2"]) ? "it has no outlines" : nil
  }
}
