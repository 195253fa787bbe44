import WhorlText

/// Some characters of a text that have a colour of their own.
package struct TextSpan {
  package enum Selection {
    /// Each place where this text stands.
    case match(String)
    /// The characters at these positions, counted from 0.
    case range(Range<Int>)
    /// Each token of this kind, in the node's `language`.
    case syntax(TokenKind)
  }

  /// The most spans of one text.
  package static let limit: Int = 100

  let selection: Selection
  let fill: SceneColor

  package init(_ selection: Selection, fill: SceneColor) {
    self.selection = selection
    self.fill = fill
  }
}

extension [TextSpan] {
  /// For each character of a text, the colour of the last span that holds it.
  func fills(of text: String, in language: Language) -> [SceneColor?] {
    let characters = [Character](text)
    let kinds = SyntaxScanner.kinds(of: characters, in: language)
    var fills = [SceneColor?](repeating: nil, count: characters.count)

    for span in self {
      let ranges =
        switch span.selection {
        case .match(let wanted): wanted.isEmpty ? [] : characters.ranges(of: [Character](wanted))
        case .range(let range): [range.clamped(to: characters.indices)]
        case .syntax(let kind): [Range<Int>](kinds.indices(of: kind).ranges)
        }
      for index in ranges.joined() { fills[index] = span.fill }
    }
    return fills
  }
}
