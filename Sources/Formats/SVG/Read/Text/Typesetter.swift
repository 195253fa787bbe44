import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// Turns a drawing's text into outlines. The importer knows where text goes, and nothing about fonts.
package protocol Typesetter {
  /// Sets text on one line, with `letterSpacing` font sizes after each character. An empty text gives the font's
  /// measures. The error for characters that cannot be set names them all.
  func set(_ text: String, in font: ArtworkFont, letterSpacing: Double) throws(Diagnostic) -> TextOutline
}

/// The font that a drawing asks for.
package struct ArtworkFont: Hashable, Sendable {
  static let regularWeight: Int = 400
  static let boldWeight: Int = 700

  /// The first that is installed counts. The list is empty if the drawing names none.
  package var families: [String] = []
  /// From 1 to 1000, as in CSS.
  package var weight: Int = Self.regularWeight
  package var isItalic: Bool = false
}

extension ArtworkFont {
  package init(_ request: FontRequest) {
    self.init(
      families: request.family.isEmpty ? [] : [request.family], weight: request.weight, isItalic: request.isItalic)
  }
}

/// One line of text in one font. The origin is the left end of the baseline, and y points down.
///
/// A typesetter's lengths are in font sizes.
package struct TextOutline {
  package var path: Path
  package var width: Double
  package var metrics: FontMetrics
  /// Set for a face whose letters are lines, which a round pen of this width follows. Other letters are filled.
  package var penWidth: Double?
  /// Whether another face stands in, since none of the families is installed.
  package var isSubstitute: Bool = false

  package init(path: Path, width: Double, metrics: FontMetrics, penWidth: Double?) {
    self.path = path
    self.width = width
    self.metrics = metrics
    self.penWidth = penWidth
  }

  func scaled(by factor: Double) -> TextOutline {
    var scaled = self
    scaled.path = path.mapPoints { $0 * factor }
    scaled.width = width * factor
    scaled.metrics = metrics.scaled(by: factor)
    scaled.penWidth = penWidth.map { $0 * factor }
    return scaled
  }
}

/// The heights by which lines of a font are aligned and spaced. None is negative.
package struct FontMetrics {
  let ascent: Double
  let descent: Double
  let lineGap: Double
  let xHeight: Double

  package init(ascent: Double, descent: Double, lineGap: Double, xHeight: Double) {
    self.ascent = ascent
    self.descent = descent
    self.lineGap = lineGap
    self.xHeight = xHeight
  }

  fileprivate func scaled(by factor: Double) -> FontMetrics {
    FontMetrics(
      ascent: ascent * factor, descent: descent * factor, lineGap: lineGap * factor, xHeight: xHeight * factor)
  }
}
