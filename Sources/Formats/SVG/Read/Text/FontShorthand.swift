/// A value of `font`, such as `italic 700 20px/1.5 'DejaVu Sans', serif`. `FontSizes` reads the size.
struct FontShorthand {
  private(set) var font: ArtworkFont = .init()
  private(set) var lineHeight: XMLText?

  /// Fails without a size, or without a family after that.
  init?(_ value: XMLText, parentWeight: Int) {
    func isSize(_ word: XMLText) -> Bool {
      word.number == nil && FontSizes().size(of: (word.cut(at: "/")?.before ?? word).lowercased) != nil
    }
    let words = value.words
    guard let sizeIndex = words.firstIndex(where: isSize) else { return nil }

    for word in words[..<sizeIndex].map(\.lowercased) {
      font.isItalic = font.isItalic || word.namesItalic
      if word != "normal" { font.weight = word.fontWeight(after: parentWeight) ?? font.weight }
    }

    let size = words[sizeIndex].prefix { $0 != UInt8(ascii: "/") }
    var rest = value[size.endIndex...].trimmed
    if let height = rest.after(prefix: "/")?.words.first {
      lineHeight = height.lowercased
      rest = value[height.endIndex...]
    }
    font.families = rest.fontFamilies
    guard !font.families.isEmpty else { return nil }
  }
}

extension XMLText {
  /// Several times the longest list of families that style sheets have. Each word that is set compares the whole list.
  private static let familyListLimit: Int = 1000

  /// The names in a list of font families, without their quotes.
  var fontFamilies: [String] {
    prefix(Self.familyListLimit).splitOutsideBrackets(at: ",")
      .map { $0.first?.isQuote == true ? $0.dropFirst().dropLast().trimmed : $0 }
      .filter { !$0.isEmpty }
      .map(\.string)
  }

  var namesItalic: Bool { self == "italic" || hasPrefix("oblique") }

  /// The text as a value of `font-weight`. The steps of `bolder` and `lighter` are those of CSS.
  func fontWeight(after inherited: Int) -> Int? {
    switch self {
    case "normal": return ArtworkFont.regularWeight
    case "bold": return ArtworkFont.boldWeight
    case "inherit": return inherited
    case "bolder": return inherited < 350 ? 400 : inherited < 550 ? 700 : 900
    case "lighter": return inherited < 550 ? 100 : inherited < 750 ? 400 : 700
    default:
      guard let number, (1...1000).contains(number) else { return nil }
      return Int(number)
    }
  }
}
