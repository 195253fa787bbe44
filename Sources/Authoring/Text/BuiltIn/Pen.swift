import WhorlGeometry

/// The designs of the built-in face, as SwiftUI names them.
package enum FontDesign: String, CaseIterable, Sendable {
  case rounded, monospaced
}

/// One style of the built-in face. Every style strokes the same drawings, and the pen fits them to its width.
///
/// The measures here are a matter of taste.
struct Pen {
  private static let regularWidth: Double = 8.0
  /// How much wider a glyph's advance gets for each unit that the pen is wider than the regular one. It is less than
  /// 1 so that heavy letters are set tighter, to match their smaller holes.
  private static let advancePerWidth: Double = 0.75
  /// Italics lean this far to the right for each unit of height, which is about 11°.
  private static let italicSlant: Double = 0.2

  /// A pen wider than this would fill the holes of the lower case, which so gets taller for each further unit.
  private static let widestUnaided: Double = 12.5
  private static let liftPerWidth: Double = 2.0
  /// A stroke that lies wholly this far above a letter's body is a dot or an accent.
  private static let markClearance: Double = 8.0

  /// The advance of every monospaced glyph, and the widest drawing that the regular pen has room for in it.
  private static let cellWidth: Double = 60.0
  private static let widestInCell: Double = 42.0
  /// A cell cannot grow, so a monospaced pen gains only this share of a weight's width beyond the regular one.
  private static let monospacedGain: Double = 0.6

  let width: Double
  let design: FontDesign
  private let slant: Double

  init(weight: FontWeight, design: FontDesign, isItalic: Bool) {
    let usual = Self.width(of: weight)
    let gain = usual - Self.regularWidth
    width = design == .monospaced && gain > 0 ? Self.regularWidth + gain * Self.monospacedGain : usual
    slant = isItalic ? Self.italicSlant : 0
    self.design = design
  }

  private static func width(of weight: FontWeight) -> Double {
    switch weight {
    case .ultraLight: 2
    case .thin: 4
    case .light: 6
    case .regular: regularWidth
    case .medium: 9.5
    case .semibold: 11
    case .bold: widestUnaided
    case .heavy: 14
    case .black: 15.5
    }
  }

  /// How far the drawings are raised so that their ink stands on the baseline, as nearly as whole coordinates allow.
  var rise: Double { (width / 2).rounded(.down) }

  /// A character's glyph as this pen draws it, with y pointing down and with its full advance.
  func glyph(for character: Unicode.Scalar) -> Glyph? {
    guard let drawn = Glyph(character, design: design) else { return nil }
    var glyph = design == .monospaced ? inCell(drawn) : spaced(opened(drawn, for: character))
    glyph.path = glyph.path.mapPoints { point in
      // A letter leans about the middle of the lower case, so that it stays in its cell.
      let lean = (slant * (point.y - Glyph.xHeight / 2)).rounded()
      return Point(point.x + lean, -point.y - rise)
    }
    return glyph
  }

  private func spaced(_ drawn: Glyph) -> Glyph {
    let extraAdvance = Self.regularWidth + ((width - Self.regularWidth) * Self.advancePerWidth).rounded()
    var glyph = drawn
    glyph.path = drawn.path.mapPoints { $0 + Point((extraAdvance / 2).rounded(), 0) }
    glyph.advance += extraAdvance
    return glyph
  }

  /// The glyph with larger holes and with its marks further off, if the pen needs that. Its width stays.
  private func opened(_ drawn: Glyph, for character: Unicode.Scalar) -> Glyph {
    let excess = width - Self.widestUnaided
    guard excess > 0 else { return drawn }

    let lift = excess * Self.liftPerWidth
    let isLowercase = character.properties.isLowercase
    let bodyTop = isLowercase ? Glyph.xHeight : GlyphDrawing.capHeight
    let bodyLift = isLowercase ? lift : 0

    var glyph = drawn
    glyph.path.contours = drawn.path.contours.flatMap { contour in
      let isMark =
        character.properties.isAlphabetic && contour.points.allSatisfy { $0.y > bodyTop + Self.markClearance }
      return Path(contours: [contour]).mapPoints { point in
        let raise = bodyLift * min(max(point.y / bodyTop, 0), 1) + (isMark ? lift : 0)
        return Point(point.x, (point.y + raise).rounded())
      }.contours
    }
    return glyph
  }

  /// The glyph in the middle of a cell, and narrowed if it does not fit.
  private func inCell(_ drawn: Glyph) -> Glyph {
    var glyph = drawn
    glyph.advance = Self.cellWidth
    guard !drawn.path.isEmpty else { return glyph }

    let bounds = drawn.path.bounds
    let room = Self.widestInCell - max(0, width - Self.regularWidth) / 2
    let narrowing = bounds.size.x > room ? room / bounds.size.x : 1
    let left = ((Self.cellWidth - bounds.size.x * narrowing) / 2).rounded()
    glyph.path = drawn.path.mapPoints { Point(left + (($0.x - bounds.min.x) * narrowing).rounded(), $0.y) }
    return glyph
  }
}
