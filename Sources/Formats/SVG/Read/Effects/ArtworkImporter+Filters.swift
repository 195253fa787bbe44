import WhorlGeometry
import WhorlSupport

/// Filters that blur or cast shadows, as `filter` elements and as CSS functions.
extension ArtworkImporter {
  /// The most filters in one list.
  private static let filterLimit: Int = 8
  /// Each shadow here is also cast by the shadows above it, where one filter casts all from the element alone. The
  /// difference is at most the product of their alphas, and is hard to see below this.
  private static let unnoticedShadowOverlap: Double = 0.1
  private static let filterHint: String = "only blurs and drop shadows are supported; flatten other effects into shapes"

  /// `list` is the value of the `filter` property.
  func addFilter(_ list: XMLText, to node: inout ArtworkNode, box: Rect, _ context: ElementContext) throws(Diagnostic) {
    let functions = list.wordsOutsideBrackets
    guard functions.count <= Self.filterLimit else {
      throw context.tag.error("an element has more than \(Self.filterLimit) filters", hint: "use fewer")
    }

    for function in functions {
      if let address = function.cssURL?.address {
        try addFilter(at: address, to: &node, box: box, context)
      } else if let effect = effect(ofFunction: function, context) {
        try ImportLimits.requireBounded(effect.reach, at: context.tag)
        node.add(effect)
      } else {
        warnings.add(
          "the filter \(function.quoted) is not supported, so this is drawn without it", at: context.tag,
          attribute: XMLText("filter"), hint: Self.filterHint)
      }
    }
  }

  // MARK: CSS functions

  func effect(ofFunction function: XMLText, _ context: ElementContext) -> ArtworkEffect? {
    let style = context.style.inherited
    func pixels(_ text: XMLText) -> Double? {
      if case .absolute(let length) = SVGLength(text, fonts: style.fonts) { length } else { nil }
    }

    if let radius = function.arguments(ofFunction: "blur") {
      guard let deviation = radius.isEmpty ? 0 : pixels(radius), deviation >= 0 else { return nil }
      return .blur(deviation)
    }

    guard let words = function.arguments(ofFunction: "drop-shadow")?.wordsOutsideBrackets else { return nil }
    let lengths = words.compactMap(pixels)
    let colorText = words.first { pixels($0) == nil && !$0.matchesIgnoringCase("currentColor") }
    let color =
      if let colorText { ArtworkColor(css: colorText, scheme: style.colorScheme) } else {
        Optional(style.color ?? .black)
      }
    guard let color, (2...3).contains(lengths.count) else { return nil }
    return .shadow(
      color: color, blur: lengths.count == 3 ? max(0, lengths[2]) : 0, offset: Point(lengths[0], lengths[1]))
  }

  // MARK: Filter elements

  private func addFilter(
    at address: XMLText, to node: inout ArtworkNode, box: Rect, _ user: ElementContext
  ) throws(Diagnostic) {
    guard let tag = definition("filter", at: address, from: user.tag) else { return }
    let usesBox = tag["primitiveUnits"]?.matchesIgnoringCase("objectBoundingBox") == true
    guard let chain = try chain(of: tag, units: usesBox ? box.size : Point(1, 1)), let effects = chain.result.effects
    else {
      return warnings.add(
        "the filter \(address.quoted) is not supported, so this is drawn without it", at: user.tag,
        attribute: XMLText("filter"), hint: Self.filterHint)
    }

    for clause in approximations(of: chain, on: node) {
      warnings.add("the filter is approximated: \(clause)", at: tag, hint: "use one plain blur or drop shadow")
    }
    for effect in try movingEffects(of: tag, plain: effects) ?? effects {
      try ImportLimits.requireBounded(effect.reach, at: tag)
      node.add(effect)
    }
    let context = ElementContext(tag: tag, style: try style(ofDefinition: tag), viewport: user.viewport)
    node.add(ArtworkClip(try region(of: context, units: "filterUnits", box: box)))
  }

  /// Nil for a filter without primitives, or with one that makes no blur or shadow.
  private func chain(of filter: XMLTag, units: Point) throws(Diagnostic) -> FilterChain? {
    for tag in filter.subtree {
      try limits.spend(work: tag.attributes.reduce(1) { $0 + $1.value.count }, at: filter)
    }
    let primitives = filter.children.filter { isSVG($0) && $0.name.hasPrefix("fe") }
    guard !primitives.isEmpty else { return nil }

    var chain = FilterChain(units: units)
    for tag in primitives {
      let style = try style(ofDefinition: tag)
      let written = style.value("flood-color") ?? XMLText("black")
      let color = ArtworkColor(css: written, scheme: style.inherited.colorScheme) ?? style.inherited.color ?? .black
      let floodColor = color.opacity(style.value("flood-opacity")?.fraction ?? 1)
      guard chain.add(tag, floodColor: floodColor, isLinear: style.inherited.filtersInLinearRGB) else { return nil }
    }
    return chain
  }

  private func approximations(of chain: FilterChain, on node: ArtworkNode) -> [String] {
    var clauses = chain.approximations
    if chain.needsOpaqueElement && !node.isOpaque { clauses.append("the shadow shows through a translucent element") }

    let alphas = (chain.result.copies ?? []).compactMap(\.tint?.light.alpha).sorted(by: >)
    if alphas.count > 1 && alphas[0] * alphas[1] > Self.unnoticedShadowOverlap {
      clauses.append("its shadows cast shadows of their own")
    }
    return clauses
  }
}

extension ArtworkNode {
  /// Whether the node's first shape, which is the backdrop of a card or a button, hides what is behind it.
  fileprivate var isOpaque: Bool {
    guard opacity == 1 else { return false }
    guard case .shape(let shape) = content else { return children.first?.isOpaque ?? true }

    switch shape.fill ?? shape.stroke {
    case .color(let color): return color.light.alpha == 1
    case .currentColor(let opacity): return opacity == 1
    case .gradient(let gradient): return gradient.stops.allSatisfy { $0.color.light.alpha == 1 }
    case nil: return true
    }
  }
}
