import Synchronization
import WhorlSupport

/// What a text asks of the installed fonts.
struct FontRequest: Hashable, Sendable {
  var families: [String] = []
  var weight: FontWeight = .regular
  var isItalic: Bool = false
}

extension Typeface {
  private static let known: Mutex<[FontRequest: Typeface]> = .init([:])

  /// The first of these families that is installed, in the nearest weight and slant that it has. Nil if none is.
  ///
  /// A character that this font lacks comes from the later families, or else from any installed font. `sans-serif`,
  /// `serif`, `monospace` and `system-ui` stand for the system's choices. The error is for a missing library or a
  /// damaged font.
  package static func installed(
    families: [String], weight: FontWeight = .regular, isItalic: Bool = false
  ) throws(Diagnostic) -> Typeface? {
    let present = try FontFamily.installed(among: families)
    guard let family = present.first else { return nil }

    let request = FontRequest(families: present, weight: weight, isItalic: isItalic)
    if let typeface = known.withLock({ $0[request] }) { return typeface }

    // Fontconfig may rank a font above the family that was asked for, if its rules prefer one.
    let fonts = try RankedFonts(for: request)
    let key = FontFamily.key(of: family)
    let font =
      FontFamily.generic.contains(family)
      ? try RankedFonts(for: FontRequest(families: [family], weight: weight, isItalic: isItalic)).first { _ in true }
      : try fonts.first { $0.families.map(FontFamily.key).contains(key) }

    let typeface = font.map { Typeface(face: FontFileFace(font: $0, fallbacks: fonts)) }
    known.withLock { $0[request] = typeface }
    return typeface
  }
}
