import Foundation
import Testing
import WhorlSupport

@testable import WhorlSVG

struct XMLEncodingTests {
  private func declaration(_ encoding: String) -> [UInt8] { Array("<?xml version='1.0' encoding='\(encoding)'?>".utf8) }

  @Test(arguments: [
    ("UTF-16", String.Encoding.utf16), ("ISO-8859-1", .isoLatin1), ("utf-8", .utf8),
    // These files are not what they say.
    ("ISO-8859-1", .utf8), ("UTF-16", .utf8), ("UTF-8", .utf16), ("UTF-16", .isoLatin1), ("US-ASCII", .isoLatin1),
    ("no-such-encoding", .isoLatin1),
  ])
  func readsDeclaredEncodings(name: String, encoding: String.Encoding) throws {
    let data = try #require("<?xml version='1.0' encoding='\(name)'?><a>é</a>".data(using: encoding))
    #expect(try XMLTree(XMLSource(Array(data))).root.text.string == "é")
  }

  /// The bytes are what `iconv` writes for each word.
  @Test(arguments: [
    ("windows-1251", [0xEA, 0xF0, 0xF3, 0xE3] as [UInt8], "круг"), ("KOI8-R", [0xCB, 0xD2, 0xD5, 0xC7], "круг"),
    ("Shift_JIS", [0x89, 0x7E], "円"), ("windows-1252", [0x80], "€"),
  ])
  func aDeclaredEncodingGivesTheRightLetters(name: String, word: [UInt8], expected: String) throws {
    let bytes = declaration(name) + "\n<svg><circle id='".utf8 + word + "' r='1' fill='reed'/></svg>".utf8
    let artwork = try Artwork(svg: bytes)
    #expect(artwork.root.ids == [expected])
    #expect(artwork.warnings.map(\.place) == [SourceLocation(line: 2, column: 26 + expected.count)])
  }

  @Test func undeclaredWindows1252IsDrawnWithANoteButIsNotValid() throws {
    let bytes = "<svg xmlns='http://www.w3.org/2000/svg'>\n<circle r='1' id='caf".utf8 + [0xE9] + "'/></svg>".utf8
    let artwork = try Artwork(svg: bytes)
    #expect(artwork.root.ids == ["café"])
    #expect(artwork.warnings.map(\.severity) == [.note] && artwork.warnings.first?.place?.line == 2)

    // Browsers refuse such a file, and also one that says it is UTF-8.
    #expect(SVGValidator.check(bytes).map(\.severity) == [.error])
    #expect(throws: Diagnostic.self) { try Artwork(svg: declaration("UTF-8") + bytes) }
  }
}
