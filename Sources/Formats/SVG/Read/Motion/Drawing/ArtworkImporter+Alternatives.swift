import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Properties that jump between values which no signal can hold, such as `display` or `stroke-linecap`. The element is
/// drawn once for each set of values that it ever has, and the drawings take turns.
extension ArtworkImporter {
  /// Some values of an element's properties, and a signal that is 1 while it has them.
  private typealias Alternative = (declarations: [CSSDeclaration], isShown: Signal)

  /// The most drawings of one element.
  private static let alternativeLimit: Int = 256
  /// Properties that browsers can blend, and that are taken here only if they jump.
  private static let jumpingProperties: [StaticString] = [
    "fill", "stroke", "stroke-miterlimit", "font-size", "font-weight", "letter-spacing", "word-spacing",
  ]

  /// What `draw` makes of each style that the element has in turn. Nil if it has only one.
  func alternatives(
    of context: ElementContext, parent: ComputedStyle, draw: (ElementContext) throws(Diagnostic) -> [ArtworkNode]
  ) throws(Diagnostic) -> [ArtworkNode]? {
    guard let alternatives = try alternatives(of: context.style) else { return nil }

    var nodes: [ArtworkNode] = []
    for (declarations, isShown) in alternatives {
      var changed = context
      changed.style = ComputedStyle(context.style, parent: parent, adding: declarations)
      nodes.append(.group(try draw(changed)))
      nodes[nodes.count - 1].motion = NodeMotion(opacity: isShown)
    }
    return nodes
  }

  private func alternatives(of style: ComputedStyle) throws(Diagnostic) -> [Alternative]? {
    guard let element = style.motion else { return nil }
    let properties = Set(element.animations.map(\.property)).filter { takesTurns($0, of: element, style: style) }
    guard !properties.isEmpty else { return nil }

    var alternatives: [Alternative] = [([], 1)]
    for property in properties.sorted(by: { $0.string < $1.string }) {
      guard let track = try track(ofWords: property, of: element, style: style) else { continue }
      let values = track.values
      guard values.count * alternatives.count <= Self.alternativeLimit else {
        throw track.tag.error(
          "the element jumps between more than the limit of \(Self.alternativeLimit) looks", hint: "use fewer values")
      }

      alternatives = values.flatMap { value in
        let isShown = track.signal { $0 == value ? 1 : 0 }.exceeds(0.5)
        let declarations = Self.declarations(setting: property, to: value)
        return alternatives.map { ($0.declarations + declarations, $0.isShown * isShown) }
      }
      alternatives.removeAll { $0.isShown.constant == 0 }
    }
    return alternatives
  }

  private func takesTurns(_ property: XMLText, of element: ElementMotion, style: ComputedStyle) -> Bool {
    if property.isOne(of: WrittenAnimation.keywordProperties) { return property != "href" || element.tag.name == "use" }
    guard property.isOne(of: Self.jumpingProperties) && style.inherited.tracks[property] == nil else { return false }

    return element.animations.filter { $0.property == property }.allSatisfy { animation in
      // Nothing blends with a gradient.
      animation.onlyJumps || animation.keys.allSatisfy { $0.values?.last?.cssURL != nil }
    }
  }

  /// A track of words, in which the empty word stands for the element's own value.
  private func track(
    ofWords property: XMLText, of element: ElementMotion, style: ComputedStyle
  ) throws(Diagnostic) -> PropertyTrack? {
    let isShown: Bool? =
      switch property {
      case "display": style.isDisplayed
      case "visibility": style.inherited.isVisible
      default: nil
      }
    guard let isShown else {
      return try track(property, of: element, base: .word(XMLText(""))) { text, _ in .word(text) }
    }

    let shown = KeyValue.word(XMLText(property == "display" ? "inline" : "visible"))
    return try track(property, of: element, base: isShown ? shown : .hidden) { text, _ in
      text.matchesIgnoringCase(oneOf: ["none", "hidden", "collapse"]) ? .hidden : shown
    }
  }

  private static func declarations(setting property: XMLText, to value: KeyValue) -> [CSSDeclaration] {
    guard case .word(let word) = value, !word.isEmpty else { return [] }
    return [CSSDeclaration(name: property, value: property == "display" && value == .hidden ? XMLText("none") : word)]
  }
}
