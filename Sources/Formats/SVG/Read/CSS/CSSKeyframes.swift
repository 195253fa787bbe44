/// A `@keyframes` rule.
struct CSSKeyframes {
  /// The block of one keyframe, such as `50% { opacity: 0 }`.
  struct Frame {
    /// From 0 to 1.
    let time: Double
    let declarations: [CSSDeclaration]
  }

  /// The `style` element that holds the rule.
  let element: XMLTag
  /// In rising order of time, and for each time in the order of the file.
  private(set) var frames: [Frame] = []
  /// The selectors that name no time, whose blocks browsers ignore.
  private(set) var invalidSelectors: [XMLText] = []

  init(block: XMLText, in element: XMLTag) {
    self.element = element
    for statement in CSSStatement.list(in: block) {
      let selectors = statement.head.splitOutsideBrackets(at: ",")
      let times = selectors.compactMap(Self.time(ofSelector:))
      guard let block = statement.block, !times.isEmpty, times.count == selectors.count else {
        invalidSelectors.append(statement.head)
        continue
      }
      let declarations = CSSDeclaration.list(in: block).filter { !$0.isImportant }.map(\.unprefixed)
      frames += times.map { Frame(time: $0, declarations: declarations) }
    }
    frames.sort { $0.time < $1.time }
  }

  private static func time(ofSelector text: XMLText) -> Double? {
    if text.matchesIgnoringCase("from") { return 0 }
    if text.matchesIgnoringCase("to") { return 1 }
    guard case .fraction(let time) = SVGLength(text), (0...1).contains(time) else { return nil }
    return time
  }
}

extension CSSDeclaration {
  /// The declaration without `-webkit-`, if browsers take its property for another name of the standard one.
  var unprefixed: CSSDeclaration {
    guard let standard = name.after(prefix: "-webkit-"),
      standard.hasPrefix("animation") || standard.isOne(of: ["transform", "transform-origin", "filter"])
    else { return self }
    return CSSDeclaration(name: standard, value: value, isImportant: isImportant, isAttribute: isAttribute)
  }
}
