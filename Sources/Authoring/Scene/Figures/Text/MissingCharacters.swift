import WhorlSupport
import WhorlText

/// Collects what the typefaces of a scene cannot draw, so that one error names the characters of all its texts.
final class MissingCharacters {
  /// The first text with a missing character.
  private var first: (face: Typeface, place: SourceLocation?)?
  private var characters: [Unicode.Scalar] = []

  func add(_ missing: [Unicode.Scalar], of face: Typeface, at place: @autoclosure () -> SourceLocation?) {
    guard !missing.isEmpty else { return }
    let first = first ?? (face, place())
    self.first = first
    if first.face.refusesAlike(face) { characters += missing }
  }

  func refuse() throws(Diagnostic) {
    do {
      try first?.face.refuse(characters)
    } catch {
      throw error.placed(at: first?.place)
    }
  }
}
