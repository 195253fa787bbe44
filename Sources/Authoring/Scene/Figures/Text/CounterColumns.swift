import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport
import WhorlText

/// A counter's digits as columns, each of which is one outline that jumps among shared paths. That keeps a long count
/// small, since each column soon repeats itself. All measures are in face units.
struct CounterColumns {
  struct Column {
    /// How far the column's right edge is from the right end of the number.
    let distanceFromRight: Double
    let outline: Outline
  }

  /// From right to left.
  let columns: [Column]
  /// The width of the number at each time.
  let width: Signal

  /// `counts` has only whole values, and changes only by jumps.
  init(counts: Signal, of counter: Counter, face: Typeface) throws(Diagnostic) {
    var glyphs = GlyphTable(face: face)
    var glyphsByColumn: [ColumnGlyphs] = []
    var widths: [Piece] = []

    for count in counts.pieces {
      var characters = counter.text(of: Int(count.base)).utf8[...]
      var width = 0.0
      var column = 0
      while column < glyphsByColumn.count || !characters.isEmpty {
        if column == glyphsByColumn.count {
          glyphsByColumn.append(ColumnGlyphs(distanceFromRight: width))
        }
        let glyph = try glyphs.index(of: characters.popLast())
        glyphsByColumn[column].show(glyph, from: count.start)
        width += glyphs.advances[glyph]
        column += 1
      }
      widths.append(Piece(at: count.start, holding: width))
    }

    width = Signal(pieces: widths)
    columns = glyphsByColumn.map {
      Column(distanceFromRight: $0.distanceFromRight, outline: .choice(glyphs.paths, index: Signal(pieces: $0.pieces)))
    }
  }
}

/// Which glyph one column shows at each time.
private struct ColumnGlyphs {
  let distanceFromRight: Double
  var pieces: [Piece] = [Piece(at: 0, holding: Double(GlyphTable.blank))]

  mutating func show(_ glyph: Int, from time: Double) {
    guard pieces.last?.base != Double(glyph) else { return }
    pieces.append(Piece(at: time, holding: Double(glyph)))
  }
}

/// The characters that a counter has shown so far, each set once.
private struct GlyphTable {
  /// The index of the glyph that a column shows while the number is too short to reach it.
  static let blank: Int = 0

  private let face: Typeface
  /// Each path has its origin at its right edge, so that a minus sign sits right in a digit's column.
  private(set) var paths: [Path] = [Path()]
  private(set) var advances: [Double] = [0.0]
  private var indices: [UInt8: Int] = [:]

  init(face: Typeface) {
    self.face = face
  }

  /// The index of an ASCII character's glyph, or of the blank one.
  mutating func index(of character: UInt8?) throws(Diagnostic) -> Int {
    guard let character else { return Self.blank }
    if let index = indices[character] { return index }

    let line = try face.shape(String(Unicode.Scalar(character)))
    indices[character] = paths.count
    paths.append(Path(contours: line.contours(movedBy: Point(-line.width, 0))))
    advances.append(line.width)
    return paths.count - 1
  }
}
