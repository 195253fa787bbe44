import Foundation
import WhorlGeometry
import WhorlSupport

/// The face that needs no font file. Every weight strokes the same drawings, and makes room for its wider pen.
struct BuiltInFace: Face {
  private static let regularPenWidth: Double = 8.0

  /// How much wider a glyph's advance gets for each unit that the pen is wider than the regular one. It is less than
  /// 1 so that heavy letters are set tighter, to match their smaller holes. The value is a matter of taste.
  private static let advancePerPenWidth: Double = 0.75

  /// Italics lean this far to the right for each unit of height, which is about 11°.
  private static let italicSlant: Double = 0.2

  private let penWidth: Double
  private let slant: Double

  init(weight: FontWeight, isItalic: Bool) {
    slant = isItalic ? Self.italicSlant : 0
    penWidth =
      switch weight {
      case .ultraLight: 2
      case .thin: 4
      case .light: 6
      case .regular: Self.regularPenWidth
      case .medium: 9.5
      case .semibold: 11
      case .bold: 12.5
      case .heavy: 14
      case .black: 15.5
      }
  }

  var strokeWidth: Double? { penWidth }
  var capHeight: Double { GlyphDrawing.capHeight + rise + penWidth / 2 }
  var lineHeight: Double { 120 }

  /// How far the drawings are raised so that their ink stands on the baseline, as nearly as whole coordinates allow.
  private var rise: Double { (penWidth / 2).rounded(.down) }

  /// What the pen adds to each drawing's advance.
  private var extraAdvance: Double {
    Self.regularPenWidth + ((penWidth - Self.regularPenWidth) * Self.advancePerPenWidth).rounded()
  }

  func shape(_ text: Substring, features: TextFeatures) -> TextLine {
    var line = TextLine()
    var known: [Unicode.Scalar: Glyph] = [:]
    var previous: Unicode.Scalar = " "

    for (index, character) in text.enumerated() {
      for scalar in Self.scalars(of: character) {
        guard let glyph = known[scalar] ?? Glyph(scalar).map(placedForPen) else {
          line.missing.append(scalar)
          continue
        }
        known[scalar] = glyph

        line.width += Kerning.adjustment(between: previous, and: glyph.kernedAs)
        if !glyph.path.isEmpty {
          line.glyphs.append(PlacedGlyph(path: glyph.path, position: Point(line.width, 0), character: index))
        }
        line.width += glyph.advance + extraAdvance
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

  /// The glyph with y pointing down, moved to where this weight's pen needs it.
  private func placedForPen(_ glyph: Glyph) -> Glyph {
    let margin = (extraAdvance / 2).rounded()
    var placed = glyph
    placed.path = glyph.path.mapPoints { point in
      // A letter leans about the middle of the lower case, so that it stays in its cell.
      let lean = (slant * (point.y - Glyph.xHeight / 2)).rounded()
      return Point(point.x + margin + lean, -point.y - rise)
    }
    return placed
  }
}
