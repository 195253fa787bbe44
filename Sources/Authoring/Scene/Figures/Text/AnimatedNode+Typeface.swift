import WhorlSupport
import WhorlText

extension AnimatedNode {
  /// The node's `font`, or else the built-in face.
  func typeface(weight: FontWeight) throws(Diagnostic) -> Typeface {
    let isItalic = flag(.italic)
    var face: Typeface
    do {
      let named = try initialValue(of: .font)?.font?.typeface(weight: weight, isItalic: isItalic)
      face = named ?? .builtIn(weight: weight, isItalic: isItalic)
    } catch {
      throw .error(error.message, at: place(of: .font), hint: error.hint)
    }
    face.features.hasLigatures = initialValue(of: .ligatures)?.flag ?? true
    return face
  }
}
