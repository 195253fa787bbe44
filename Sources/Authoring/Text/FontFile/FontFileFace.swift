import Foundation
import WhorlGeometry
import WhorlSupport

extension Typeface {
  /// The most bytes of a font file.
  package static let fileSizeLimit: Int = 128 << 20

  /// Reads a TrueType or OpenType font, or the first of a collection. `name` is what errors call the font.
  package init(fontFile bytes: [UInt8], name: String) throws(Diagnostic) {
    self.init(face: FontFileFace(font: try LoadedFont(bytes: bytes, name: name), fallbacks: nil))
  }
}

/// A face that is read from font files and shaped by HarfBuzz.
struct FontFileFace: Face {
  let font: LoadedFont
  /// The fonts for the characters that `font` lacks. A font that is named by its file has none.
  let fallbacks: RankedFonts?

  var strokeWidth: Double? { nil }
  var capHeight: Double { font.capHeight }
  var lineHeight: Double { font.lineHeight }
  var heights: FontHeights { font.heights }

  func shape(_ text: Substring, features: TextFeatures) throws(Diagnostic) -> TextLine {
    // Each scalar has the font and the index of the character that it is part of.
    let scalars = Array(text.unicodeScalars)
    var fonts: [LoadedFont] = []
    var owners: [Int] = []
    for (index, character) in text.enumerated() {
      fonts += repeatElement(font(for: character), count: character.unicodeScalars.count)
      owners += repeatElement(index, count: character.unicodeScalars.count)
    }

    let codePoints = scalars.map(\.value)
    var line = TextLine()
    var edges = CharacterEdges(count: text.count)
    var outlines = OutlineCache()

    for run in try TextRun.runs(of: scalars, fonts: fonts, separatesDigits: features.hasEqualDigits) {
      let font = fonts[run.range.lowerBound]
      for glyph in font.shaper.shape(run, of: codePoints, hasLigatures: features.hasLigatures) {
        let character = owners[glyph.cluster]
        guard !glyph.isMissing else {
          // A cluster starts with its base letter, but what is missing may be an accent after that letter.
          line.missing.append(scalars[glyph.cluster...].first { !font.hasGlyphs(for: [$0]) } ?? scalars[glyph.cluster])
          continue
        }

        // An accent on a digit has no advance, and must not get one.
        let advance = run.isDigits && glyph.advance > 0 ? font.digitWidth : glyph.advance
        let outline = outlines.outline(of: glyph.id, in: font)
        if outline.isEmpty {
          try font.checkMayBeBlank(glyph.id, for: scalars[glyph.cluster])
        } else {
          let position = Point(line.width + (advance - glyph.advance) / 2, 0) + glyph.offset
          line.glyphs.append(PlacedGlyph(path: outline, position: position, character: character))
        }
        edges.extend(character, from: line.width, to: line.width + advance, isRightToLeft: run.isRightToLeft)
        line.width += advance
      }
    }
    line.carets = edges.carets
    return line
  }

  func refusal(ofMissing names: String) -> Diagnostic {
    guard fallbacks == nil else {
      return .error("no installed font has \(names)", hint: "install one that does; colour fonts cannot be used")
    }
    return .error("the font \(font.name.quoted) has no \(names)", hint: "name a font that has it with \"font\"")
  }

  /// A letter and its accents come from one font.
  private func font(for character: Character) -> LoadedFont {
    guard let fallbacks, !character.isWhitespace else { return font }
    let composed = character.isASCII ? String(character) : String(character).precomposedStringWithCanonicalMapping
    let needed = composed.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
    return font.hasGlyphs(for: Array(needed)) ? font : fallbacks.first(covering: Array(needed)) ?? font
  }
}

/// The outlines that one line has used so far.
private struct OutlineCache {
  private struct Key: Hashable {
    let font: ObjectIdentifier
    let glyph: HarfBuzzFont.GlyphID
  }

  private var outlines: [Key: Path] = [:]

  mutating func outline(of glyph: HarfBuzzFont.GlyphID, in font: LoadedFont) -> Path {
    let key = Key(font: ObjectIdentifier(font), glyph: glyph)
    let outline = outlines[key] ?? font.shaper.outline(of: glyph)
    outlines[key] = outline
    return outline
  }
}

/// Where the characters of a line begin and end, in the direction of their reading.
private struct CharacterEdges {
  private var edges: [(start: Double, end: Double)?]

  init(count: Int) {
    edges = Array(repeating: nil, count: count)
  }

  /// Adds a glyph of a character. Glyphs must come from left to right.
  mutating func extend(_ character: Int, from left: Double, to right: Double, isRightToLeft: Bool) {
    let known = edges[character]
    edges[character] = isRightToLeft ? (right, known?.end ?? left) : (known?.start ?? left, right)
  }

  /// As `TextLine.carets`. The later letters of a ligature have no glyph, and leave the caret where it is.
  var carets: [Double] {
    var carets = [edges.first??.start ?? 0]
    for edge in edges {
      carets.append(edge?.end ?? carets[carets.count - 1])
    }
    return carets
  }
}
