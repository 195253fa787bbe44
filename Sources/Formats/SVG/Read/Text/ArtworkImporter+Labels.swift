import WhorlGeometry
import WhorlSupport

/// Laying out the plain HTML labels that diagram editors put in `foreignObject` elements.
///
/// An editor sizes a label's box for its own font. So that another font does no harm, a label is never cut off at its
/// box, and a centred one stays centred whether it comes out narrower or wider.
extension ArtworkImporter {
  /// What a box or a paragraph draws, with its top left corner at the origin.
  private struct Block {
    var nodes: [ArtworkNode] = []
    var size: Point = .zero
  }

  func label(_ outer: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    if let element = try firstUnsupportedElement(inLabel: outer.tag) {
      warnings.add(
        "a foreignObject that holds \(element.name.quoted) is no plain label, and is left out", at: element,
        hint: "export the labels as SVG text")
      return []
    }

    var context = outer
    context.viewport = point("width", "height", in: outer)
    guard context.viewport.x > 0 && context.viewport.y > 0 else { return [] }

    let content = try content(of: labelBox(context), width: context.viewport.x)
    return try group(content.nodes.settled(at: point("x", "y", in: outer)), outer)
  }

  // MARK: Boxes

  /// The children of a box, one below the other. The margins between two of them overlap.
  private func content(of box: LabelBox, width: Double) throws(Diagnostic) -> Block {
    if box.isFlex && !box.isColumn && box.children.count > 1 {
      warnings.add("the parts of a label are set below each other", at: box.context.tag, hint: "use one block of text")
    }

    var content = Block(size: Point(width, 0))
    var marginAbove = 0.0
    for child in box.children {
      switch child {
      case .paragraph(let words):
        let paragraph = try paragraph(words, in: box, width: width)
        content.nodes += paragraph.nodes.moved(by: Point(0, content.size.y))
        content.size.y += paragraph.size.y
        marginAbove = 0

      case .box(let inner):
        let room = width - inner.margin.size.x
        let block = try block(inner, room: room, shrinks: inner.shrinks || box.isFlex)
        let corner = Point(
          inner.margin.before.x + (room - block.size.x) * alignment(of: inner, in: box),
          content.size.y + inner.margin.before.y - max(0, min(marginAbove, inner.margin.before.y)))
        content.nodes += block.nodes.moved(by: corner)
        content.size.y = corner.y + block.size.y + inner.margin.after.y
        marginAbove = inner.margin.after.y
      }
    }
    return content
  }

  /// The share of the spare width that lies to the left of a box.
  private func alignment(of box: LabelBox, in parent: LabelBox) -> Double {
    if parent.isFlex { return parent.flexAlignment.x }
    if box.shrinks && isSVG(parent.context.tag) { return box.context.style.inherited.text.alignment.share }
    return box.isInline ? parent.context.style.inherited.text.alignment.share : 0
  }

  /// A box with its padding and its background.
  private func block(_ box: LabelBox, room: Double, shrinks: Bool) throws(Diagnostic) -> Block {
    let available = max(0, room - box.padding.size.x)
    let width = box.limited(shrinks ? min(box.widest, max(box.narrowest, available)) : available)
    let content = try content(of: box, width: width)

    let height = box.size("height", along: .y) ?? content.size.y
    let drop = box.isFlex ? (height - content.size.y) * box.flexAlignment.y : 0
    let size = Point(width, height) + box.padding.size

    let style = box.context.style
    if style.keyword("border").map({ $0 != "none" && $0 != "0" }) == true {
      warnings.add("the border of a label is left out", at: box.context.tag, hint: "draw it as a shape")
    }
    let background = try background(style.backgroundColor, in: Rect(min: .zero, max: size), at: box.context.tag)
    var node = ArtworkNode.group(background + content.nodes.moved(by: box.padding.before + Point(0, drop)))
    node.opacity = style.opacity
    return Block(nodes: [node], size: size)
  }

  // MARK: Lines

  private func paragraph(_ words: [LabelWord], in box: LabelBox, width: Double) throws(Diagnostic) -> Block {
    let share = box.isFlex ? box.flexAlignment.x : box.context.style.inherited.text.alignment.share
    var paragraph = Block(size: Point(width, 0))

    for line in LabelWord.lines(of: words, width: width) {
      let runs = try runs(of: line)
      let extents = runs.map { LineExtent($0.word.context.style, metrics: $0.outline.metrics) }
      let extent = extents.reduce(LineExtent(box.context.style, metrics: box.metrics)) { $0.union($1) }

      let lineWidth = runs.reduce(0) { $0 + $1.outline.width }
      var pen = Point((width - lineWidth) * share, paragraph.size.y + extent.above)
      for (word, outline) in runs {
        paragraph.nodes += try nodes(of: outline, like: word, at: pen)
        pen.x += outline.width
      }
      paragraph.size.y += extent.above + extent.below
    }
    return paragraph
  }

  /// The words of one element are set together, so that they are kerned and ordered as one text.
  private func runs(of line: [LabelWord]) throws(Diagnostic) -> [(word: LabelWord, outline: TextOutline)] {
    var texts: [(word: LabelWord, text: String)] = []
    for word in line {
      if texts.last?.word.context.tag == word.context.tag && word.context.style.inherited.text.wordSpacing == 0 {
        texts[texts.count - 1].text += word.text
      } else {
        texts.append((word, word.text))
      }
    }
    return try texts.map { word, text throws(Diagnostic) in (word, try outline(of: text, in: word.context)) }
  }

  private func nodes(of outline: TextOutline, like word: LabelWord, at pen: Point) throws(Diagnostic) -> [ArtworkNode] {
    let origin = pen - Point(0, word.context.style.inherited.text.rise)
    let box = Rect(
      min: Point(0, -outline.metrics.ascent.rounded()), max: Point(outline.width, outline.metrics.descent.rounded()))

    var letters = PlacedLetters()
    letters.add(outline, transform: .identity, style: word.context.style)
    var context = word.context
    context.style = ComputedStyle(labelIn: word.context.style)
    let nodes = try background(word.background, in: box, at: context.tag) + shapes(of: letters, box: box, context)
    return nodes.moved(by: origin)
  }
}

/// How far a line reaches above and below its baseline.
private struct LineExtent {
  var above: Double
  var below: Double

  /// The line height is shared out evenly around the font's own. Browsers round these measures to whole pixels.
  init(_ style: ComputedStyle, metrics: FontMetrics) {
    let ascent = metrics.ascent.rounded()
    let fontHeight = ascent + metrics.descent.rounded()
    let lineHeight =
      switch style.inherited.text.lineHeight {
      case .normal: fontHeight + metrics.lineGap.rounded()
      case .fontSizes(let factor): factor * style.inherited.fonts.em
      case .pixels(let height): height
      }
    above = ascent + ((lineHeight - fontHeight) / 2).rounded(.down) + style.inherited.text.rise
    below = lineHeight - above
  }

  func union(_ other: LineExtent) -> LineExtent {
    var both = self
    both.above = max(above, other.above)
    both.below = max(below, other.below)
    return both
  }
}

extension [ArtworkNode] {
  /// The nodes of a label, whose transforms only ever move them.
  fileprivate func moved(by offset: Point) -> [ArtworkNode] {
    map { node in
      var moved = node
      moved.transform = .translation(offset) * node.transform
      return moved
    }
  }

  /// The nodes with all moves worked into their outlines. Browsers put each line on a whole pixel, and so does this.
  fileprivate func settled(at outer: Point) -> [ArtworkNode] {
    map { node in
      let origin = outer + node.transform.apply(to: .zero)
      var settled = node
      settled.transform = .identity
      if case .shape(var shape) = node.content {
        shape.path = shape.path.transformed(by: .translation(Point(origin.x, origin.y.rounded())))
        settled.content = .shape(shape)
      } else {
        settled.content = .group(node.children.settled(at: origin))
      }
      return settled
    }
  }
}
