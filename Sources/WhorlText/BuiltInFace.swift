import WhorlGeometry
import WhorlSyntax

/// Every weight strokes the same drawings, and makes room for its wider pen.
struct BuiltInFace: Face {
  /// Even, so that coordinates stay whole after a shift by half of it.
  private let pen: Double

  init(weight: FontWeight) {
    pen =
      switch weight {
      case .ultraLight: 2
      case .thin: 4
      case .light: 6
      case .regular: 8
      case .medium: 10
      case .semibold: 12
      case .bold: 14
      case .heavy: 16
      case .black: 18
      }
  }

  var strokeWidth: Double? { pen }
  var capHeight: Double { GlyphDrawing.capHeight + pen }
  var lineHeight: Double { 120 }

  func shape(_ line: String) throws(Diagnostic) -> TextLine {
    var glyphs: [PlacedGlyph] = []
    var paths: [Unicode.Scalar: Path] = [:]
    var x: Double = 0
    var previous: Unicode.Scalar = " "
    for character in line.unicodeScalars {
      guard let drawing: GlyphDrawing = GlyphDrawing(character) else {
        throw .error(
          "the built-in typeface has no \(character.named)",
          hint: "it covers printable ASCII; for other characters, name a font file with \"font\"")
      }
      x += GlyphDrawing.kerning(previous, character)
      let path: Path = paths[character] ?? path(of: drawing)
      paths[character] = path
      if !path.isEmpty { glyphs.append(PlacedGlyph(path: path, position: Point(x, 0))) }
      x += drawing.advance + pen
      previous = character
    }
    return TextLine(glyphs: glyphs, width: x)
  }

  private func path(of drawing: GlyphDrawing) -> Path {
    guard let path: Path = try? Path(data: drawing.data) else { preconditionFailure("a glyph's path data is wrong") }
    return path.mapPoints { Point($0.x + drawing.bearing + pen / 2, -$0.y - pen / 2) }
  }
}
