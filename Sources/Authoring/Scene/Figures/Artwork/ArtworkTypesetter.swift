import WhorlGeometry
import WhorlSVG
import WhorlSupport
import WhorlText

/// Sets the text of one drawing: in the node's `font`, else in the drawing's own, else in the built-in face.
package final class ArtworkTypesetter: Typesetter {
  /// Free fonts whose letters are as wide as those of a common font. Browsers use them in its place too.
  private static let lookalikes: [String: [String]] = [
    "arial": ["Liberation Sans", "Arimo"],
    "helvetica": ["Arial", "Liberation Sans", "Arimo"],
    "times": ["Times New Roman", "Liberation Serif", "Tinos"],
    "times new roman": ["Liberation Serif", "Tinos"],
    "courier": ["Courier New", "Liberation Mono", "Cousine"],
    "courier new": ["Liberation Mono", "Cousine"],
  ]

  private let nodeFont: Font?
  /// The face that each font of the drawing leads to, or nil for none.
  private var faces: [ArtworkFont: Typeface?] = [:]

  package init(nodeFont: Font? = nil) {
    self.nodeFont = nodeFont
  }

  package func set(_ text: String, in font: ArtworkFont, letterSpacing: Double) throws(Diagnostic) -> TextOutline {
    if let face = try face(for: font) { return try face.outline(of: text, letterSpacing: letterSpacing) }

    let builtIn = Typeface.builtIn(weight: FontWeight(css: font.weight), isItalic: font.isItalic)
    do {
      var outline = try builtIn.outline(of: text, letterSpacing: letterSpacing)
      outline.isSubstitute = !font.families.isEmpty
      return outline
    } catch {
      // The built-in face has only Latin letters.
      guard let face = installed(["sans-serif"], like: font) else { throw error }
      return try face.outline(of: text, letterSpacing: letterSpacing)
    }
  }

  private func face(for font: ArtworkFont) throws(Diagnostic) -> Typeface? {
    if let known = faces[font] { return known }

    let families = font.families.flatMap { [$0] + Self.lookalikes[$0.lowercased(), default: []] }
    let face =
      try nodeFont?.typeface(weight: FontWeight(css: font.weight), isItalic: font.isItalic)
      ?? installed(families, like: font)
    faces[font] = .some(face)
    return face
  }

  /// A machine without the libraries for fonts has none installed, as far as a drawing is concerned.
  private func installed(_ families: [String], like font: ArtworkFont) -> Typeface? {
    guard !families.isEmpty else { return nil }
    return try? Typeface.installed(families: families, weight: FontWeight(css: font.weight), isItalic: font.isItalic)
  }
}

extension Typeface {
  /// The text as browsers set it: with the font's own digits, and without ligatures if its letters are spaced.
  fileprivate func outline(of text: String, letterSpacing: Double) throws(Diagnostic) -> TextOutline {
    var face = self
    face.features.hasEqualDigits = false
    face.features.hasLigatures = letterSpacing == 0
    let line = try face.shape(text)

    // Right-to-left text has its last character on the left.
    let characterCount = line.carets.count - 1
    let isReversed = line.carets[0] > line.carets[characterCount]
    let contours = line.glyphs.flatMap { glyph in
      let gapCount = isReversed ? characterCount - 1 - glyph.character : glyph.character
      let gaps = Point(letterSpacing * Double(gapCount), 0)
      return glyph.path.mapPoints { ($0 + glyph.position) * (1 / Self.em) + gaps }.contours
    }

    let metrics = FontMetrics(
      ascent: heights.ascent / Self.em,
      descent: heights.descent / Self.em,
      lineGap: max(0, lineHeight - heights.ascent - heights.descent) / Self.em,
      xHeight: heights.xHeight / Self.em)
    return TextOutline(
      path: Path(contours: contours),
      width: line.width / Self.em + letterSpacing * Double(characterCount),
      metrics: metrics,
      penWidth: strokeWidth.map { $0 / Self.em })
  }
}
