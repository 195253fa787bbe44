import WhorlSupport

/// A font as a scene names it, before a weight is chosen.
package enum Font: Sendable {
  /// A font file, which has one weight and one slant.
  case file(Typeface)
  /// Installed families, from the most wanted to the least.
  case families([String])

  package var isFile: Bool { if case .file = self { true } else { false } }

  package func typeface(weight: FontWeight, isItalic: Bool) throws(Diagnostic) -> Typeface? {
    switch self {
    case .file(let typeface): typeface
    case .families(let families): try .installed(families: families, weight: weight, isItalic: isItalic)
    }
  }
}
