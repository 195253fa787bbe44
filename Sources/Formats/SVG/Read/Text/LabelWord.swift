/// A word of an HTML label, a space, or a forced line break.
struct LabelWord {
  enum Kind {
    case word
    /// A space that is dropped at the start of a line, unless it is kept.
    case space(isKept: Bool)
    case lineBreak
  }

  /// Editors measure a label to size its box, and round the result. So a line may be this much too long, in pixels.
  private static let widthTolerance: Double = 0.05

  let kind: Kind
  let text: String
  let width: Double
  /// The element that the word stands in.
  let context: ElementContext
  /// The colour behind the word, from an inline element around it.
  let background: ArtworkColor?
  /// Whether a line may end after this.
  let allowsBreak: Bool

  var isSpace: Bool {
    if case .space = kind { true } else { false }
  }

  /// Whether this is a space that takes no room at the end of a line.
  private var hangs: Bool { isSpace && !context.style.inherited.text.whiteSpace.countsLastSpace }

  /// Fills each line with as many words as fit, and at least one.
  static func lines(of words: [LabelWord], width limit: Double) -> [[LabelWord]] {
    var lines: [[LabelWord]] = []
    var line: [LabelWord] = []
    var lineWidth = 0.0

    func endLine() {
      while line.last?.hangs == true { line.removeLast() }
      lines.append(line)
      line = []
      lineWidth = 0
    }

    for piece in unbreakablePieces(of: words) {
      let trailingSpace = piece.reversed().prefix(while: \.hangs).reduce(0) { $0 + $1.width }
      let visibleWidth = piece.width - trailingSpace
      if !line.isEmpty && visibleWidth > 0 && lineWidth + visibleWidth > limit + widthTolerance { endLine() }

      for word in piece {
        switch word.kind {
        case .lineBreak:
          endLine()
        case .space(isKept: false) where line.last?.isSpace ?? true:
          continue
        case .word, .space:
          line.append(word)
          lineWidth += word.width
        }
      }
    }
    if !line.isEmpty { endLine() }
    return lines
  }

  private static func unbreakablePieces(of words: [LabelWord]) -> [ArraySlice<LabelWord>] {
    var pieces: [ArraySlice<LabelWord>] = []
    var start = 0
    for index in words.indices where words[index].allowsBreak || index == words.count - 1 {
      pieces.append(words[start...index])
      start = index + 1
    }
    return pieces
  }
}

extension Sequence<LabelWord> {
  var width: Double { reduce(0) { $0 + $1.width } }
}
