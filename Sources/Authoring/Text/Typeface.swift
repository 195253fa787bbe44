import WhorlGeometry
import WhorlSupport

package enum FontWeight: String, CaseIterable, Sendable {
  case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
}

package struct PlacedGlyph: Sendable {
  /// Its origin is the glyph's own pen position on the baseline, with y down, so equal glyphs have equal paths.
  package let path: Path
  package let position: Point
}

package struct TextLine: Sendable {
  /// From left to right. Spaces have none.
  package let glyphs: [PlacedGlyph]
  package let width: Double
}

/// What the built-in face and a font file have in common. `Typeface` documents the members.
protocol Face: Sendable {
  var strokeWidth: Double? { get }
  var capHeight: Double { get }
  var lineHeight: Double { get }
  func shape(_ line: String) throws(Diagnostic) -> TextLine
}

/// Turns text into paths. All measures are in units of which `em` make the font size. Threads may share one.
package struct Typeface: Sendable {
  package static let em: Double = 100

  let face: any Face

  /// A rounded monoline face for printable ASCII.
  package static func builtIn(weight: FontWeight) -> Typeface { Typeface(face: BuiltInFace(weight: weight)) }

  /// Stroke the paths this wide, with round caps and joins. When it is nil, fill them by the nonzero rule.
  package var strokeWidth: Double? { face.strokeWidth }
  /// From the baseline to the top of the ink of a flat capital.
  package var capHeight: Double { face.capHeight }
  /// From one baseline to the next.
  package var lineHeight: Double { face.lineHeight }

  /// Sets one line, with digits of equal width. A character that the face lacks is an error.
  package func shape(_ line: String) throws(Diagnostic) -> TextLine { try face.shape(line) }
}

extension Unicode.Scalar {
  /// Such as `'é' (U+00E9)`, for a message.
  var named: String {
    let digits: String = String(value, radix: 16, uppercase: true)
    return "\(String(self).quoted) (U+\(String(repeating: "0", count: max(0, 4 - digits.count)))\(digits))"
  }
}
