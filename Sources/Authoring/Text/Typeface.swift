import WhorlSupport

/// Turns text into paths, with the built-in face, a font file or installed fonts. Threads may share a typeface.
///
/// All measures are in face units, of which `em` make the font size.
package struct Typeface: Sendable {
  package static let em: Double = 100.0

  /// An error names at most this many characters.
  private static let mostCharactersNamed: Int = 20

  let face: any Face
  package var features: TextFeatures = .init()

  /// A rounded face for languages that are written in Latin letters, whose strokes all have one width.
  package static func builtIn(weight: FontWeight, design: FontDesign = .rounded, isItalic: Bool = false) -> Typeface {
    Typeface(face: BuiltInFace(pen: Pen(weight: weight, design: design, isItalic: isItalic)))
  }

  /// How wide to stroke the paths, with round caps and joins. When this is nil, fill them by the nonzero rule.
  package var strokeWidth: Double? { face.strokeWidth }

  /// The distance from the baseline to the top of the ink of a flat capital.
  package var capHeight: Double { face.capHeight }

  /// The distance from one baseline to the next.
  package var lineHeight: Double { face.lineHeight }

  package var heights: FontHeights { face.heights }

  /// Sets one line. The characters that the face lacks are an error, which names them all.
  package func shape(_ line: String) throws(Diagnostic) -> TextLine {
    let shaped = try face.shape(line[...], features: features)
    try refuse(shaped.missing)
    return shaped
  }

  /// Whether both would refuse a character for the same reason, so that one error can speak for both.
  package func refusesAlike(_ other: Typeface) -> Bool {
    face.refusal(ofMissing: "") == other.face.refusal(ofMissing: "")
  }

  /// Throws an error that names the characters, unless there are none.
  package func refuse(_ missing: [Unicode.Scalar]) throws(Diagnostic) {
    guard !missing.isEmpty else { return }
    var seen: Set<Unicode.Scalar> = []
    let distinct = missing.filter { seen.insert($0).inserted }

    let named = distinct.prefix(Self.mostCharactersNamed).map(\.quotedWithCodePoint).joined(separator: ", ")
    let unnamedCount = distinct.count - Self.mostCharactersNamed
    throw face.refusal(ofMissing: unnamedCount > 0 ? "\(named) and \(unnamedCount) more" : named)
  }
}

/// The switches of a font. The built-in face has no ligatures, and only digits of equal width.
package struct TextFeatures: Sendable {
  /// Whether letters such as "fi" may join. The ligatures that a script needs, as Arabic does, always form.
  package var hasLigatures: Bool = true
  /// Whether all digits have one width, so that none moves as a number counts.
  package var hasEqualDigits: Bool = true
}

/// What the built-in face and a font have in common. `Typeface` documents the measures.
protocol Face: Sendable {
  var strokeWidth: Double? { get }
  var capHeight: Double { get }
  var lineHeight: Double { get }
  var heights: FontHeights { get }
  /// Sets what the face can draw, and lists the rest as missing.
  func shape(_ line: Substring, features: TextFeatures) throws(Diagnostic) -> TextLine
  /// The error for missing characters, given their names.
  func refusal(ofMissing names: String) -> Diagnostic
}
