/// The inherited properties that say how text is set. As in browsers, a value that cannot be read changes nothing.
struct TextStyle {
  /// Where a line lies in the room that it has.
  enum Alignment {
    case start, middle, end

    /// The part of the spare room that lies before the line.
    var share: Double {
      switch self {
      case .start: 0
      case .middle: 0.5
      case .end: 1
      }
    }

    /// Reads `text-anchor`, `text-align`, and the alignments of a flex box.
    init?(_ value: XMLText) {
      switch value.words.last ?? value {
      case "start", "left", "flex-start", "justify": self = .start
      case "middle", "center": self = .middle
      case "end", "right", "flex-end": self = .end
      default: return nil
      }
    }
  }

  enum LineHeight {
    case normal
    case fontSizes(Double)
    case pixels(Double)
  }

  var font: ArtworkFont = .init()
  var letterSpacing: Double = 0
  var wordSpacing: Double = 0
  var anchor: Alignment = .start
  var alignment: Alignment = .start
  var isRightToLeft: Bool = false
  var isVertical: Bool = false
  var baseline: Baseline = .alphabetic
  /// How far subscripts, superscripts and `baseline-shift` have raised the text, in pixels.
  var rise: Double = 0
  var lineHeight: LineHeight = .normal
  var whiteSpace: WhiteSpace = .init()
  var decorations: Set<TextDecoration> = []
  private var letterCase: XMLText?

  /// The text as `text-transform` has it.
  func cased(_ text: String) -> String {
    guard let letterCase else { return text }
    if letterCase == "uppercase" { return text.uppercased() }
    return letterCase == "lowercase" ? text.lowercased() : text
  }

  /// The style of a child with these declarations, which come weakest first. `fonts` are the child's.
  func ofChild(declaring declarations: [CSSDeclaration], fonts: FontSizes, parentFontSize: Double) -> TextStyle {
    var child = self
    for declaration in declarations {
      child.applyFont(declaration, parent: self, fonts: fonts)
      child.applyLayout(declaration, fonts: fonts)
      if declaration.name == "baseline-shift" || declaration.name == "vertical-align" {
        child.rise = rise + Self.rise(declaration.value.lowercased, fonts: fonts, parentFontSize: parentFontSize)
      }
    }
    return child
  }

  // MARK: Fonts

  private mutating func applyFont(_ declaration: CSSDeclaration, parent: TextStyle, fonts: FontSizes) {
    let value = declaration.value
    switch declaration.name {
    case "font-family":
      font.families = value.matchesIgnoringCase("inherit") ? parent.font.families : value.fontFamilies
    case "font-weight":
      font.weight = value.lowercased.fontWeight(after: parent.font.weight) ?? font.weight
    case "font-style":
      font.isItalic = value.matchesIgnoringCase("inherit") ? parent.font.isItalic : value.lowercased.namesItalic
    case "font" where !declaration.isAttribute:
      guard let shorthand = FontShorthand(value, parentWeight: parent.font.weight) else { return }
      font = shorthand.font
      lineHeight = shorthand.lineHeight.flatMap { Self.lineHeight($0, fonts: fonts) } ?? .normal
    default:
      break
    }
  }

  // MARK: Layout

  private mutating func applyLayout(_ declaration: CSSDeclaration, fonts: FontSizes) {
    var keyword: XMLText { declaration.value.lowercased }
    switch declaration.name {
    case "letter-spacing": letterSpacing = Self.spacing(keyword, fonts: fonts) ?? letterSpacing
    case "word-spacing": wordSpacing = Self.spacing(keyword, fonts: fonts) ?? wordSpacing
    case "text-anchor": anchor = Alignment(keyword) ?? anchor
    case "text-align": alignment = Alignment(keyword) ?? alignment
    case "direction": isRightToLeft = keyword == "rtl"
    case "writing-mode": isVertical = keyword.hasPrefix("tb") || keyword.hasPrefix("vertical")
    case "dominant-baseline": baseline = Baseline(keyword) ?? baseline
    case "line-height": lineHeight = Self.lineHeight(keyword, fonts: fonts) ?? lineHeight
    case "white-space" where !declaration.isAttribute: whiteSpace = WhiteSpace(keyword) ?? whiteSpace
    case "xml:space": whiteSpace.keepsSpaces = keyword == "preserve"
    case "text-transform": letterCase = keyword
    case "text-decoration", "text-decoration-line":
      decorations.formUnion(keyword.words.compactMap { TextDecoration(rawValue: $0.string) })
    default: break
    }
  }

  private static func spacing(_ value: XMLText, fonts: FontSizes) -> Double? {
    value == "normal" ? 0 : SVGLength(value, fonts: fonts)?.resolved(against: fonts.em)
  }

  private static func lineHeight(_ value: XMLText, fonts: FontSizes) -> LineHeight? {
    if value == "normal" { return .normal }
    if let factor = value.number { return .fontSizes(factor) }
    return SVGLength(value, fonts: fonts).map { .pixels($0.resolved(against: fonts.em)) }
  }

  /// Chromium raises a label's superscript by a third of the parent's font size and a pixel, and lowers a subscript by
  /// a fifth and a pixel.
  private static func rise(_ value: XMLText, fonts: FontSizes, parentFontSize: Double) -> Double {
    switch value {
    case "super": parentFontSize / 3 + 1
    case "sub": -(parentFontSize / 5 + 1)
    default: SVGLength(value, fonts: fonts)?.resolved(against: fonts.em) ?? 0
    }
  }
}

/// What `white-space` says.
struct WhiteSpace {
  var keepsSpaces: Bool = false
  var keepsLineBreaks: Bool = false
  var wraps: Bool = true
  /// Whether a space at the end of a line takes room, and so moves a centred line.
  var countsLastSpace: Bool = false
}

extension WhiteSpace {
  fileprivate init?(_ keyword: XMLText) {
    switch keyword {
    case "normal": self.init()
    case "nowrap": self.init(wraps: false)
    case "pre": self.init(keepsSpaces: true, keepsLineBreaks: true, wraps: false)
    case "pre-wrap": self.init(keepsSpaces: true, keepsLineBreaks: true)
    case "break-spaces": self.init(keepsSpaces: true, keepsLineBreaks: true, countsLastSpace: true)
    case "pre-line": self.init(keepsLineBreaks: true)
    default: return nil
    }
  }
}
