import Testing
import WhorlGeometry
import WhorlSupport
import WhorlText

struct BuiltInFaceTests {
  static let visible = String(decoding: UInt8(ascii: "!")...UInt8(ascii: "~"), as: UTF8.self)
  let regular = Typeface.builtIn(weight: .regular)

  func ink(_ glyph: PlacedGlyph, in face: Typeface) throws -> Rect {
    let style = StrokeStyle(cap: .round, join: .round)
    return glyph.path.strokeBounds(
      width: try #require(face.strokeWidth), style: style, transform: .translation(glyph.position))
  }

  @Test(arguments: FontWeight.allCases)
  func everyCharacterHasItsOwnSmallDrawing(weight: FontWeight) throws {
    let face = Typeface.builtIn(weight: weight)
    let glyphs = try face.shape(Self.visible).glyphs
    #expect(Set(glyphs.map(\.path)).count == 94)
    for glyph in glyphs {
      #expect(glyph.path.mapPoints { Point($0.x.rounded(), $0.y.rounded()) } == glyph.path)
      #expect(glyph.path.contours.flatMap(\.segments).count <= 12)
      #expect(try ink(glyph, in: face).size.y < face.lineHeight)
    }
  }

  @Test(arguments: FontWeight.allCases)
  func inkStaysWithinItsAdvance(weight: FontWeight) throws {
    let face = Typeface.builtIn(weight: weight)
    // The hook of j reaches under the letter before it.
    for character in Self.visible where character != "j" {
      let line = try face.shape(String(character))
      let bounds = try ink(line.glyphs[0], in: face)
      #expect(bounds.min.x >= 0 && bounds.max.x <= line.width, "\(character)")
    }
  }

  @Test(arguments: FontWeight.allCases)
  func capitalsSpanFromBaselineToCapHeight(weight: FontWeight) throws {
    let face = Typeface.builtIn(weight: weight)
    for glyph in try face.shape("EHTZ").glyphs {
      #expect(try ink(glyph, in: face).min.y == -face.capHeight)
      #expect(abs(try ink(glyph, in: face).max.y) < 1)
    }
  }

  @Test(arguments: FontWeight.allCases)
  func everyLatinLetterAndCommonSignHasItsOwnDrawing(weight: FontWeight) throws {
    let latin = (0xA1...0x17F).filter { $0 != 0xAD }.compactMap(Unicode.Scalar.init).map(String.init)
    let characters = latin + "–—‘’“”„…•€←↑→↓✓✗".map(String.init)
    let glyphs = try Typeface.builtIn(weight: weight).shape(characters.joined()).glyphs

    // Only Ð and Đ look the same.
    #expect(glyphs.count == characters.count && Set(glyphs.map(\.path)).count == characters.count - 1)
    #expect(glyphs.allSatisfy { $0.path.mapPoints { Point($0.x.rounded(), $0.y.rounded()) } == $0.path })
  }

  @Test func anAccentSitsOnItsLetterHoweverItIsTyped() throws {
    let plain = try regular.shape("Te")
    for text in ["Té", "Te\u{301}"] {
      let accented = try regular.shape(text)
      #expect(accented.width == plain.width && accented.glyphs.count == 2)
      #expect(accented.glyphs[1].path.contours.dropLast() == plain.glyphs[1].path.contours[...])
      #expect(accented.glyphs[1].path.bounds.min.y < plain.glyphs[1].path.bounds.min.y - 15)
    }
  }

  @Test func allMissingCharactersAreNamedAtOnce() {
    let error = #expect(throws: Diagnostic.self) { try regular.refuse(regular.lines(of: "αβ\nαγ").flatMap(\.missing)) }
    #expect(error?.message == "the built-in typeface has no 'α' (U+03B1), 'β' (U+03B2), 'γ' (U+03B3)")
  }

  @Test func linesBreakAtSpacesAndTabsLineUp() throws {
    let room = try regular.shape("nn nn").width
    let lines = try regular.lines(of: "nn nn nn nnnnnnnn n\n\nn", maxWidth: room)
    #expect(lines.map(\.glyphs.count) == [4, 2, 8, 1, 0, 1])

    let tabbed = try regular.lines(of: "i\tx\nWW\tx\n0000\tx").map { $0.glyphs[$0.glyphs.count - 1].position.x }
    let stop = try regular.shape("0000").width
    #expect(tabbed == [stop, stop, 2 * stop])
  }

  @Test func countingNeverMovesADigit() throws {
    let lines = try (0...99).map { try regular.shape("T\($0 / 10)\($0 % 10):\($0 % 10).\($0 / 10)%") }
    #expect(Set(lines.map { $0.glyphs.map(\.position.x) + [$0.width] }).count == 1)
  }

  @Test func aCapitalIHasSerifsThatAnLLacks() throws {
    let widths = try regular.shape("Il").glyphs.map(\.path.bounds.size.x)
    #expect(widths[0] > 10 && widths[1] == 0)
  }

  @Test(arguments: FontWeight.allCases)
  func everyMonospacedGlyphStaysInACellOfItsOwn(weight: FontWeight) throws {
    let face = Typeface.builtIn(weight: weight, design: .monospaced)
    let glyphs = try face.shape(Self.visible + "éíłæŒ½→…").glyphs
    #expect(Set(glyphs.map(\.path)).count == glyphs.count)
    for (column, glyph) in glyphs.enumerated() {
      let bounds = try ink(glyph, in: face)
      #expect(bounds.min.x > 60 * Double(column) && bounds.max.x < 60 * Double(column + 1))
    }
  }

  /// The gaps that a line down the middle of each letter passes through, between one stroke and the next.
  @Test(arguments: [("e", 2), ("a", 2), ("s", 2), ("i", 1), ("ė", 3)])
  func blackLettersAreOpen(letter: String, gapCount: Int) throws {
    let face = Typeface.builtIn(weight: .black)
    let path = try face.shape(letter).glyphs[0].path
    let centerLine = path.contours.flatMap(\.segments).flatMap { segment in
      (0...40).map { segment.point(at: Double($0) / 40) }
    }
    let radius = try #require(face.strokeWidth) / 2
    let heights = Array(stride(from: path.bounds.min.y, to: path.bounds.max.y, by: 0.5))
    let isClear = heights.map { y in centerLine.allSatisfy { ($0 - Point(path.bounds.center.x, y)).length > radius } }

    let gaps = isClear.indices(of: true).ranges.map { Double($0.count) / 2 }
    #expect(gaps.count == gapCount && gaps.allSatisfy { $0 >= 3 }, "\(gaps)")
  }

  @Test func kerningClosesOpenPairs() throws {
    let kerned = try regular.shape("To")
    let plain = try regular.shape("oT")
    #expect(kerned.width < plain.width)
  }

  @Test func spacesAdvanceWithoutAGlyph() throws {
    let line = try regular.shape("n n")
    #expect(line.glyphs.map(\.path) == [line.glyphs[0].path, line.glyphs[0].path])
    #expect(try regular.shape("nn").width < line.width)
    #expect(try regular.shape("").width == 0)
  }

  @Test(arguments: [("Ωmega", "'Ω' (U+03A9)"), ("a😀", "'😀' (U+1F600)"), ("a\tb", "'\t' (U+0009)")])
  func aMissingCharacterIsNamed(text: String, name: String) {
    let error = #expect(throws: Diagnostic.self) { try regular.shape(text) }
    #expect(error?.message == "the built-in typeface has no \(name)")
    #expect(error?.hint?.contains("\"font\"") == true)
  }
}
