/// How far a face reaches from its baseline, in face units. Imported drawings align their text by these.
package struct FontHeights: Sendable {
  /// The heights of the built-in face, which also stand in for those that a font does not state.
  static let usual: FontHeights = .init(ascent: 95, descent: 25, xHeight: 52)

  package var ascent: Double
  package var descent: Double
  /// The height of the letter x.
  package var xHeight: Double
}
