import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// A file's fonts, and the glyphs that it carries for them. A file without glyphs is set in the machine's fonts.
final class FontTable {
  /// One character at a font size of 1.
  struct Glyph {
    enum Drawing {
      case nothing
      /// Shape items, for a font size of `FontTable.glyphSize`.
      case shapes(JSONView)
      case lettered(Lettered)
    }

    var advance: Double = 0
    var drawing: Drawing = .nothing
  }

  private struct Key: Hashable {
    let character: String
    let family: String
    let style: String
  }

  /// The font size for which a file's glyphs, advances and ascents are written.
  static let glyphSize: Double = 100
  private static let weights: [String: Int] = ["thin": 200, "light": 200, "medium": 500, "bold": 700, "black": 900]

  /// Before version 4.8, the handles of glyphs are not relative to their vertices.
  let hasAbsoluteHandles: Bool

  private let fonts: [String: JSONView]
  private let firstFont: JSONView?
  /// Nil if the file has none.
  private let carried: [Key: JSONView]?
  private let surroundings: Surroundings
  private let log: ReadingLog
  private var known: [Key: Glyph] = [:]

  init(of root: JSONView, surroundings: Surroundings, log: ReadingLog) {
    self.surroundings = surroundings
    self.log = log
    let list = root["fonts"]?["list"]
    fonts = Dictionary(firstOf: list.itemList.map { ($0["fName"]?.string, $0) })
    firstFont = list?.firstItem
    hasAbsoluteHandles = root.isOlder(than: [4, 8, 0])

    let glyphs = root["chars"].itemList.map { glyph in
      let key = Key(
        character: glyph["ch"]?.string ?? "", family: glyph["fFamily"]?.string ?? "",
        style: glyph["style"]?.string ?? "")
      return (Optional(key), glyph)
    }
    carried = glyphs.isEmpty ? nil : Dictionary(firstOf: glyphs)
  }

  /// The font of a text document.
  func font(of document: JSONView) -> JSONView? { document["f"]?.string.flatMap { fonts[$0] } ?? firstFont }

  func glyph(for character: Character, in document: JSONView) -> Glyph {
    let font = font(of: document)
    let key = Key(
      character: String(character), family: font?["fFamily"]?.string ?? "", style: font?["fStyle"]?.string ?? "")
    let glyph = known[key] ?? (carried == nil ? lettered(key, for: font ?? document) : carried(key, for: document))
    known[key] = glyph
    return glyph
  }

  private func carried(_ key: Key, for document: JSONView) -> Glyph {
    guard let json = carried?[key] else {
      if key.character != " " {
        log.warn(
          document, "the file has no glyph for a character, so it is left out", detail: key.character.quoted,
          hint: "export the animation again")
      }
      return Glyph()
    }

    if hasAbsoluteHandles {
      log.warn(
        document, "the text is drawn, although lottie-web no longer draws glyphs from before version 4.8",
        hint: "compare it with the original")
    }
    if json.isSet("t") {
      log.warn(json, "a glyph that is a precomposition is left out", hint: "turn the text into shapes")
    }
    let drawing = json["data"]?["shapes"].map(Glyph.Drawing.shapes) ?? .nothing
    return Glyph(advance: (json["w"]?.looseNumber ?? 0) / Self.glyphSize, drawing: drawing)
  }

  private func lettered(_ key: Key, for font: JSONView) -> Glyph {
    let words = key.style.lowercased().split(separator: " ").map(String.init)
    var request = FontRequest(family: key.family, isItalic: words.contains("italic"))
    if let weight = font.code("fWeight") ?? words.compactMap({ Self.weights[$0] }).last {
      request.weight = min(max(weight, 1), 1000)
    }

    do {
      let lettered = try surroundings.lettering(key.character, request)
      if !lettered.isFamilyFound {
        log.warn(
          font, "the file has no glyphs and its font is not installed, so another stands in", detail: key.family.quoted,
          hint: "install the font, or export the animation with glyphs")
      }
      return Glyph(advance: lettered.advance, drawing: .lettered(lettered))
    } catch {
      log.warn(font, "a character is left out", detail: error.message, hint: "export the animation with glyphs")
      return Glyph()
    }
  }
}
