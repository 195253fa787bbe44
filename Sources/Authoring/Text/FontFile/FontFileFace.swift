import WhorlGeometry
import WhorlSupport

extension Typeface {
  /// Reads a TrueType or OpenType font, or the first of a collection. `name` is what errors call the font.
  package init(fontFile bytes: [UInt8], name: String) throws(Diagnostic) {
    self.init(face: try FontFileFace(bytes: bytes, name: name, library: HarfBuzz.installed.get()))
  }
}

/// A face that is read from a font file and shaped by HarfBuzz.
struct FontFileFace: Face {
  /// A font for another script may have no capitals, or no vertical measures. These usual ones then centre its text.
  private static let usualCapHeight: Double = 70.0
  private static let usualLineHeight: Double = 120.0

  private let font: HarfBuzzFont
  private let name: String
  /// The advance of the widest digit. Every digit is centred in this width, since not every font has tabular digits.
  private let digitWidth: Double
  let capHeight: Double
  let lineHeight: Double

  var strokeWidth: Double? { nil }

  init(bytes: [UInt8], name: String, library: HarfBuzz) throws(Diagnostic) {
    let fault = FontDirectory(bytes: bytes).fault
    guard fault == nil, let font = HarfBuzzFont(bytes: bytes, library: library) else {
      throw .error(
        "cannot read the font \(name.quoted): \((fault ?? .damaged).rawValue)",
        hint: "\"font\" takes a TrueType or OpenType file with outlines (.ttf, .otf or .ttc)")
    }
    self.font = font
    self.name = name
    digitWidth = font.widestDigitAdvance
    capHeight = font.statedCapHeight ?? font.measuredCapHeight ?? Self.usualCapHeight
    lineHeight = font.lineHeight ?? Self.usualLineHeight
  }

  func shape(_ line: String) throws(Diagnostic) -> TextLine {
    let characters = Array(line.unicodeScalars)
    let codePoints = characters.map(\.value)
    let levels = try FriBidi.levels(of: characters)
    var glyphs: [PlacedGlyph] = []
    var knownOutlines: [HarfBuzzFont.GlyphID: Path] = [:]
    var x = 0.0

    for run in TextRun.runs(of: characters, scripts: characters.map(font.library.script), levels: levels) {
      for glyph in font.shape(run, of: codePoints) {
        let outline = knownOutlines[glyph.id] ?? font.outline(of: glyph.id)
        knownOutlines[glyph.id] = outline
        try checkIsDrawn(glyph, outline: outline, in: characters)

        // An accent on a digit has no advance, and must not get one.
        let advance = run.isDigits && glyph.advance > 0 ? digitWidth : glyph.advance
        if !outline.isEmpty {
          let position = Point(x + (advance - glyph.advance) / 2, 0) + glyph.offset
          glyphs.append(PlacedGlyph(path: outline, position: position))
        }
        x += advance
      }
    }
    return TextLine(glyphs: glyphs, width: x)
  }

  /// Refuses a glyph that would come out as the font's placeholder box, or as a blank where a letter belongs.
  private func checkIsDrawn(
    _ glyph: HarfBuzzFont.Glyph, outline: Path, in characters: [Unicode.Scalar]
  ) throws(Diagnostic) {
    let character = characters[glyph.cluster]
    if glyph.isMissing {
      // A cluster starts with its base letter, but what is missing may be an accent after that letter.
      let missing = characters[glyph.cluster...].first { font.glyph(for: $0) == nil } ?? character
      throw .error(
        "the font \(name.quoted) has no \(missing.quotedWithCodePoint)",
        hint: "name a font that has it with \"font\"")
    }
    if outline.isEmpty && character.needsInk && font.glyph(for: character) == glyph.id {
      throw .error(
        "the font \(name.quoted) has no outline for \(character.quotedWithCodePoint)",
        hint: "the file is damaged or draws this character in colour; name another font with \"font\"")
    }
  }
}

extension HarfBuzzFont {
  fileprivate var widestDigitAdvance: Double {
    let digits = "0123456789".unicodeScalars.map(\.value)
    let run = TextRun(range: digits.indices, script: .latin, level: 0, isDigits: true)
    return shape(run, of: digits).map(\.advance).max() ?? 0
  }

  /// The height of the letter H, if the font draws one.
  fileprivate var measuredCapHeight: Double? {
    guard let letter = glyph(for: "H") else { return nil }
    let height = -outline(of: letter).bounds.min.y
    return height > 0 ? height : nil
  }
}

extension Unicode.Scalar {
  /// Whether a sound font draws something for this character.
  fileprivate var needsInk: Bool {
    let blankBraille: Unicode.Scalar = "\u{2800}"
    let isBlank = properties.isWhitespace || properties.isDefaultIgnorableCodePoint || self == blankBraille
    return properties.isGraphemeBase && !isBlank
  }
}
