import WhorlGeometry

/// The font that a file asks for.
package struct FontRequest: Hashable, Sendable {
  /// One family's name, or nothing for the built-in face.
  package var family: String
  /// From 1 to 1000 as in CSS, where 400 is regular and 700 is bold.
  package var weight: Int
  package var isItalic: Bool

  package init(family: String, weight: Int = 400, isItalic: Bool = false) {
    self.family = family
    self.weight = weight
    self.isItalic = isItalic
  }
}

/// One line of text at a font size of 1. The origin is the left end of the baseline, and y points down.
package struct Lettered: Sendable {
  /// How the path becomes letters.
  package enum Ink: Equatable, Sendable {
    /// The path is the letters' outline, to be filled by the nonzero rule.
    case fill
    /// The path is the letters' middle line, to be stroked with round caps and joins.
    case stroke(width: Double)
  }

  package var path: Path
  package var ink: Ink
  /// How far the line moves the pen to the right.
  package var advance: Double
  /// False if another face stands in, since neither the family nor a font of equal widths is installed.
  package var isFamilyFound: Bool

  package init(path: Path, ink: Ink, advance: Double, isFamilyFound: Bool) {
    self.path = path
    self.ink = ink
    self.advance = advance
    self.isFamilyFound = isFamilyFound
  }
}
