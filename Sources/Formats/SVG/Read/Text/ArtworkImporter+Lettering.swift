import WhorlGeometry
import WhorlSupport

/// The setting and painting of letters, which `text` elements and HTML labels share.
extension ArtworkImporter {
  /// The text in the element's font, in user units. Characters that cannot be set get a warning.
  func outline(of text: String, in context: ElementContext, extraSpacing: Double = 0) throws(Diagnostic) -> TextOutline
  {
    let style = context.style.inherited.text
    let fontSize = context.style.inherited.fonts.em
    let letterSpacing = style.letterSpacing + extraSpacing
    try ImportLimits.requireBounded(fontSize + abs(letterSpacing) + abs(style.wordSpacing), at: context.tag)

    let hasSize = fontSize >= ImportLimits.smallestLength
    var outline = try set(
      hasSize ? style.cased(text) : "", in: style.font, letterSpacing: hasSize ? letterSpacing / fontSize : 0,
      at: context.tag)
    if outline.isSubstitute && !outline.path.isEmpty { warnings.addSubstitute(for: style.font, at: context.tag) }
    try limits.spend(points: outline.path.pointCount, at: context.tag)

    outline = outline.scaled(by: fontSize)
    if text == " " { outline.width += style.wordSpacing }
    return outline
  }

  /// As much of the text as can be set. One emoji should not cost a label its words.
  private func set(
    _ text: String, in font: ArtworkFont, letterSpacing: Double, at tag: XMLTag
  ) throws(Diagnostic) -> TextOutline {
    do {
      return try typesetter.set(text, in: font, letterSpacing: letterSpacing)
    } catch {
      warnings.add("characters are left out, since \(error.message)", at: tag, hint: error.hint ?? "remove them")
    }

    let settable = Set(text).filter { (try? typesetter.set(String($0), in: font, letterSpacing: 0)) != nil }
    if let rest = try? typesetter.set(text.filter(settable.contains), in: font, letterSpacing: letterSpacing) {
      return rest
    }
    return try typesetter.set("", in: ArtworkFont(), letterSpacing: 0)
  }

  /// Characters of the file, counted against the limit. Each run of white space is one space, unless the style keeps it.
  func characters(_ text: XMLText, in context: ElementContext) throws(Diagnostic) -> XMLText {
    try limits.spend(work: text.count, at: context.tag)
    let whiteSpace = context.style.inherited.text.whiteSpace

    var kept = text
    if !whiteSpace.keepsSpaces && !whiteSpace.keepsLineBreaks {
      let firsts = text.indices.filter { $0 == text.startIndex || !text[$0].isSpace || !text[$0 - 1].isSpace }
      kept = XMLText(ArraySlice(firsts.map { text[$0] }))
    }
    try limits.spend(text: kept, at: context.tag)
    return kept
  }

  /// The shapes of letters that have been placed. `box` is what a gradient takes for their bounds.
  func shapes(of letters: PlacedLetters, box: Rect, _ context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    let style = context.style.inherited
    guard style.isVisible else { return [] }

    var nodes: [ArtworkNode] = []
    // A decoration is a shape of its own, since a letter that winds the other way would cut a hole in it.
    for path in [letters.decorations, letters.path] where !path.isEmpty {
      try ImportLimits.requireBounded(path.largestCoordinate(under: .identity), at: context.tag)
      var shape = ArtworkShape(path: path, fillRule: .nonzero)
      shape.lettering = ArtworkLettering(fontSize: style.fonts.em, penWidth: letters.penWidth)

      if context.isClip && letters.penWidth != nil {
        warnings.add(
          "text in the built-in typeface cannot clip", at: context.tag, hint: "name a font that is installed")
      } else if context.isClip {
        nodes.append(.shape(shape))
      } else if letters.penWidth != nil {
        nodes += try penned(shape, box: box, context)
      } else {
        nodes.append(try painted(shape, box: box, context))
      }
    }
    return nodes
  }

  /// Letters that a pen draws have no edge to stroke. A wider line beneath them looks the same.
  private func penned(_ letters: ArtworkShape, box: Rect, _ context: ElementContext) throws(Diagnostic) -> [ArtworkNode]
  {
    var edge = ArtworkShape(path: letters.path, fillRule: .nonzero)
    try addStroke(to: &edge, box: box, context)
    edge.lineWidth += letters.lettering?.penWidth ?? 0
    edge.style = StrokeStyle(cap: .round, join: .round)
    edge.dashes = nil

    var filled = letters
    filled.motion = try motion(ofShapeWith: letters.path, context)
    edge.motion = filled.motion.map { ShapeMotion(outline: nil, stroke: $0.stroke) }
    if let track = context.style.inherited.tracks[XMLText("stroke-dashoffset")] {
      warnings.add("text in the built-in typeface has no dashes", at: track.tag, hint: "name a font that is installed")
    }
    let margin = edge.lineWidth / 2
    filled.fill = try fillForPen(margin: margin, box: box, context)
    return [.shape(edge), .shape(filled)]
  }
}

/// Letters of one element, in that element's coordinates.
struct PlacedLetters {
  private(set) var path: Path = .init()
  private(set) var decorations: Path = .init()
  private(set) var penWidth: Double?

  /// Adds a text, whose origin `transform` places.
  mutating func add(_ text: TextOutline, transform: Transform, style: ComputedStyle) {
    path.contours += text.path.transformed(by: transform).contours
    if !text.path.isEmpty || path.isEmpty { penWidth = text.penWidth }

    guard text.width > 0 else { return }
    for decoration in TextDecoration.allCases where style.inherited.text.decorations.contains(decoration) {
      let line = Path(contours: decoration.contours(along: text, fontSize: style.inherited.fonts.em))
      decorations.contours += line.transformed(by: transform).contours
    }
  }

  /// Whether the text is painted as these letters are, so that it can join them.
  func accepts(_ text: TextOutline) -> Bool { path.isEmpty || text.path.isEmpty || text.penWidth == penWidth }
}
