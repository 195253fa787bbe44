import WhorlGeometry
import WhorlSignal
import WhorlText

/// Lines that are aligned under one another. All measures are in face units, and the origin is at the left of the
/// widest line, on the first baseline.
struct TextBlock {
  let text: String
  let size: Point
  private let lines: [TextLine]
  /// Where each line's own origin lies.
  private let origins: [Point]

  init(_ text: String, lines: [TextLine], lineHeight: Double, alignment: TextAlignment) {
    let width = lines.reduce(0) { max($0, $1.width) }
    self.text = text
    self.lines = lines
    size = Point(width, lineHeight * Double(lines.count))
    origins = lines.indices.map { Point((width - lines[$0].width) * alignment.share, lineHeight * Double($0)) }
  }

  /// All the lines as one path.
  var path: Path {
    Path(contours: zip(lines, origins).flatMap { $0.contours(movedBy: $1) })
  }

  /// Every glyph, with its position in the block and the index of its character in the whole text.
  var glyphs: [PlacedGlyph] {
    zip(lines, origins).flatMap { line, origin in
      line.glyphs.map { glyph in
        var placed = glyph
        placed.position = glyph.position + origin
        placed.character += line.start
        return placed
      }
    }
  }

  /// The point of a baseline where a caret stands once this many characters are typed.
  func caret(after count: Int) -> Point {
    let index = lines.partitionPoint { $0.start > count } - 1
    let line = lines[index]
    // The spaces at which a line was wrapped are in no line.
    return origins[index] + Point(line.carets[min(count - line.start, line.carets.count - 1)], 0)
  }
}

extension TextLine {
  /// The contours of all the glyphs, in the line's coordinates plus `offset`.
  func contours(movedBy offset: Point) -> [Contour] {
    glyphs.flatMap { glyph in glyph.path.mapPoints { $0 + glyph.position + offset }.contours }
  }
}
