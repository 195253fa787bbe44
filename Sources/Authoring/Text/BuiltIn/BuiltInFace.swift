import Foundation
import WhorlGeometry
import WhorlSupport

/// The face that needs no font file.
struct BuiltInFace: Face {
  let pen: Pen

  var strokeWidth: Double? { pen.width }
  var capHeight: Double { GlyphDrawing.capHeight + pen.rise + pen.width / 2 }
  var lineHeight: Double { 120 }
  var heights: FontHeights { .usual }

  func shape(_ text: Substring, features: TextFeatures) -> TextLine {
    var line = TextLine()
    var known: [Unicode.Scalar: Glyph] = [:]
    var previous: Unicode.Scalar = " "

    for (index, character) in text.enumerated() {
      for scalar in Self.scalars(of: character) {
        guard let glyph = known[scalar] ?? pen.glyph(for: scalar) else {
          line.missing.append(scalar)
          continue
        }
        known[scalar] = glyph

        if pen.design == .rounded { line.width += Kerning.adjustment(between: previous, and: glyph.kernedAs) }
        if !glyph.path.isEmpty {
          line.glyphs.append(PlacedGlyph(path: glyph.path, position: Point(line.width, 0), character: index))
        }
        line.width += glyph.advance
        previous = glyph.kernedAs
      }
      line.carets.append(line.width)
    }
    return line
  }

  func refusal(ofMissing names: String) -> Diagnostic {
    .error(
      "the built-in typeface has no \(names)",
      hint: "it covers Latin letters and common signs; for others, name a font with \"font\", such as sans-serif")
  }

  /// A letter and its accent become one scalar, and a soft hyphen none.
  private static func scalars(of character: Character) -> [Unicode.Scalar] {
    guard !character.isASCII else { return Array(character.unicodeScalars) }
    return Array(String(character).precomposedStringWithCanonicalMapping.unicodeScalars).filter { $0 != "\u{AD}" }
  }
}
