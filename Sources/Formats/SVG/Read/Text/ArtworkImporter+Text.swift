import WhorlGeometry
import WhorlSupport

/// SVG's `text` element.
extension ArtworkImporter {
  /// A run of characters that has been set.
  private struct SetRun {
    let run: TextContent.Run
    var outline: TextOutline
    /// The left end of its baseline.
    var origin: Point = .zero
  }

  func text(_ context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    var content = TextContent()
    try read(TextContent.Span(context: context, opacity: 1), into: &content)

    var runs = try set(content, extraSpacing: 0)
    guard !runs.isEmpty else { return [] }
    if context.style.inherited.text.isVertical {
      warnings.add("vertical text is set on a level line", at: context.tag, hint: "turn it with a transform instead")
    }
    try fit(&runs, toLengthOf: context, content: content)
    place(&runs, spans: content.spans)
    return try group(nodes(of: runs, spans: content.spans), context)
  }

  // MARK: Reading

  private func read(_ span: TextContent.Span, into content: inout TextContent) throws(Diagnostic) {
    let tag = span.context.tag
    let start = content.count
    let index = content.spans.count
    content.spans.append(span)

    for child in tag.children {
      try limits.spend(work: 1, at: tag)
      content.add(try characters(child.textBefore, in: span.context), toSpan: index)
      if isSVG(child) { try read(child, in: span, into: &content) }
    }
    content.add(try characters(tag.textAtEnd, in: span.context), toSpan: index)

    content.place(\.x, at: lengths("x", along: .x, in: span.context), from: start)
    content.place(\.y, at: lengths("y", along: .y, in: span.context), from: start)
    content.place(\.dx, at: lengths("dx", along: .x, in: span.context), from: start)
    content.place(\.dy, at: lengths("dy", along: .y, in: span.context), from: start)
    // The last angle holds for all the characters that remain.
    let angles = lengths("rotate", along: .x, in: span.context)
    if let last = angles.last {
      content.place(\.rotation, at: angles + Array(repeating: last, count: content.count - start), from: start)
    }
  }

  private func read(_ tag: XMLTag, in outer: TextContent.Span, into content: inout TextContent) throws(Diagnostic) {
    if tag.name == "textPath" {
      warnings.add("text on a path is not supported, and is left out", at: tag, hint: "convert it to outlines")
    }
    guard tag.name == "tspan" || tag.name == "a" else { return }
    try limits.enter(tag)
    defer { limits.leave() }

    var context = outer.context
    context.tag = tag
    context.style = try style(of: tag, parent: outer.context.style)
    noteHiddenIDs(context)
    guard context.style.isDisplayed else { return }

    warnings.addLosses(of: context.style, at: tag)
    warnOfEffects(on: context)
    if tag["textLength"] != nil {
      warnings.add("the textLength of a span is ignored", at: tag, hint: "give it to the text element")
    }
    try read(TextContent.Span(context: context, opacity: outer.opacity * context.style.opacity), into: &content)
  }

  private func lengths(_ name: StaticString, along axis: SVGLength.Axis, in context: ElementContext) -> [Double] {
    guard let text = context.tag[name] else { return [] }
    guard let lengths = SVGLength.list(in: text, fonts: context.style.inherited.fonts) else {
      warnings.addInvalid(text, of: name.description, at: context.tag)
      return []
    }
    return lengths.map { $0.resolved(along: axis, in: context.viewport) }
  }

  // MARK: Setting and placing

  private func set(_ content: TextContent, extraSpacing: Double) throws(Diagnostic) -> [SetRun] {
    try content.runs.map { run throws(Diagnostic) in
      let context = content.spans[run.span].context
      return SetRun(run: run, outline: try outline(of: run.text, in: context, extraSpacing: extraSpacing))
    }
  }

  /// Makes the text as long as its `textLength` says, by stretching it or by spacing its letters.
  private func fit(_ runs: inout [SetRun], toLengthOf context: ElementContext, content: TextContent) throws(Diagnostic)
  {
    let width = runs.reduce(0) { $0 + $1.outline.width }
    guard let length = length("textLength", along: .x, in: context), length > 0, width > 0 else { return }

    if let adjustment = context.tag["lengthAdjust"], adjustment == "spacingAndGlyphs" {
      for index in runs.indices {
        runs[index].outline.path = runs[index].outline.path.transformed(by: .scale(length / width, 1))
        runs[index].outline.width *= length / width
      }
      return
    }

    let gapCount = runs.reduce(0) { $0 + $1.run.text.count } - 1
    guard gapCount > 0 else { return }
    let gap = (length - width) / Double(gapCount)
    runs = try set(content, extraSpacing: gap)
    runs[runs.count - 1].outline.width -= gap
  }

  /// Each `x` or `y` starts a chunk of runs, which `text-anchor` moves as a whole.
  private func place(_ runs: inout [SetRun], spans: [TextContent.Span]) {
    var pen = Point.zero
    var chunkStart = 0

    for index in runs.indices {
      let placing = runs[index].run.placing
      if index > 0 && (placing.x != nil || placing.y != nil) {
        anchor(&runs, in: chunkStart..<index, spans: spans)
        chunkStart = index
      }
      pen = Point(placing.x ?? pen.x, placing.y ?? pen.y) + Point(placing.dx ?? 0, placing.dy ?? 0)

      let style = spans[runs[index].run.span].context.style
      let baseline = style.keyword("alignment-baseline").flatMap(Baseline.init) ?? style.inherited.text.baseline
      let drop = baseline.height(in: runs[index].outline.metrics) - style.inherited.text.rise
      runs[index].origin = pen + Point(0, drop)
      pen.x += runs[index].outline.width
    }
    anchor(&runs, in: chunkStart..<runs.count, spans: spans)
  }

  private func anchor(_ runs: inout [SetRun], in chunk: Range<Int>, spans: [TextContent.Span]) {
    let first = runs[chunk.lowerBound]
    let style = spans[first.run.span].context.style.inherited.text
    let share = style.isRightToLeft ? 1 - style.anchor.share : style.anchor.share

    let left = runs[chunk].reduce(Double.infinity) { min($0, $1.origin.x) }
    let right = runs[chunk].reduce(-Double.infinity) { max($0, $1.origin.x + $1.outline.width) }
    let shift = first.origin.x - (left + (right - left) * share)
    for index in chunk { runs[index].origin.x += shift }
  }

  // MARK: Painting

  /// The runs of one span that follow each other become one shape.
  private func nodes(of runs: [SetRun], spans: [TextContent.Span]) throws(Diagnostic) -> [ArtworkNode] {
    var box = Rect.empty
    var pieces: [(span: Int, letters: PlacedLetters)] = []
    for placed in runs {
      box.include(placed.origin - Point(0, placed.outline.metrics.ascent))
      box.include(placed.origin + Point(placed.outline.width, placed.outline.metrics.descent))

      let span = placed.run.span
      if pieces.last?.span != span || pieces.last?.letters.accepts(placed.outline) != true {
        pieces.append((span, PlacedLetters()))
      }
      let transform = Transform.translation(placed.origin) * .rotation(degrees: placed.run.placing.rotation ?? 0)
      pieces[pieces.count - 1].letters.add(placed.outline, transform: transform, style: spans[span].context.style)
    }
    try ImportLimits.requireBounded(box.min.length + box.max.length, at: spans[0].context.tag)

    // A text's bounding box is that of its lines. A shape without paint counts towards it, and is dropped later.
    var nodes = spans[0].context.isClip ? [] : [ArtworkNode.shape(ArtworkShape(path: Path(box), fillRule: .nonzero))]
    var namedSpans: Set = [0]
    for (span, letters) in pieces {
      var node = ArtworkNode.group(try shapes(of: letters, box: box, spans[span].context))
      node.opacity = spans[span].opacity
      if namedSpans.insert(span).inserted { node.id = id(of: spans[span].context) }
      nodes.append(node)
    }
    return nodes
  }
}
