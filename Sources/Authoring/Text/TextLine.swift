import WhorlGeometry

/// One line of text as paths, in face units. The origin is the left end of the baseline, and y points down.
///
/// A character is what a reader takes for one, such as a letter with its accents.
package struct TextLine: Sendable {
  /// The glyphs from left to right. A space has no glyph.
  package var glyphs: [PlacedGlyph] = []
  package var width: Double = 0.0
  /// Where a caret stands before the first character, and then after each character.
  package var carets: [Double] = [0.0]
  /// How many characters of the whole text come before this line.
  package var start: Int = 0
  /// What the face could not draw. `Typeface.refuse` makes an error of these.
  package var missing: [Unicode.Scalar] = []

  /// Adds a tab that leads to `x`, and the text that follows the tab.
  mutating func append(_ cell: TextLine, afterTabTo x: Double) {
    for var glyph in cell.glyphs {
      glyph.position.x += x
      glyph.character += carets.count
      glyphs.append(glyph)
    }
    carets += cell.carets.map { $0 + x }
    missing += cell.missing
    width = x + cell.width
  }
}

/// One glyph of a line.
package struct PlacedGlyph: Sendable {
  /// The outline around the glyph's own origin on the baseline, so that equal glyphs have equal paths.
  package let path: Path
  /// Where the glyph's origin lies in the line.
  package var position: Point
  /// The index in the line of the first character that the glyph stands for.
  package var character: Int
}
