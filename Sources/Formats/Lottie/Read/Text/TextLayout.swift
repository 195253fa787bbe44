import WhorlGeometry
import WhorlSupport

/// Where the letters of one text document stand before any animator moves them. It follows lottie-web's layout.
struct TextLayout {
  struct Letter {
    let character: Character
    let glyph: FontTable.Glyph
    var advance: Double
    /// The left end of the letter's baseline.
    var origin: Point = .zero
    var line: Int = 0
    /// How far to the right of the origin the point lies that the letter turns about.
    var pivot: Double = 0
    /// The width of the letter, word or line that shares the pivot.
    var groupWidth: Double = 0

    var isBreak: Bool { character == "\r" || character == "\u{3}" || character == "\n" || character == "\r\n" }
    var isSpace: Bool { character == " " }
  }

  /// The codes of a text's `m.g`, which says what shares a pivot.
  enum Grouping: Int {
    case words = 2
    case lines = 3
  }

  private static let usualLineHeight: Double = 1.2
  /// By the `j` of a document: how much of a line lies left of the text's origin.
  private static let alignments: [Int: Double] = [1: 1, 2: 0.5]

  let fontSize: Double
  /// 0 for lines that are flush left, and 1 for flush right.
  let alignment: Double
  private(set) var letters: [Letter]
  /// What is added between letters.
  private let tracking: Double

  init(_ document: JSONView, grouping: Grouping?, fonts: FontTable) {
    let fontSize = max(document["s"]?.looseNumber ?? 0, 0)
    self.fontSize = fontSize
    alignment = document.code("j").flatMap { Self.alignments[$0] } ?? 0
    tracking = (document["tr"]?.looseNumber ?? 0) / 1000 * fontSize

    letters = (document["t"]?.plainText ?? "").map { character in
      let blank = Letter(character: character, glyph: FontTable.Glyph(), advance: 0)
      guard !blank.isBreak else { return blank }
      let glyph = fonts.glyph(for: character, in: document)
      return Letter(character: character, glyph: glyph, advance: glyph.advance * fontSize)
    }

    let boxWidth = document["sz"]?.point?.x
    if let boxWidth { wrap(at: boxWidth) }

    var corner = Point(0, -(document["ls"]?.looseNumber ?? 0))
    if let box = document["ps"]?.point {
      let ascent = (fonts.font(of: document)?["ascent"]?.looseNumber ?? 0) / FontTable.glyphSize
      corner = corner + box + Point(0, ascent * fontSize)
    }
    let lineHeight = document.isSet("lh") ? document["lh"]?.looseNumber : nil
    place(from: corner, boxWidth: boxWidth ?? 0, lineHeight: lineHeight ?? fontSize * Self.usualLineHeight)
    setPivots(grouping: grouping)
  }

  /// Breaks a line at its last space, or else before the letter that does not fit.
  private mutating func wrap(at boxWidth: Double) {
    let lineBreak = Letter(character: "\r", glyph: FontTable.Glyph(), advance: 0)
    var wrapped: [Letter] = []
    var width = 0.0
    var lastSpace: Int?

    for letter in letters {
      if letter.isSpace { lastSpace = wrapped.count }
      if !letter.isSpace && !letter.isBreak && width + letter.advance > boxWidth {
        let place = lastSpace.take() ?? wrapped.count
        wrapped.replaceSubrange(place..<min(place + 1, wrapped.count), with: [lineBreak])
        width = wrapped[(place + 1)...].reduce(0) { $0 + $1.advance + tracking }
      }
      if letter.isBreak { lastSpace = nil }
      width = (letter.isBreak ? 0 : width) + letter.advance + tracking
      wrapped.append(letter)
    }
    letters = wrapped
  }

  private mutating func place(from corner: Point, boxWidth: Double, lineHeight: Double) {
    let lines = letters.indices.split(omittingEmptySubsequences: false) { letters[$0].isBreak }
    for (number, line) in lines.enumerated() {
      // Spaces at the end of a line take no room. lottie-web sets all lines but the first one pixel lower.
      let inked = line.reversed().drop { letters[$0].isSpace }
      let width = inked.reduce(-tracking) { $0 + letters[$1].advance + tracking }
      var pen = corner + Point((boxWidth - width) * alignment, Double(number) * lineHeight + (number > 0 ? 1 : 0))

      for index in line {
        letters[index].origin = pen
        letters[index].line = number
        pen.x += letters[index].advance + tracking
      }
    }
  }

  private mutating func setPivots(grouping: Grouping?) {
    let groups: [[Int]] =
      switch grouping {
      case nil: letters.indices.map { [$0] }
      case .words: letters.indices.split { letters[$0].isBreak || letters[$0].isSpace }.map(Array.init)
      case .lines: letters.indices.split { letters[$0].isBreak }.map(Array.init)
      }

    for group in groups {
      let width = group.reduce(0) { $0 + letters[$1].advance }
      var before = 0.0
      for index in group {
        letters[index].groupWidth = width
        letters[index].pivot = width / 2 - before
        before += letters[index].advance
      }
    }
  }
}
