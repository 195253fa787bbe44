import Foundation
import Testing
import WhorlGeometry
import WhorlSupport

@testable import WhorlText

private let fcMatch = "/usr/bin/fc-match"

@Test func withoutFontconfigTheErrorSaysWhatToInstall() {
  let error = #expect(throws: Diagnostic.self) { try Fontconfig(files: ["libwhorl-absent.so"]) }
  #expect(error?.hint == "install it with 'apt install libfontconfig1' or 'brew install fontconfig'")
}

@Test func familiesAndWeightsAreWrittenAsInCSS() {
  #expect(FontFamily.names(inList: #" "Fira Code", 'A B' ,serif,"#) == ["Fira Code", "A B", "serif"])
  #expect(
    [1, 400, 449, 450, 700, 1000].map(FontWeight.init(css:)) == [
      .ultraLight, .regular, .regular, .medium, .bold, .black,
    ])
}

@Suite(.enabled(if: hasFonts))
struct InstalledFontTests {
  /// The outlines of a text in the file that `fc-match` picks for a pattern.
  func reference(_ pattern: String, _ text: String) throws -> [Path] {
    let path = String(decoding: try output(of: fcMatch, ["--format=%{file}", pattern]), as: UTF8.self)
    return try face(path).shape(text).glyphs.map(\.path)
  }

  func installed(_ list: String, weight: FontWeight = .regular, isItalic: Bool = false) throws -> Typeface {
    let face = try Typeface.installed(families: FontFamily.names(inList: list), weight: weight, isItalic: isItalic)
    return try #require(face)
  }

  @Test(arguments: [
    ("Noto Serif", FontWeight.regular, false, "Noto Serif"),
    ("notosans", .bold, false, "Noto Sans:bold"),
    ("Noto Sans", .black, true, "Noto Sans:black:italic"),
    ("No Such Family, Helvetica Whorl, DejaVu Sans Mono, serif", .regular, false, "DejaVu Sans Mono"),
    ("No Such Family, serif, Noto Sans", .bold, false, "serif:bold"),
    ("sans-serif", .regular, false, "sans\\-serif"),
    ("monospace", .regular, false, "monospace"),
  ])
  func aFamilyIsTheFontThatFcMatchPicks(list: String, weight: FontWeight, isItalic: Bool, pattern: String) throws {
    let glyphs = try installed(list, weight: weight, isItalic: isItalic).shape("Rag").glyphs
    #expect(try glyphs.map(\.path) == reference(pattern + ":lang=en", "Rag"))
  }

  @Test func anUnknownFamilyHasNoSubstitute() throws {
    #expect(try Typeface.installed(families: ["No Such Family", "Noto Sanss"]) == nil)
    #expect(FontFamily.nearest(to: "Noto Sanss") == "Noto Sans")
  }

  @Test func aMissingCharacterComesFromTheNextFontThatHasIt() throws {
    let glyphs = try installed("Noto Serif, Noto Naskh Arabic").shape("a تنفس b").glyphs.map(\.path)
    let letters = try reference("Noto Serif", "ab")
    #expect(try glyphs == [letters[0]] + reference("Noto Naskh Arabic", "تنفس") + [letters[1]])

    let unlisted = try installed("Noto Serif").shape("ह").glyphs.map(\.path)
    #expect(try unlisted == reference("Noto Serif:lang=en:charset=939", "ह"))
  }

  /// These two fonts are in one file, and draw the character differently.
  @Test func aFamilyIsFoundInsideACollection() throws {
    let japanese = try installed("Noto Sans CJK JP").shape("直").glyphs.map(\.path)
    #expect(try japanese == face(cjk).shape("直").glyphs.map(\.path))
    #expect(try japanese != installed("Noto Sans CJK SC").shape("直").glyphs.map(\.path))
  }

  @Test func whatNoFontHasIsNamedAtOnce() throws {
    let font = try installed("Noto Sans")
    let error = #expect(throws: Diagnostic.self) {
      try font.refuse(font.lines(of: "a\u{378}\n深\u{379}").flatMap(\.missing))
    }
    #expect(error?.message == "no installed font has '\u{378}' (U+0378), '\u{379}' (U+0379)")
  }
}
