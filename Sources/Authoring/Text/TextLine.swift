import WhorlGeometry

/// One line of text as paths, in face units. The origin is the left end of the baseline, and y points down.
package struct TextLine: Sendable {
  /// The glyphs from left to right. A space has no glyph.
  package let glyphs: [PlacedGlyph]
  package let width: Double
}

/// One glyph of a line.
package struct PlacedGlyph: Sendable {
  /// The outline around the glyph's own origin on the baseline, so that equal glyphs have equal paths.
  package let path: Path
  /// Where the glyph's origin lies in the line.
  package let position: Point
}
