import WhorlGeometry
import WhorlSupport

/// One font of a file, checked and ready to shape text.
final class LoadedFont: Sendable {
  /// A font for another script may have no capitals, or no vertical measures. These usual ones then centre its text.
  private static let usualCapHeight: Double = 70.0
  private static let usualLineHeight: Double = 120.0

  let shaper: HarfBuzzFont
  /// What errors call the font.
  let name: String
  /// The advance of the widest digit. Every digit is centred in this width, since not every font has tabular digits.
  let digitWidth: Double
  let capHeight: Double
  let lineHeight: Double
  let heights: FontHeights

  /// `index` picks one of the file's fonts, as for `HarfBuzzFont`.
  init(bytes: [UInt8], index: UInt32 = 0, name: String) throws(Diagnostic) {
    let library = try HarfBuzz.installed.get()
    let fault = FontDirectory(bytes: bytes).fault
    guard fault == nil, let shaper = HarfBuzzFont(bytes: bytes, index: index, library: library) else {
      throw .error(
        "cannot read the font \(name.quoted): \((fault ?? .damaged).rawValue)",
        hint: "\"font\" takes a TrueType or OpenType file with outlines (.ttf, .otf or .ttc)")
    }
    self.shaper = shaper
    self.name = name
    digitWidth = shaper.widestDigitAdvance
    capHeight = shaper.statedCapHeight ?? shaper.height(of: "H") ?? Self.usualCapHeight
    lineHeight = shaper.lineHeight ?? Self.usualLineHeight

    let usual = FontHeights.usual
    let (ascent, descent, _) = shaper.lineHeight == nil ? (usual.ascent, usual.descent, 0) : shaper.extents
    heights = FontHeights(ascent: ascent, descent: descent, xHeight: shaper.height(of: "x") ?? usual.xHeight)
  }

  func hasGlyphs(for scalars: [Unicode.Scalar]) -> Bool {
    scalars.allSatisfy { shaper.glyph(for: $0) != nil }
  }

  /// Refuses a glyph without an outline, if it would be a blank where a letter belongs.
  func checkMayBeBlank(_ glyph: HarfBuzzFont.GlyphID, for character: Unicode.Scalar) throws(Diagnostic) {
    guard character.needsInk && shaper.glyph(for: character) == glyph else { return }
    throw .error(
      "the font \(name.quoted) has no outline for \(character.quotedWithCodePoint)",
      hint: "the file is damaged or draws this character in colour; name another font with \"font\"")
  }
}

extension HarfBuzzFont {
  fileprivate var widestDigitAdvance: Double {
    let digits = "0123456789".unicodeScalars.map(\.value)
    let run = TextRun(range: digits.indices, script: .latin, level: 0, isDigits: true)
    return shape(run, of: digits, hasLigatures: true).map(\.advance).max() ?? 0
  }

  /// The height of a letter, if the font draws it.
  fileprivate func height(of character: Unicode.Scalar) -> Double? {
    guard let letter = glyph(for: character) else { return nil }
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
