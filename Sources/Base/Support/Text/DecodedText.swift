import Foundation

/// The text of a file, whichever way an editor or a spreadsheet saved it.
///
/// UTF-8, UTF-16 and UTF-32 are read in either byte order, with or without a byte-order mark. Anything else is taken
/// for Windows-1252, which is what Excel and older Windows editors write.
package struct DecodedText: Sendable {
  /// The text as UTF-8, without a byte-order mark.
  package let utf8: [UInt8]
  /// Whether the file was no kind of Unicode, and so was read as Windows-1252.
  package let isWindows1252: Bool

  package init(_ bytes: [UInt8]) throws(Diagnostic) {
    let encoding = Self.encoding(of: bytes)
    let text = try Self.utf8(from: bytes, in: encoding)
    guard !text.contains(0) else {
      let hint = text.starts(with: "PK".utf8) ? "save a workbook as CSV first" : "save it as UTF-8 text"
      throw .error("this is not a text file", at: SourceLocation(line: 1), hint: hint)
    }

    utf8 = text.starts(with: Self.utf8Mark) ? Array(text.dropFirst(Self.utf8Mark.count)) : text
    isWindows1252 = encoding == .windowsCP1252
  }

  /// The note for a file that was read as Windows-1252, placed at its first character outside ASCII. A file in
  /// Unicode has none.
  package var note: Diagnostic? {
    guard isWindows1252, let offset = utf8.firstIndex(where: { !UTF8.isASCII($0) }) else { return nil }
    var counter = LocationCounter(utf8)
    return .note(
      "the file is not UTF-8, so it is read as Windows-1252", at: counter.location(at: offset),
      hint: "if its text comes out garbled, save it as UTF-8, which a spreadsheet calls 'CSV UTF-8'")
  }

  private static let utf8Mark: [String.UTF8View.Element] = Array("\u{FEFF}".utf8)

  /// Without a mark, UTF-16 and UTF-32 show in the zeros of the first character, which is ASCII in all our formats.
  private static func encoding(of bytes: [UInt8]) -> String.Encoding {
    let zeros = bytes.prefix(4).map { $0 == 0 }
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) || zeros == [false, true, true, true] { return .utf32LittleEndian }
    if bytes.starts(with: [0, 0, 0xFE, 0xFF]) || zeros == [true, true, true, false] { return .utf32BigEndian }
    if bytes.starts(with: [0xFF, 0xFE]) || zeros.starts(with: [false, true]) { return .utf16LittleEndian }
    if bytes.starts(with: [0xFE, 0xFF]) || zeros.starts(with: [true, false]) { return .utf16BigEndian }
    return bytes.starts(with: utf8Mark) || isUTF8(bytes) ? .utf8 : .windowsCP1252
  }

  private static func isUTF8(_ bytes: [UInt8]) -> Bool {
    bytes.allSatisfy(UTF8.isASCII) || String(validating: bytes, as: UTF8.self) != nil
  }

  private static func utf8(from bytes: [UInt8], in encoding: String.Encoding) throws(Diagnostic) -> [UInt8] {
    let start = SourceLocation(line: 1)
    switch encoding {
    case .utf8:
      if bytes.starts(with: utf8Mark) && !isUTF8(bytes) {
        throw .error("the file is marked as UTF-8 but is not", at: start, hint: "save it as UTF-8 again")
      }
      return bytes
    case .windowsCP1252:
      return bytes.flatMap { windows1252[Int($0)].utf8 }
    default:
      // Foundation passes over half a character at the end, so the length is compared too.
      guard let text = String(bytes: bytes, encoding: encoding), text.data(using: encoding)?.count == bytes.count else {
        let name = [.utf16LittleEndian, .utf16BigEndian].contains(encoding) ? "UTF-16" : "UTF-32"
        throw .error("the file is damaged \(name) text", at: start, hint: "save it as UTF-8")
      }
      return Array(text.utf8)
    }
  }

  /// Each byte's character. Foundation refuses a whole text for one of the five bytes that Windows-1252 leaves
  /// undefined, so it is asked byte by byte. Those five stand for the control of the same number, as in browsers.
  private static let windows1252: [String] = (UInt8.min...UInt8.max).map { byte in
    String(bytes: [byte], encoding: .windowsCP1252) ?? String(Unicode.Scalar(byte))
  }
}
