import WhorlSupport
import WhorlSystem
import WhorlText

/// Chooses typefaces, and remembers the texts that have been set in them.
final class Typefaces {
  private struct TextKey: Hashable {
    let string: String
    let style: TextStyle
    let width: CGFloat
  }

  private var texts: [TextKey: SetText] = [:]
  private var fontFile: Typeface?

  func set(_ string: String, in style: TextStyle, width: CGFloat) -> SetText {
    // Nearly every text fits the room that it is offered, and is then the same whatever that is.
    if width < .infinity, case let unwrapped = set(string, in: style, width: .infinity), unwrapped.size.width <= width {
      return unwrapped
    }

    let key = TextKey(string: string, style: style, width: width)
    if let known = texts[key] { return known }

    let cased =
      switch style.letterCase {
      case .uppercase: string.uppercased()
      case .lowercase: string.lowercased()
      case nil: string
      }
    let text = Stage.current.journal.attempt { () throws(Diagnostic) in
      try SetText(cased, in: style, face: typeface(for: style.resolvedFont), width: width)
    }
    texts[key] = text
    return text ?? SetText()
  }

  /// The view's own family if it is installed, else the request's font, else Whorl's typeface.
  private func typeface(for font: Font) throws(Diagnostic) -> Typeface {
    let requested = Stage.current.request.font
    if let family = font.family {
      if let own = try installed(family, like: font) { return own }
      if requested == nil {
        let hint = "install it, or name a font with --font"
        Stage.current.journal.report(
          .warning("the font \(family.quoted) is not installed", hint: hint), at: font.source)
      }
    }

    guard let requested else {
      let design: FontDesign = font.design == .monospaced ? .monospaced : .rounded
      return .builtIn(weight: font.weight.face, design: design, isItalic: font.isItalic)
    }
    if Files.kind(of: requested) == .file { return try file(at: requested) }
    guard let family = try installed(requested, like: font) else {
      throw .error("\(requested.quoted) is neither a font file nor an installed family", hint: "check --font")
    }
    return family
  }

  private func installed(_ family: String, like font: Font) throws(Diagnostic) -> Typeface? {
    try .installed(families: [family], weight: font.weight.face, isItalic: font.isItalic)
  }

  private func file(at path: String) throws(Diagnostic) -> Typeface {
    if let fontFile { return fontFile }
    let face = try Typeface(fontFile: Files.read(path, limit: Typeface.fileSizeLimit), name: FilePath.name(of: path))
    fontFile = face
    return face
  }
}
