import WhorlGeometry

/// The characters of a `text` element and the spans inside it, after white space has been collapsed.
struct TextContent {
  /// What the lists in `x`, `y`, `dx`, `dy` and `rotate` say of one character.
  struct Placing {
    var x: Double?
    var y: Double?
    var dx: Double?
    var dy: Double?
    var rotation: Double?

    var isPlain: Bool { x == nil && y == nil && (dx ?? 0) == 0 && (dy ?? 0) == 0 && (rotation ?? 0) == 0 }
  }

  /// Characters that are set in one piece.
  struct Run {
    var text: String
    /// An index into `spans`.
    let span: Int
    let placing: Placing
  }

  /// The `text` element, or an element inside it.
  struct Span {
    let context: ElementContext
    /// That of the span and of those around it, without the `text` element's own.
    let opacity: Double
  }

  private struct Letter {
    let scalar: Unicode.Scalar
    let span: Int
    var placing: Placing = .init()
  }

  var spans: [Span] = []
  private var letters: [Letter] = []
  /// Whether a space would be dropped now. That is so at the start, and after a space that can collapse.
  private var dropsSpace: Bool = true

  var count: Int { letters.count }

  mutating func add(_ text: XMLText, toSpan span: Int) {
    let keepsSpaces = spans[span].context.style.inherited.text.whiteSpace.keepsSpaces
    for scalar in text.string.unicodeScalars {
      let isSpace = scalar.isCollapsibleSpace
      if isSpace && dropsSpace && !keepsSpaces { continue }
      letters.append(Letter(scalar: isSpace ? " " : scalar, span: span))
      dropsSpace = isSpace && !keepsSpaces
    }
  }

  /// Gives the values to the characters from `start` on, except where a span further in has given one.
  mutating func place(_ part: WritableKeyPath<Placing, Double?>, at values: [Double], from start: Int) {
    for (index, value) in zip(start..<count, values) where letters[index].placing[keyPath: part] == nil {
      letters[index].placing[keyPath: part] = value
    }
  }

  /// A run ends with its span, before a character that is placed by itself, and around a space that is widened.
  var runs: [Run] {
    var runs: [Run] = []
    var canGrow = false
    for letter in dropsSpace ? letters.dropLast() : letters[...] {
      let isWideSpace = letter.scalar == " " && spans[letter.span].context.style.inherited.text.wordSpacing != 0
      let isAccent = letter.scalar.properties.isGraphemeExtend
      let follows = canGrow && letter.placing.isPlain && !isWideSpace
      if runs.last?.span == letter.span && (follows || isAccent) {
        runs[runs.count - 1].text.unicodeScalars.append(letter.scalar)
      } else {
        runs.append(Run(text: String(letter.scalar), span: letter.span, placing: letter.placing))
        canGrow = (letter.placing.rotation ?? 0) == 0 && !isWideSpace
      }
    }
    return runs
  }
}

extension Unicode.Scalar {
  /// Whether this is a space, a tab or a line break. A no-break space is none of those.
  var isCollapsibleSpace: Bool { isASCII && UInt8(value).isSpace }
}
