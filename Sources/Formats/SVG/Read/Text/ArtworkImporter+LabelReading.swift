import WhorlSupport

/// Reading the HTML of a `foreignObject` into boxes of words.
extension ArtworkImporter {
  /// The elements that a plain label may hold, each with the style that browsers give it.
  private static let labelElements: [XMLText: [CSSDeclaration]] = {
    let styles = [
      "span a label font br wbr": "",
      "div body section": "display: block",
      "center": "display: block; text-align: center",
      "p": "display: block; margin: 1em 0",
      "pre": "display: block; margin: 1em 0; white-space: pre; font-family: monospace",
      "h1": "display: block; margin: .67em 0; font-size: 2em; font-weight: bold",
      "h2": "display: block; margin: .83em 0; font-size: 1.5em; font-weight: bold",
      "h3": "display: block; margin: 1em 0; font-size: 1.17em; font-weight: bold",
      "h4": "display: block; margin: 1.33em 0; font-weight: bold",
      "b strong": "font-weight: bolder",
      "i em var cite": "font-style: italic",
      "u ins": "text-decoration: underline",
      "s strike del": "text-decoration: line-through",
      "code tt kbd samp": "font-family: monospace",
      "small": "font-size: smaller",
      "big": "font-size: larger",
      "sub": "font-size: smaller; vertical-align: sub",
      "sup": "font-size: smaller; vertical-align: super",
    ]
    let entries = styles.flatMap { names, style in
      XMLText(names).words.map { ($0, CSSDeclaration.list(in: XMLText(style))) }
    }
    return Dictionary(uniqueKeysWithValues: entries)
  }()

  /// The first element in a `foreignObject` that makes it more than a plain label, such as a table.
  func firstUnsupportedElement(inLabel tag: XMLTag) throws(Diagnostic) -> XMLTag? {
    try limits.spend(work: tag.subtree.count, at: tag)
    return tag.subtree.dropFirst().first { Self.labelElements[$0.name] == nil }
  }

  func labelBox(_ context: ElementContext) throws(Diagnostic) -> LabelBox {
    var flow = Flow()
    try addContent(of: context, background: nil, to: &flow)
    flow.endParagraph()
    return LabelBox(context, metrics: try outline(of: "", in: context).metrics, children: flow.children)
  }

  private func addContent(
    of context: ElementContext, background: ArtworkColor?, to flow: inout Flow
  ) throws(Diagnostic) {
    for child in context.tag.children {
      flow.words += try words(in: child.textBefore, context, background: background)
      try add(child, in: context, background: background, to: &flow)
    }
    flow.words += try words(in: context.tag.textAtEnd, context, background: background)
  }

  private func add(
    _ tag: XMLTag, in outer: ElementContext, background: ArtworkColor?, to flow: inout Flow
  ) throws(Diagnostic) {
    try limits.enter(tag)
    defer { limits.leave() }

    var context = outer
    context.tag = tag
    context.style = try style(of: tag, parent: outer.style, defaults: defaultStyle(ofLabelElement: tag))
    guard context.style.isDisplayed else { return }
    warnOfEffects(on: context)

    if tag.name == "br" {
      flow.words.append(
        LabelWord(kind: .lineBreak, text: "", width: 0, context: context, background: nil, allowsBreak: true))
    } else if let display = context.style.keyword("display"), display != "inline" {
      flow.endParagraph()
      flow.children.append(.box(try labelBox(context)))
    } else {
      try addContent(of: context, background: context.style.backgroundColor ?? background, to: &flow)
    }
  }

  /// The browser's own style, and what HTML's old attributes say. `color` is read as any attribute is.
  private func defaultStyle(ofLabelElement tag: XMLTag) -> [CSSDeclaration] {
    var declarations = Self.labelElements[tag.name] ?? []
    if let face = tag["face"] { declarations.append(CSSDeclaration(name: XMLText("font-family"), value: face)) }
    if let side = tag["align"] { declarations.append(CSSDeclaration(name: XMLText("text-align"), value: side)) }
    return declarations
  }

  // MARK: Words

  private func words(
    in text: XMLText, _ context: ElementContext, background: ArtworkColor?
  ) throws(Diagnostic) -> [LabelWord] {
    let style = context.style.inherited.text

    return try characters(text, in: context).string.cutWhereLinesMayBreak().map { piece throws(Diagnostic) in
      if piece == "\n" && style.whiteSpace.keepsLineBreaks {
        return LabelWord(kind: .lineBreak, text: "", width: 0, context: context, background: nil, allowsBreak: true)
      }
      let isSpace = piece.unicodeScalars.allSatisfy(\.isCollapsibleSpace)
      let shown = isSpace ? " " : piece
      return LabelWord(
        kind: isSpace ? .space(isKept: style.whiteSpace.keepsSpaces) : .word,
        text: shown,
        width: try outline(of: shown, in: context).width,
        context: context,
        background: background,
        allowsBreak: style.whiteSpace.wraps && piece.last?.allowsLineBreakAfter == true)
    }
  }
}

/// The children of a box that have been read so far.
private struct Flow {
  var children: [LabelBox.Child] = []
  /// The words since the last block.
  var words: [LabelWord] = []

  /// White space between blocks makes no paragraph.
  mutating func endParagraph() {
    if !words.allSatisfy(\.isSpace) { children.append(.paragraph(words)) }
    words = []
  }
}

extension String {
  /// The text in pieces, of which each white space character is one.
  fileprivate func cutWhereLinesMayBreak() -> [String] {
    var pieces: [String] = []
    for character in self {
      let isSpace = character.unicodeScalars.allSatisfy(\.isCollapsibleSpace)
      if isSpace || pieces.last?.last?.allowsLineBreakAfter ?? true {
        pieces.append(String(character))
      } else {
        pieces[pieces.count - 1].append(character)
      }
    }
    return pieces
  }
}

extension Character {
  fileprivate var allowsLineBreakAfter: Bool {
    self == "-" || unicodeScalars.allSatisfy { $0.isCollapsibleSpace || $0.properties.isIdeographic }
  }
}
