import Foundation
import WhorlGeometry
import WhorlSupport

/// The face that needs no font file. Every weight strokes the same drawings, and makes room for its wider pen.
struct BuiltInFace: Face {
  private static let regularPenWidth: Double = 8.0

  /// How much wider a glyph's advance gets for each unit that the pen is wider than the regular one. It is less than
  /// 1 so that heavy letters are set tighter, to match their smaller holes. The value is a matter of taste.
  private static let advancePerPenWidth: Double = 0.75

  private static let mostCharactersNamed: Int = 20

  private let penWidth: Double

  init(weight: FontWeight) {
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

  func shape(_ line: String) throws(Diagnostic) -> TextLine {
    var glyphs: [PlacedGlyph] = []
    var known: [Unicode.Scalar: Glyph] = [:]
    var previous: Unicode.Scalar = " "
    var x = 0.0

    for character in Self.characters(of: line) {
      guard let glyph = known[character] ?? Glyph(character).map(placedForPen) else {
        throw Self.refusal(of: [character])
      }
      known[character] = glyph

      x += Kerning.adjustment(between: previous, and: glyph.kernedAs)
      if !glyph.path.isEmpty {
        glyphs.append(PlacedGlyph(path: glyph.path, position: Point(x, 0)))
      }
      x += glyph.advance + extraAdvance
      previous = glyph.kernedAs
    }
    return TextLine(glyphs: glyphs, width: x)
  }

  func checkCoverage(of text: String) throws(Diagnostic) {
    var seen: Set<Unicode.Scalar> = []
    let missing = Self.characters(of: text).filter { !$0.isASCII && seen.insert($0).inserted && Glyph($0) == nil }
    guard missing.isEmpty else { throw Self.refusal(of: missing) }
  }

  /// A letter and its accent are one character, and a soft hyphen is none.
  private static func characters(of text: String) -> [Unicode.Scalar] {
    guard !text.utf8.allSatisfy(UTF8.isASCII) else { return Array(text.unicodeScalars) }
    return Array(text.precomposedStringWithCanonicalMapping.unicodeScalars).filter { $0 != "\u{AD}" }
  }

  private static func refusal(of characters: [Unicode.Scalar]) -> Diagnostic {
    let named = characters.prefix(mostCharactersNamed).map(\.quotedWithCodePoint).joined(separator: ", ")
    let rest = characters.count > mostCharactersNamed ? " and \(characters.count - mostCharactersNamed) more" : ""
    return .error(
      "the built-in typeface has no \(named)\(rest)",
      hint: "it covers Latin letters and common signs; for other characters, name a font file with \"font\"")
  }

  /// The glyph with y pointing down, moved to where this weight's pen needs it.
  private func placedForPen(_ glyph: Glyph) -> Glyph {
    let margin = (extraAdvance / 2).rounded()
    var placed = glyph
    placed.path = glyph.path.mapPoints { Point($0.x + margin, -$0.y - rise) }
    return placed
  }
}
