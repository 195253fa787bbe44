/// Turns a text file as an editor or a spreadsheet saved it into UTF-8.
package enum TextDecoding {
  /// Reads UTF-8, UTF-16 and UTF-32 of either byte order, with or without a byte-order mark, and takes anything else
  /// for Windows-1252.
  package static func utf8(from bytes: [UInt8]) throws(Diagnostic) -> [UInt8] {
    let text: [UInt8]
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) || bytes.starts(with: [0, 0, 0xFE, 0xFF]) {
      text = try wide(bytes, unit: 4, bigEndian: bytes[0] == 0)
    } else if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) {
      text = try wide(bytes, unit: 2, bigEndian: bytes[0] == 0xFE)
    } else if bytes.count >= 4 && bytes[1] == 0 && bytes[2] == 0 && (bytes[0] == 0) != (bytes[3] == 0) {
      text = try wide(bytes, unit: 4, bigEndian: bytes[0] == 0)
    } else if bytes.count >= 2 && (bytes[0] == 0) != (bytes[1] == 0) {
      text = try wide(bytes, unit: 2, bigEndian: bytes[0] == 0)
    } else if bytes.allSatisfy({ $0 < 0x80 }) || String(validating: bytes, as: UTF8.self) != nil {
      text = bytes
    } else if bytes.starts(with: byteOrderMark) {
      throw .error(
        "the file is marked as UTF-8 but is not", at: SourceLocation(line: 1), hint: "save it as UTF-8 again")
    } else {
      text = bytes.flatMap { (0x80..<0xA0).contains($0) ? windows1252[Int($0) - 0x80].utf8 : Unicode.Scalar($0).utf8 }
    }
    guard !text.contains(0) else {
      let hint: String = text.starts(with: "PK".utf8) ? "save a workbook as CSV first" : "save it as UTF-8 text"
      throw .error("this is not a text file", at: SourceLocation(line: 1), hint: hint)
    }
    return text.starts(with: byteOrderMark) ? Array(text.dropFirst(3)) : text
  }

  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
  /// The bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1.
  private static let windows1252: [Unicode.Scalar] = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

  private static func wide(_ bytes: [UInt8], unit: Int, bigEndian: Bool) throws(Diagnostic) -> [UInt8] {
    func units<Unit: FixedWidthInteger>() -> [Unit] {
      stride(from: 0, through: bytes.count - unit, by: unit).map { start in
        (0..<unit).reduce(0) { $0 << 8 | Unit(bytes[start + (bigEndian ? $1 : unit - 1 - $1)]) }
      }
    }
    let text: String? =
      unit == 2 ? String(validating: units() as [UInt16], as: UTF16.self) : String(validating: units(), as: UTF32.self)
    guard let text: String, bytes.count % unit == 0 else {
      throw .error("the file is damaged UTF-\(unit * 8) text", at: SourceLocation(line: 1), hint: "save it as UTF-8")
    }
    return Array(text.utf8)
  }
}
