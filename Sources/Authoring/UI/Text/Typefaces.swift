import WhorlSupport
import WhorlSystem
import WhorlText

/// Chooses typefaces, and remembers the texts that have been set in them.
final class Typefaces {
  private struct TextKey: Hashable {
    let runs: [StyledRun]
    let width: CGFloat
    let height: CGFloat
  }

  /// The most bytes in one text, which is more than a screen can show.
  private static let lengthLimit: Int = 20_000

  private var texts: [TextKey: SetText] = [:]
  private var fontFile: Typeface?

  func set(_ runs: [StyledRun], in room: CGSize) -> SetText {
    // Nearly every text fits the room that it is offered, and is then the same whatever that is.
    let whole = remembered(TextKey(runs: runs, width: .infinity, height: .infinity))
    let isOneLine = whole.baselines.lowerBound == whole.baselines.upperBound
    let isLowEnough = whole.size.height <= room.height + SetText.slack || (isOneLine && runs[0].style.minimumScale == 1)
    guard whole.size.width > room.width + SetText.slack || !isLowEnough else { return whole }
    return remembered(TextKey(runs: runs, width: room.width, height: room.height))
  }

  private func remembered(_ key: TextKey) -> SetText {
    if let known = texts[key] { return known }

    let text = Stage.current.journal.attempt { () throws(Diagnostic) in
      guard key.runs.reduce(0, { $0 + $1.string.utf8.count }) <= Self.lengthLimit else {
        throw .error("a text is longer than the limit of \(Self.lengthLimit) bytes", hint: "shorten it")
      }
      let faces = try key.runs.map { run throws(Diagnostic) in try typeface(for: run.style.resolvedFont) }
      return try SetText(Paragraphs(key.runs, faces: faces), in: CGSize(width: key.width, height: key.height))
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
