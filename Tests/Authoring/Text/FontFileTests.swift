import Foundation
import TestHelpers
import Testing
import WhorlGeometry
import WhorlSupport

@testable import WhorlText

@Test func withoutHarfBuzzTheErrorSaysWhatToInstall() {
  let error = #expect(throws: Diagnostic.self) { try HarfBuzz(files: ["libwhorl-absent.so"]) }
  #expect(error?.message.contains("not installed") == true)
  #expect(error?.hint?.contains("libharfbuzz0b") == true)
}

@Test func onlyRightToLeftTextNeedsFriBidi() throws {
  let absent = Result { () throws(Diagnostic) in try FriBidi(files: ["libwhorl-absent.so"]) }
  #expect(try FriBidi.levels(of: Array("é 5 深".unicodeScalars), library: absent) == [0, 0, 0, 0, 0])

  let error = #expect(throws: Diagnostic.self) { try FriBidi.levels(of: ["א"], library: absent) }
  #expect(error?.hint?.contains("libfribidi0") == true)
}

@Suite(.enabled(if: hasFonts))
struct FontFileTests {
  /// One glyph as `hb-shape` prints it: its offset, its advance, and the corner and size of its ink.
  struct Shaped: Decodable { let dx, dy, ax, xb, yb, w, h: Double }

  func reference(_ font: String, _ text: String, features: String = "") throws -> [Shaped] {
    let codes = text.unicodeScalars.map { String($0.value, radix: 16) }.joined(separator: ",")
    let options = ["--font-size=100000", "--show-extents", "--output-format=json", "--features=\(features)"]
    return try JSONDecoder().decode([Shaped].self, from: output(of: hbShape, [font, "--unicodes=\(codes)"] + options))
  }

  @Test(arguments: [(true, "", 4), (false, "-liga", 6)])
  func ligaturesCanBeSwitchedOff(hasLigatures: Bool, features: String, glyphCount: Int) throws {
    var font = try face(noto)
    font.features.hasLigatures = hasLigatures
    let line = try font.shape("office")
    let expected = try reference(noto, "office", features: features)
    #expect(line.glyphs.count == glyphCount && expected.count == glyphCount)
    #expect(abs(line.width - expected.map(\.ax).reduce(0, +) / 1000) < 0.02)
  }

  @Test func aCaretFollowsEachCharacterInItsDirection() throws {
    let advances = try reference(dejaVu, "אבג").map { $0.ax / 1000 }
    let expected = [3, 2, 1, 0].map { advances.prefix($0).reduce(0, +) }
    #expect(try face(dejaVu).shape("אבג").carets.elementsEqual(expected) { abs($0 - $1) < 0.02 })

    let accented = try face(noto).shape("q\u{323}\u{307}x")
    #expect(accented.glyphs.map(\.character) == [0, 0, 0, 1] && accented.carets.count == 3)
  }

  @Test func allMissingCharactersAreNamedAtOnce() throws {
    let font = try face(dejaVu)
    let error = #expect(throws: Diagnostic.self) { try font.refuse(font.lines(of: "深a呼\n深\t吸").flatMap(\.missing)) }
    #expect(error?.message == "the font 'f.ttf' has no '深' (U+6DF1), '呼' (U+547C), '吸' (U+5438)")
  }

  @Test(arguments: [
    (dejaVu, "AVATAR, To office"), (noto, "Ångström q\u{323}\u{307} e\u{301}"), (arabic, "تَنَفَّس بعمق"),
    (dejaVu, "שלום עולם"), (devanagari, "हिन्दी क्षि"), (cjk, "深呼吸"), (cjk, "숨쉬기"),
  ])
  func inkLandsWhereHbShapePutsIt(font: String, text: String) throws {
    let line = try face(font).shape(text)
    var glyphs = line.glyphs[...]
    var x = 0.0
    for expected in try reference(font, text) {
      defer { x += expected.ax }
      guard expected.w != 0 else { continue }
      let popped = glyphs.popFirst()
      let glyph = try #require(popped)
      let bounds = glyph.path.transformed(by: .translation(glyph.position)).bounds
      #expect((bounds.min - Point(x + expected.dx + expected.xb, -expected.dy - expected.yb) * 0.001).length < 0.2)
      #expect((bounds.size - Point(expected.w, -expected.h) * 0.001).length < 0.2)
    }
    #expect(glyphs.isEmpty)
    #expect(abs(line.width - x / 1000) < 0.02)
  }

  @Test func measuresComeFromTheFont() throws {
    #expect(try face(dejaVu).strokeWidth == nil)
    #expect(try face(dejaVu).capHeight == 1493 * 100 / 2048)
    #expect(try face(dejaVu).lineHeight == (1901 + 483) * 100 / 2048)
    #expect(try face(noto).capHeight == 71.4)
  }

  /// The second string lists the characters from left to right, as GNU FriBidi orders them.
  @Test(arguments: [
    ("אב 12 גד", "דג 12 בא"), ("ab אב גד cd", "ab דג בא cd"), ("אב ab cd!", "!ab cd בא"),
    ("אב 0:45 62%", "62% 0:45 בא"),
    ("ab אב 12", "ab 12 בא"), ("אב ab (cd)", "ab (cd) בא"), ("ab (אב) 1", "ab (בא) 1"), ("دار 62%", "%62 راد"),
    ("دار ١٢ ab", "ab ١٢ راد"), ("12 אב", "בא 12"),
    ("אב 1\u{A0}234", "1\u{A0}234 בא"), ("אב 5−3", "5−3 בא"), ("אב m²", "m² בא"), ("אב ±5", "±5 בא"),
    ("אב 5µs", "5µs בא"), ("אב \u{2066}1 2\u{2069} גד", "דג 1 2 בא"), ("\u{2068}אב\u{2069} 12 ab", "בא 12 ab"),
    ("ab \u{202E}cd\u{202C} ef", "ab dc ef"), ("a \u{2067}אב \u{2066}b גד\u{2069}\u{2069}", "a b דג בא"),
    ("אב ab ⟨cd⟩", "ab ⟨cd⟩ בא"),
  ])
  func mixedDirectionsAreOrdered(text: String, visual: String) throws {
    let font = try face(dejaVu)
    let expected = try visual.flatMap { try font.shape(String($0)).glyphs.map(\.path) }
    #expect(try font.shape(text).glyphs.map(\.path) == expected)
  }

  /// FriBidi must find nothing to reorder in the characters for which it is not asked.
  @Test func onlyTheListedCharactersChangeDirection() throws {
    let lastPlaneWithLetters: UInt32 = 0x1FFFF
    let others = (0...lastPlaneWithLetters).filter { Unicode.Scalar($0)?.mayChangeDirection == false }
    let library = try FriBidi.installed.get()
    // In short lines, a paragraph separator cannot hide much of what follows it.
    for start in stride(from: 0, to: others.count, by: 64) {
      let line = Array(others[start...].prefix(64))
      #expect(library.levels(ofCodePoints: line).max() == 0, "from \(line[0])")
    }
  }

  @Test(arguments: [dejaVu, noto, arabic])
  func digitsAreTabular(path: String) throws {
    let font = try face(path)
    #expect(Set(try (0...9).map { try font.shape("1\($0).\($0)\($0)").width }).count == 1)
  }

  @Test(arguments: [("ab深", "'深' (U+6DF1)"), ("x\u{1AB0}", "'\u{1AB0}' (U+1AB0)")])
  func aMissingGlyphIsNamed(text: String, name: String) throws {
    let font = try face(dejaVu)
    let error = #expect(throws: Diagnostic.self) { try font.shape(text) }
    #expect(error?.message == "the font 'f.ttf' has no \(name)")
  }

  @Test func damagedFilesAreRefused() throws {
    let whole = try bytes(dejaVu)
    let cases: [([UInt8], String)] = [
      ([], "it is not a font file"), (Array("<svg/>".utf8), "it is not a font file"),
      (Array("wOF2".utf8), "it is a compressed web font (WOFF)"), (Array(whole.prefix(4)), "it is damaged"),
      (Array(whole.prefix(whole.count / 2)), "it is cut short or damaged"),
      (whole.prefix(400) + Array(repeating: 0, count: whole.count), "it is damaged"),
    ]
    for (file, reason) in cases {
      let error = #expect(throws: Diagnostic.self) { try Typeface(fontFile: file, name: "f.ttf") }
      #expect(error?.message == "cannot read the font 'f.ttf': \(reason)")
    }
  }

  @Test func lostOutlinesAreNotDrawnAsBlanks() throws {
    var file = try bytes(dejaVu)
    let record = try #require(file.firstRange(of: Array("loca".utf8))).lowerBound
    file.replaceSubrange(record + 12..<record + 16, with: [0, 0, 0, 0])
    let error = #expect(throws: Diagnostic.self) { try Typeface(fontFile: file, name: "f.ttf").shape(" A") }
    #expect(error?.message == "the font 'f.ttf' has no outline for 'A' (U+0041)")
  }

  @Test func mutatedFontsGiveFiniteTextOrAnError() throws {
    let whole = try bytes(arabic)
    var random = SeededGenerator(state: 1)
    let lines = (0..<150).compactMap { round in
      // In turn, a few bytes of the table of contents and many bytes anywhere.
      let (count, reach) = round.isMultiple(of: 2) ? (3, 600) : (2000, whole.count)
      var file = whole
      for _ in 0..<count {
        file[.random(in: 0..<reach, using: &random)] = .random(in: 0...255, using: &random)
      }
      return try? Typeface(fontFile: file, name: "f.ttf").shape("تَنَفَّس 12")
    }
    #expect((1..<150).contains(lines.count))
    #expect(lines.flatMap(\.glyphs).flatMap(\.path.contours).flatMap(\.points).allSatisfy { $0.isFinite })
  }

  @Test func threadsShareATypeface() async throws {
    let shared = try face(dejaVu)
    let text = "Office تنفس 0:45"
    let expected = try face(dejaVu).shape(text).glyphs.map(\.path)
    try await withThrowingTaskGroup(of: [Path].self) { group in
      for _ in 0..<64 { group.addTask { try shared.shape(text).glyphs.map(\.path) } }
      for try await paths in group { #expect(paths == expected) }
    }
  }
}
