import WhorlGeometry
import WhorlSupport

/// The face that needs no font file. Every weight strokes the same drawings, and makes room for its wider pen.
struct BuiltInFace: Face {
  private static let regularPenWidth: Double = 8.0

  /// How much wider a glyph's advance gets for each unit that the pen is wider than the regular one. It is less than
  /// 1 so that heavy letters are set tighter, to match their smaller holes. The value is a matter of taste.
  private static let advancePerPenWidth: Double = 0.75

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
    var knownPaths: [Unicode.Scalar: Path] = [:]
    var previous: Unicode.Scalar = " "
    var x = 0.0

    for character in line.unicodeScalars {
      guard let drawing = GlyphDrawing(character) else {
        throw .error(
          "the built-in typeface has no \(character.quotedWithCodePoint)",
          hint: "it covers printable ASCII; for other characters, name a font file with \"font\"")
      }
      let path = knownPaths[character] ?? path(of: drawing)
      knownPaths[character] = path

      x += Kerning.adjustment(between: previous, and: character)
      if !path.isEmpty {
        glyphs.append(PlacedGlyph(path: path, position: Point(x, 0)))
      }
      x += drawing.advance + extraAdvance
      previous = character
    }
    return TextLine(glyphs: glyphs, width: x)
  }

  /// The drawing with y pointing down, moved to where this weight's pen needs it.
  private func path(of drawing: GlyphDrawing) -> Path {
    guard let path = try? Path(data: drawing.pathData) else {
      preconditionFailure("a glyph's path data is wrong")
    }
    let margin = (extraAdvance / 2).rounded()
    return path.mapPoints { Point($0.x + drawing.leftBearing + margin, -$0.y - rise) }
  }
}
