import WhorlGeometry

/// A block of the HTML in a `foreignObject`, with its words measured.
final class LabelBox {
  enum Child {
    case box(LabelBox)
    /// Words that flow into lines.
    case paragraph([LabelWord])
  }

  /// A margin or a padding.
  struct Insets {
    /// At the left and the top.
    var before: Point = .zero
    /// At the right and the bottom.
    var after: Point = .zero

    var size: Point { before + after }
  }

  let context: ElementContext
  /// The measures of the box's own font, which give each line its least height.
  let metrics: FontMetrics
  let children: [Child]
  let margin: Insets
  let padding: Insets
  /// The width of the content if it breaks wherever it can, and if it breaks only where it must.
  private(set) var narrowest: Double = 0
  private(set) var widest: Double = 0

  init(_ context: ElementContext, metrics: FontMetrics, children: [Child]) {
    self.context = context
    self.metrics = metrics
    self.children = children
    margin = Self.insets("margin", of: context)
    padding = Self.insets("padding", of: context)

    for child in children {
      switch child {
      case .box(let box):
        let edges = box.margin.size.x + box.padding.size.x
        narrowest = max(narrowest, edges + box.limited(box.narrowest))
        widest = max(widest, edges + box.limited(box.widest))
      case .paragraph(let words):
        narrowest = LabelWord.lines(of: words, width: 0).reduce(narrowest) { max($0, $1.width) }
        widest = LabelWord.lines(of: words, width: .infinity).reduce(widest) { max($0, $1.width) }
      }
    }
  }

  // MARK: Style

  private var display: XMLText { context.style.keyword("display") ?? XMLText("block") }
  var isFlex: Bool { display == "flex" || display == "inline-flex" }
  /// Whether the box is only as wide as its content needs.
  var shrinks: Bool { display.hasPrefix("inline-") || display.hasPrefix("table") }
  var isInline: Bool { display.hasPrefix("inline-") }

  /// Where a flex box puts its content, as shares of the spare width and height.
  var flexAlignment: Point {
    func share(_ name: StaticString) -> Double {
      context.style.keyword(name).flatMap(TextStyle.Alignment.init)?.share ?? 0
    }
    let main = share("justify-content")
    let cross = share("align-items")
    return isColumn ? Point(cross, main) : Point(main, cross)
  }

  var isColumn: Bool { context.style.keyword("flex-direction")?.hasPrefix("column") == true }

  /// The `width` of the content or another such length, if it is stated. Percentages refer to the `foreignObject`.
  func size(_ name: StaticString, along axis: SVGLength.Axis) -> Double? {
    guard let text = context.style.keyword(name), let length = SVGLength(text, fonts: context.style.inherited.fonts)
    else { return nil }

    let includesPadding = context.style.keyword("box-sizing")?.matchesIgnoringCase("border-box") == true
    let edges = includesPadding ? padding.size : .zero
    return max(0, length.resolved(along: axis, in: context.viewport) - (axis == .x ? edges.x : edges.y))
  }

  /// The width of the content, if it would otherwise be `width`.
  func limited(_ width: Double) -> Double {
    let wanted = min(size("width", along: .x) ?? width, size("max-width", along: .x) ?? .infinity)
    return max(wanted, size("min-width", along: .x) ?? 0)
  }

  /// Reads `margin` or `padding`, with the properties for their single sides.
  private static func insets(_ name: String, of context: ElementContext) -> Insets {
    let sideNames = ["top", "right", "bottom", "left"].map { "\(name)-\($0)" }
    // Which of one to four values each side takes.
    let valueIndices = [[0, 0, 0, 0], [0, 1, 0, 1], [0, 1, 2, 1], [0, 1, 2, 3]]

    var sides = [0.0, 0, 0, 0]
    for declaration in context.style.declarations where !declaration.isAttribute {
      let values = declaration.value.words.map {
        SVGLength($0, fonts: context.style.inherited.fonts)?.resolved(against: context.viewport.x) ?? 0
      }
      guard (1...sides.count).contains(values.count) else { continue }

      if declaration.name.string == name {
        sides = valueIndices[values.count - 1].map { values[$0] }
      } else if let side = sideNames.firstIndex(of: declaration.name.string) {
        sides[side] = values[0]
      }
    }
    return Insets(before: Point(sides[3], sides[0]), after: Point(sides[1], sides[2]))
  }
}
