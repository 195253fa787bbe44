import WhorlGeometry
import WhorlSupport

/// Every weight strokes the same drawings, and makes room for its wider pen.
struct BuiltInFace: Face {
  private let pen: Double

  init(weight: FontWeight) {
    pen =
      switch weight {
      case .ultraLight: 2
      case .thin: 4
      case .light: 6
      case .regular: 8
      case .medium: 9.5
      case .semibold: 11
      case .bold: 12.5
      case .heavy: 14
      case .black: 15.5
      }
  }

  var strokeWidth: Double? { pen }
  var capHeight: Double { GlyphDrawing.capHeight + lift + pen / 2 }
  var lineHeight: Double { 120 }

  /// Stands the ink on the baseline, as nearly as whole coordinates can.
  private var lift: Double { (pen / 2).rounded(.down) }
  /// What the pen adds to an advance. Heavier weights are set tighter, to match their smaller counters.
  private var room: Double { 8 + ((pen - 8) * 0.75).rounded() }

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
      x += drawing.advance + room
      previous = character
    }
    return TextLine(glyphs: glyphs, width: x)
  }

  private func path(of drawing: GlyphDrawing) -> Path {
    guard let path: Path = try? Path(data: drawing.data) else { preconditionFailure("a glyph's path data is wrong") }
    return path.mapPoints { Point($0.x + drawing.bearing + (room / 2).rounded(), -$0.y - lift) }
  }
}
