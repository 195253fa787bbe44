import WhorlGeometry
import WhorlSupport

extension Typeface {
  /// Reads a TrueType or OpenType font, or the first of a collection. `name` is what errors call it.
  package init(fontFile bytes: [UInt8], name: String) throws(Diagnostic) {
    self.init(face: try FontFileFace(bytes: bytes, name: name, library: HarfBuzz.installed.get()))
  }
}

struct FontFileFace: Face {
  private let font: HarfBuzzFont
  private let name: String
  /// The advance of the widest digit. Every digit is centred in it, since not every font has tabular ones.
  private let digitWidth: Double
  let capHeight: Double
  let lineHeight: Double

  var strokeWidth: Double? { nil }

  init(bytes: [UInt8], name: String, library: HarfBuzz) throws(Diagnostic) {
    let fault: String? = FontDirectory.fault(in: bytes)
    guard fault == nil, let font: HarfBuzzFont = HarfBuzzFont(bytes: bytes, library: library) else {
      throw .error(
        "cannot read the font \(name.quoted): \(fault ?? "it is damaged")",
        hint: "\"font\" takes a TrueType or OpenType file with outlines (.ttf, .otf or .ttc)")
    }
    self.font = font
    self.name = name
    let digits: TextRun = TextRun(range: 0..<10, script: "Latn", level: 0, isDigits: true)
    digitWidth = font.shape(digits, of: Array(0x30...0x39)).map(\.advance).max() ?? 0
    let measured: Double = font.glyph(for: "H").map { -font.outline(of: $0).bounds.min.y } ?? 0
    // A font for another script may have no capitals; then these usual proportions serve to centre its text.
    capHeight = font.capHeight ?? (measured > 0 ? measured : 70)
    lineHeight = font.lineHeight > 0 ? font.lineHeight : 120
  }

  func shape(_ line: String) throws(Diagnostic) -> TextLine {
    let characters: [Unicode.Scalar] = Array(line.unicodeScalars)
    let text: [UInt32] = characters.map(\.value)
    var glyphs: [PlacedGlyph] = []
    var outlines: [UInt32: Path] = [:]
    var x: Double = 0
    for run in TextRun.runs(of: characters, scripts: characters.map(font.library.script)) {
      for glyph in font.shape(run, of: text) {
        let character: Unicode.Scalar = characters[glyph.cluster]
        guard glyph.id != 0 else {
          // A cluster starts with its base letter, but it may be an accent after it that is missing.
          let missing: Unicode.Scalar? = characters[glyph.cluster...].first { font.glyph(for: $0) == nil }
          throw .error(
            "the font \(name.quoted) has no \((missing ?? character).named)",
            hint: "name a font that has it with \"font\"")
        }
        let path: Path = outlines[glyph.id] ?? font.outline(of: glyph.id)
        outlines[glyph.id] = path
        guard !path.isEmpty || !character.needsInk || font.glyph(for: character) != glyph.id else {
          throw .error(
            "the font \(name.quoted) has no outline for \(character.named)",
            hint: "the file is damaged or draws this character in colour; name another font with \"font\"")
        }
        let advance: Double = run.isDigits && glyph.advance > 0 ? digitWidth : glyph.advance
        let position: Point = Point(x + (advance - glyph.advance) / 2, 0) + glyph.offset
        if !path.isEmpty { glyphs.append(PlacedGlyph(path: path, position: position)) }
        x += advance
      }
    }
    return TextLine(glyphs: glyphs, width: x)
  }
}

extension Unicode.Scalar {
  fileprivate var needsInk: Bool {
    let blankBraille: Unicode.Scalar = "\u{2800}"
    return properties.isGraphemeBase && !properties.isWhitespace && !properties.isDefaultIgnorableCodePoint
      && self != blankBraille
  }
}
