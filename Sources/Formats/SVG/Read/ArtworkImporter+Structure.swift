import WhorlGeometry
import WhorlSupport

/// The walk over groups and references.
///
/// An element draws at most one node, but the functions return arrays: a node is large in a debug build's stack frame,
/// and these functions recurse.
extension ArtworkImporter {
  /// The kinds of element that draw something.
  private enum Role {
    case group, viewport, symbol, use, shape, text, flowingText, label, image

    init?(name: XMLText) {
      switch name {
      case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon": self = .shape
      case "g", "a", "switch": self = .group
      case "svg": self = .viewport
      case "symbol": self = .symbol
      case "use": self = .use
      case "text": self = .text
      case "flowRoot": self = .flowingText
      case "foreignObject": self = .label
      case "image": self = .image
      default: return nil
      }
    }
  }

  func children(of context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    var nodes: [ArtworkNode] = []
    for child in context.tag.children {
      try limits.spend(work: child.workToSkip, at: child)
      // A symbol is drawn only through `use`.
      guard isSVG(child), let role = Role(name: child.name), role != .symbol, child.meetsConditions else { continue }
      let isChoice = context.tag.name == "switch"
      if isChoice && role == .label, try fallsBack(from: child) { continue }
      nodes += try draw(child, as: role, in: context)
      if isChoice { break }
    }
    return context.tag.mayHoldDiagramEdge ? nodes.markingArrowheads() : nodes
  }

  /// Whether a `foreignObject` in a `switch` is more than a plain label, and has something after it to stand in.
  private func fallsBack(from label: XMLTag) throws(Diagnostic) -> Bool {
    guard label.parent?.subtree.last != label.subtree.last else { return false }
    return try firstUnsupportedElement(inLabel: label) != nil
  }

  func group(_ nodes: [ArtworkNode], _ context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    try finished(.group(nodes), context)
  }

  private func draw(_ tag: XMLTag, as role: Role, in outer: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    try limits.enter(tag)
    defer { limits.leave() }

    var context = outer
    context.tag = tag
    context.style = try style(of: tag, parent: outer.style)
    noteHiddenIDs(context)
    guard context.style.motion != nil else { return try draw(context, as: role, in: outer) }

    let looks = try alternatives(of: context, parent: outer.style) { look throws(Diagnostic) in
      try draw(look, as: role, in: outer)
    }
    return if let looks { looks } else { try draw(context, as: role, in: outer) }
  }

  private func draw(
    _ context: ElementContext, as role: Role, in outer: ElementContext
  ) throws(Diagnostic) -> [ArtworkNode] {
    // `display` does not apply to a symbol.
    guard context.style.isDisplayed || role == .symbol else { return [] }

    switch role {
    case .group: return context.isClip ? [] : try group(children(of: context), context)
    case .viewport, .symbol: return context.isClip ? [] : try viewport(context, in: outer)
    case .use: return try group(copy(for: context), context)
    case .shape: return try leaf(context)
    case .text: return try text(context)
    case .label: return context.isClip ? [] : try label(context)
    case .image: return try image(context)
    case .flowingText:
      try warnOfFlowingText(context.tag)
      return []
    }
  }

  private func leaf(_ context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    guard let node = try shape(context) else { return [] }
    return try finished(node, context)
  }

  /// Draws the element that a `use` refers to.
  private func copy(for use: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    let animated = use.style.motion?.animates(XMLText("href")) == true ? use.style.value("href") : nil
    guard let address = animated ?? use.tag.link, let original = target(of: address, from: use.tag) else { return [] }
    guard let role = Role(name: original.name), original.meetsConditions else { return [] }

    var context = use
    context.isCopy = true
    context.host = use.style
    return try draw(original, as: role, in: context)
  }

  // MARK: What is not drawn

  func noteHiddenIDs(_ context: ElementContext) {
    guard !context.isCopy else { return }
    if !context.style.isDisplayed {
      hiddenIDs.formUnion(context.tag.subtree.compactMap { $0["id"]?.string })
    } else if !context.style.inherited.isVisible, let id = context.tag["id"] {
      hiddenIDs.insert(id.string)
    }
  }

  private func warnOfFlowingText(_ tag: XMLTag) throws(Diagnostic) {
    try limits.spend(work: tag.subtree.count, at: tag)
    guard tag.subtree.contains(where: { !$0.text.isEmpty }) else { return }
    warnings.add("flowing text is left out, as in browsers", at: tag, hint: "convert it to ordinary text")
  }

  // MARK: What any element may have

  /// Gives an element's content its effects, clips, transform, opacity and id. A transform that flattens it leaves nothing.
  func finished(_ content: ArtworkNode, _ context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    let tag = context.tag
    warnings.addLosses(of: context.style, at: tag)

    var node = content.transform == .identity && content.motion == nil ? content : .group([content])
    try addEffects(to: &node, box: { content.sweptBounds }, context)
    // The root's clips and transform lie outside its `viewBox`, and are added there.
    if tag != root {
      try addClips(to: &node, context)
      node.transform = transform(of: context, around: content)
    }
    node.opacity = context.style.opacity
    if motion != nil { try addMotion(to: &node, around: content, context) }
    try ImportLimits.requireBounded(node.transform.magnitude, at: tag)
    node.blend = tag == root ? nil : context.style.groupBlend
    node.id = id(of: context)

    try ImportLimits.requireShallow(node, at: tag)
    return node.transform.inverse == nil ? [] : [node]
  }

  /// The element's transform about its `transform-origin`, and for `use` the move to its `x` and `y`.
  private func transform(of context: ElementContext, around content: ArtworkNode) -> Transform {
    let style = context.style
    var transform = style.transform

    if transform != .identity && (style.origin != nil || style.transformsInOwnBox) {
      let box = style.transformsInOwnBox ? content.bounds(under: .identity) : Rect(min: .zero, max: context.viewport)
      let origin = style.origin?.resolved(in: box.size) ?? .zero
      if !box.isEmpty { transform = transform.about(box.min + origin) }
    }
    return context.tag.name == "use" ? transform * .translation(point("x", "y", in: context)) : transform
  }
}

extension XMLTag {
  /// Whether a viewer without extensions would show the element to a reader of English.
  fileprivate var meetsConditions: Bool {
    guard self["requiredExtensions"] == nil else { return false }
    guard let list = self["systemLanguage"] else { return true }
    let languages = list.split { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: " ") }
    return languages.contains { $0 == "en" || $0.hasPrefix("en-") }
  }

  /// The work of deciding whether to draw the element.
  fileprivate var workToSkip: Int { 1 + attributes.count + (self["systemLanguage"]?.count ?? 0) }
}
