import Foundation
import TestHelpers
import Testing
import WhorlSupport

@Suite struct DecodedTextTests {
  @Test(arguments: [
    (String.Encoding.utf8, ""), (.utf8, "\u{FEFF}"), (.utf16LittleEndian, ""), (.utf16LittleEndian, "\u{FEFF}"),
    (.utf16BigEndian, ""), (.utf16BigEndian, "\u{FEFF}"), (.utf32LittleEndian, "\u{FEFF}"),
    (.utf32BigEndian, "\u{FEFF}"), (.utf32LittleEndian, ""), (.utf32BigEndian, ""), (.windowsCP1252, ""),
  ])
  func encodingsDecode(encoding: String.Encoding, mark: String) throws {
    let text = "name;café – “5 €” Ÿž\r\n"
    let bytes = Array(try #require((mark + text).data(using: encoding)))
    let decoded = try DecodedText(bytes)
    #expect(decoded.utf8 == Array(text.utf8))
    #expect(decoded.isWindows1252 == (encoding == .windowsCP1252))
    #expect((decoded.note != nil) == decoded.isWindows1252)

    let accepted = Mutations.of(bytes, count: 100).compactMap { try? DecodedText($0).utf8 }
    #expect((5..<100).contains(accepted.count))
    #expect(accepted.allSatisfy { String(validating: $0, as: UTF8.self) != nil })
  }

  @Test(
    arguments: [
      ([0x50, 0x4B, 3, 4, 0], "this is not a text file"),
      ([0xEF, 0xBB, 0xBF, 0xE9], "the file is marked as UTF-8 but is not"),
      // Half a code unit, and surrogates without their partners.
      ([0xFF, 0xFE, 0x41], "the file is damaged UTF-16 text"),
      ([0xFF, 0xFE, 0, 0xD8], "the file is damaged UTF-16 text"),
      ([0xFE, 0xFF, 0xDC, 0, 0, 0x41], "the file is damaged UTF-16 text"),
      ([0xFF, 0xFE, 0, 0, 0x41, 0], "the file is damaged UTF-32 text"),
      // A number beyond Unicode.
      ([0, 0, 0xFE, 0xFF, 0, 0x11, 0, 0], "the file is damaged UTF-32 text"),
    ] as [([UInt8], String)])
  func damagedTextIsRefused(bytes: [UInt8], message: String) {
    #expect(#expect(throws: Diagnostic.self) { try DecodedText(bytes) }?.message == message)
  }

  /// The expected text is the WHATWG Encoding Standard's, which gives the five undefined bytes their own numbers.
  @Test func windows1252IsReadAsBrowsersReadIt() throws {
    let expected = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars.map(\.value)
    let text = String(decoding: try DecodedText(Array(0x80...0xFF)).utf8, as: UTF8.self)
    #expect(text.unicodeScalars.map(\.value) == expected + Array(0xA0...0xFF))
  }

  @Test func noteLiesAtTheFirstCharacterOutsideASCII() throws {
    let note = try #require(try DecodedText(Array("a\r\ncaf".utf8) + [0xE9, 0xE9]).note)
    #expect(note.description.hasPrefix("2:4: note: the file is not UTF-8, so it is read as Windows-1252\nhint: "))
  }
}
