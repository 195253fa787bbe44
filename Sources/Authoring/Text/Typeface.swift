import WhorlSupport

/// Turns text into paths, with the built-in face or with a font file. Threads may share a typeface.
///
/// All measures are in face units, of which `em` make the font size.
package struct Typeface: Sendable {
  package static let em: Double = 100.0

  let face: any Face

  /// A rounded face for languages that are written in Latin letters, whose strokes all have one width.
  package static func builtIn(weight: FontWeight) -> Typeface {
    Typeface(face: BuiltInFace(weight: weight))
  }

  /// How wide to stroke the paths, with round caps and joins. When this is nil, fill them by the nonzero rule.
  package var strokeWidth: Double? { face.strokeWidth }

  /// The distance from the baseline to the top of the ink of a flat capital.
  package var capHeight: Double { face.capHeight }

  /// The distance from one baseline to the next.
  package var lineHeight: Double { face.lineHeight }

  /// Sets one line, with digits of equal width. A character that the face lacks is an error.
  package func shape(_ line: String) throws(Diagnostic) -> TextLine {
    try face.shape(line)
  }
}

/// What the built-in face and a font file have in common. `Typeface` documents the members.
protocol Face: Sendable {
  var strokeWidth: Double? { get }
  var capHeight: Double { get }
  var lineHeight: Double { get }
  func shape(_ line: String) throws(Diagnostic) -> TextLine
  /// Names all the characters of several lines that the face lacks, if it can tell without setting them.
  func checkCoverage(of text: String) throws(Diagnostic)
}

extension Face {
  func checkCoverage(of text: String) throws(Diagnostic) {}
}

/// SwiftUI's font weights, from the lightest to the heaviest.
package enum FontWeight: String, CaseIterable, Sendable {
  case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
}
