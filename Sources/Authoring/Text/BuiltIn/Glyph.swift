import Foundation
import WhorlGeometry

/// A glyph of the built-in face, which is drawn whole or put together from others. It has the measures of
/// `GlyphDrawing`, with the left bearing in its path.
struct Glyph {
  var path: Path
  var advance: Double
  /// The letter whose kerning it shares.
  let kernedAs: Unicode.Scalar

  static let xHeight: Double = 44
  /// Raised digits and letters are this much of their size.
  private static let smallScale: Double = 0.55
  private static let superscriptRise: Double = 30

  init?(_ character: Unicode.Scalar, design: FontDesign) {
    let whole = Glyph(drawn: character, design: design)
    guard let glyph = whole ?? Self.composed(character) ?? Self.accented(character, design: design) else { return nil }
    self = glyph
  }

  private init?(drawn character: Unicode.Scalar, design: FontDesign = .rounded) {
    let special = design == .monospaced ? GlyphDrawing(monospaced: character) : nil
    guard let drawing = special ?? GlyphDrawing(character) else { return nil }
    path = Self.strokes(drawing.pathData, at: Point(drawing.leftBearing, 0))
    advance = drawing.advance
    kernedAs = character
  }

  private static func strokes(_ data: String, at origin: Point) -> Path {
    guard let path = try? Path(data: data) else { preconditionFailure("a glyph's path data is wrong") }
    return path.mapPoints { $0 + origin }
  }

  // MARK: Putting together

  /// The glyph with more strokes, whose coordinates start at the left of its cell.
  private func adding(_ data: String, widenedBy extra: Double = 0) -> Glyph {
    var glyph = self
    glyph.path.contours += Self.strokes(data, at: .zero).contours
    glyph.advance += extra
    return glyph
  }

  private func followed(by next: Glyph?, gap: Double = 0) -> Glyph? {
    guard let next else { return nil }
    var glyph = self
    glyph.path.contours += next.path.mapPoints { $0 + Point(advance + gap, 0) }.contours
    glyph.advance += gap + next.advance
    return glyph
  }

  private func small(raisedBy rise: Double = superscriptRise) -> Glyph {
    var glyph = self
    glyph.path = path.mapPoints { Point(($0.x * Self.smallScale).rounded(), ($0.y * Self.smallScale + rise).rounded()) }
    glyph.advance = (advance * Self.smallScale).rounded()
    return glyph
  }

  private static func fraction(_ top: Unicode.Scalar, _ bottom: Unicode.Scalar) -> Glyph? {
    Glyph(drawn: top)?.small().adding("M56 62L18 0").followed(by: Glyph(drawn: bottom)?.small(raisedBy: 0), gap: 18)
  }

  /// The letters with a bar or an apostrophe, the pairs, and the small signs.
  private static func composed(_ character: Unicode.Scalar) -> Glyph? {
    switch character {
    case "Ð", "Đ": Glyph(drawn: "D")?.adding("M1 32H26")
    case "đ": Glyph(drawn: "d")?.adding("M26 57H49")
    case "Ħ": Glyph(drawn: "H")?.adding("M1 49H63")
    case "ħ": Glyph(drawn: "h")?.adding("M1 57H24")
    case "Ł": Glyph(drawn: "L")?.adding("M1 24L25 40")
    case "ł": Glyph(drawn: "l")?.adding("M0 29L14 41")
    case "Ø": Glyph(drawn: "O")?.adding("M59 66L7-4")
    case "ø": Glyph(drawn: "o")?.adding("M43 49L5-5")
    case "Ŧ": Glyph(drawn: "T")?.adding("M13 30H39")
    case "ŧ": Glyph(drawn: "t")?.adding("M3 27H23")
    case "Ŀ": Glyph(drawn: "L")?.adding("M32 32\(Accent.dot)")
    case "ŀ": Glyph(drawn: "l")?.adding("M21 32\(Accent.dot)", widenedBy: 10)
    case "ď": Glyph(drawn: "d")?.adding("M58 67L55 53", widenedBy: 10)
    case "ľ": Glyph(drawn: "l")?.adding("M22 67L19 53", widenedBy: 8)
    case "Ľ": Glyph(drawn: "L")?.adding("M30 64L27 50")
    case "ť": Glyph(drawn: "t")?.adding("M28 70L25 58")
    case "ģ": Glyph(drawn: "g")?.adding("M26 69L22 57")
    case "ŉ": Glyph(drawn: "’")?.followed(by: Glyph(drawn: "n"))
    case "Ĳ": Glyph(drawn: "I")?.followed(by: Glyph(drawn: "J"), gap: 4)
    case "ĳ": Glyph(drawn: "i")?.followed(by: Glyph(drawn: "j"), gap: 8)
    case "¹": Glyph(drawn: "1")?.small()
    case "²": Glyph(drawn: "2")?.small()
    case "³": Glyph(drawn: "3")?.small()
    case "ª": Glyph(drawn: "a")?.small(raisedBy: 38)
    case "º": Glyph(drawn: "o")?.small(raisedBy: 38)
    case "¼": fraction("1", "4")
    case "½": fraction("1", "2")
    case "¾": fraction("3", "4")
    default: nil
    }
  }

  /// A letter that Unicode takes apart into a plain one and one accent.
  private static func accented(_ character: Unicode.Scalar, design: FontDesign) -> Glyph? {
    let parts = Array(String(character).decomposedStringWithCanonicalMapping.unicodeScalars)
    guard parts.count == 2, parts[0].isASCII, let accent = Accent(parts[1], on: parts[0]) else { return nil }

    let dotless: [Unicode.Scalar: Unicode.Scalar] = ["i": "ı", "j": "ȷ"]
    let letter = accent.place == .above ? dotless[parts[0]] ?? parts[0] : parts[0]
    guard var glyph = Glyph(drawn: letter, design: design) else { return nil }

    let bounds = glyph.path.bounds
    let isOnStem = (design == .rounded ? "hlL" : "hL").unicodeScalars.contains(letter) && accent.place == .above
    let middle = isOnStem ? bounds.min.x : letter == "ȷ" ? bounds.max.x : bounds.center.x
    let origin =
      switch accent.place {
      case .above: Point(middle, max(bounds.max.y - 1, xHeight))
      case .below: Point(middle, 0)
      case .atFoot: Point("EeU".unicodeScalars.contains(letter) ? bounds.max.x - 12 : bounds.max.x, 0)
      }
    glyph.path.contours += strokes(accent.pathData, at: Point(origin.x.rounded(), origin.y.rounded())).contours
    return glyph
  }
}

/// A mark on a letter. Its path starts from the middle of the letter's top or bottom, or from its foot.
private struct Accent {
  enum Place { case above, below, atFoot }

  static let dot: String = "v3c2 0 2-3 0-3s-2 3 0 3"

  let place: Place
  let pathData: String

  init?(_ mark: Unicode.Scalar, on letter: Unicode.Scalar) {
    let commaBelow = "M2-11L-2-21"
    let drawing: (Place, String)? =
      switch mark {
      case "\u{300}": (.above, "M-6 24L4 14")
      case "\u{301}": (.above, "M6 24L-4 14")
      case "\u{302}": (.above, "M-11 14L0 24L11 14")
      case "\u{303}": (.above, "M-13 16C-6 31 6 6 13 21")
      case "\u{304}": (.above, "M-11 17H11")
      case "\u{306}": (.above, "M-11 23C-9 11 9 11 11 23")
      case "\u{307}": (.above, "M0 16\(Self.dot)")
      case "\u{308}": (.above, "M-9 16\(Self.dot)M9 16\(Self.dot)")
      case "\u{30A}": (.above, "M-8 19C-8 29 8 29 8 19S-8 9-8 19Z")
      case "\u{30B}": (.above, "M-2 24L-10 14M14 24L6 14")
      case "\u{30C}": (.above, "M-11 24L0 14L11 24")
      case "\u{326}": (.below, commaBelow)
      // Latvian's letters have a comma, although Unicode calls it a cedilla.
      case "\u{327}": (.below, "GKkLlNnRr".unicodeScalars.contains(letter) ? commaBelow : "M1-1L-1-8C10-8 10-19-5-18")
      case "\u{328}": (.atFoot, "M0 0C-14-8-10-20 2-16")
      default: nil
      }
    guard let drawing else { return nil }
    place = drawing.0
    pathData = drawing.1
  }
}
