import WhorlSupport
import WhorlText

extension AnimatedNode {
  /// The node's `font`, or else the built-in face.
  func typeface(weight: FontWeight) throws(Diagnostic) -> Typeface {
    let isItalic = flag(.italic)
    var face: Typeface
    do {
      let named = try initialValue(of: .font)?.font?.typeface(weight: weight, isItalic: isItalic)
      face = named ?? .builtIn(weight: weight, design: word(.fontDesign) ?? .rounded, isItalic: isItalic)
    } catch {
      throw .error(error.message, at: place(of: .font), hint: error.hint)
    }
    // The letters of a ligature could not show one at a time.
    face.features.hasLigatures = initialValue(of: .ligatures)?.flag ?? !has(.reveal)
    return face
  }
}
