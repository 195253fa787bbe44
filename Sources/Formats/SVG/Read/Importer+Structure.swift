import WhorlGeometry
import WhorlSupport

/// An element with what it takes from its surroundings.
struct Context {
  var tag: XMLTag
  var style: Style
  /// What percentages are shares of.
  var viewport: Point
  /// Inside `use`, where ids would repeat.
  var isCopy: Bool = false
  /// Inside a clip path, where only outlines count.
  var isClip: Bool = false

  /// An attribute, unless CSS overrides it, as it may those that place and size a shape.
  func geometry(_ name: StaticString) -> XMLText? {
    guard let declared: Declaration = style.geometry.last(where: { $0.name == name }),
      tag.name == "rect" || tag.name == "circle" || tag.name == "ellipse" || tag.name == "path"
    else { return tag[name] }
    return declared.value
  }
}

/// Groups, viewports and references.
extension Importer {
  func drawing() throws(Diagnostic) -> (size: Point, root: ArtworkNode) {
    let tag: XMLTag = tree.root
    let box: Rect? = viewBox(of: tag)
    let style: Style = try style(of: tag, parent: baseStyle)
    func side(_ name: StaticString) -> Double? {
      tag[name]?.length(fontSize: style.inherited.fontSize).flatMap { $0.isShare ? nil : $0.value }
    }
    let (width, height): (Double?, Double?) = (side("width"), side("height"))
    // A browser's size for an image that states none.
    var size: Point = Point(width ?? 300, height ?? 150)
    if let box: Point = box?.size {
      size = Point(
        width ?? height.map { $0 * box.x / box.y } ?? box.x, height ?? width.map { $0 * box.y / box.x } ?? box.y)
    }
    let context: Context = Context(tag: tag, style: style, viewport: box?.size ?? size)
    try enter(tag)
    noteHidden(context)
    let drawn: [ArtworkNode] = style.isDisplayed ? try group(children(of: context), context) : []
    if box == nil && (width == nil || height == nil) {
      let ink: Point = ArtworkNode(content: .group(drawn)).inkBounds(under: .identity).max
      size = Point(width ?? (ink.x > 0 ? ink.x : size.x), height ?? (ink.y > 0 ? ink.y : size.y))
    }
    guard min(size.x, size.y, context.viewport.x, context.viewport.y) >= 1 / Limit.coordinate else {
      throw fault("the drawing has no area", at: tag, hint: "give it a width, height and viewBox above zero")
    }
    try requireBounded(size.length, at: tag)
    let root: ArtworkNode = try framed(drawn, in: Rect(min: .zero, max: size), box: box, by: tag, clips: true)
    try requireBounded(root.reach(under: .identity), at: tag)
    return (size, root.tidied().first ?? ArtworkNode(content: .group([])))
  }

  func style(of tag: XMLTag, parent: Style) throws(Diagnostic) -> Style {
    var work: Int = 0
    let declarations: [Declaration] = sheet.cascade(for: tag, work: &work)
    try spend(work: work < Limit.rereadBytes ? work : .max / 2, at: tag)
    return Style(parent: parent, declarations: declarations)
  }

  /// A gradient or clip path inherits from where it is written, not from where it is used.
  func style(ofDefinition tag: XMLTag) throws(Diagnostic) -> Style {
    var style: Style = baseStyle
    for ancestor in sequence(first: tag, next: \.parent).reversed() {
      if let known: Style = definitionStyles[ancestor] {
        style = known
      } else {
        style = try self.style(of: ancestor, parent: style)
        definitionStyles[ancestor] = style
      }
    }
    return style
  }

  func length(_ name: StaticString, _ axis: Length.Axis, in context: Context) -> Double? {
    guard let text: XMLText = context.geometry(name), !(text == "auto") else { return nil }
    guard let length: Length = text.length(fontSize: context.style.inherited.fontSize) else {
      warnUnreadable(XMLText(name), text, at: context.tag)
      return nil
    }
    return length.resolved(axis, in: context.viewport)
  }

  func point(_ x: StaticString, _ y: StaticString, in context: Context) -> Point {
    Point(length(x, .x, in: context) ?? 0, length(y, .y, in: context) ?? 0)
  }

  func children(of context: Context) throws(Diagnostic) -> [ArtworkNode] {
    var nodes: [ArtworkNode] = []
    for child in context.tag.children {
      try spend(work: 1 + child.attributes.count + (child["systemLanguage"]?.count ?? 0), at: child)
      guard isSVG(child), let role: Role = Role(child.name), role != .symbol, child.meetsConditions else { continue }
      nodes += try draw(child, as: role, in: context)
      if context.tag.name == "switch" { break }
    }
    return nodes
  }

  /// The elements that draw something.
  private enum Role {
    case group, viewport, symbol, use, shape, text, picture

    init?(_ name: XMLText) {
      switch name {
      case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon": self = .shape
      case "g", "a", "switch": self = .group
      case "svg": self = .viewport
      case "symbol": self = .symbol
      case "use": self = .use
      case "text", "flowRoot": self = .text
      case "image", "foreignObject": self = .picture
      default: return nil
      }
    }
  }

  /// Returns at most one node. A node is large in a debug build's stack frame, so the recursion passes only arrays.
  private func draw(_ tag: XMLTag, as role: Role, in outer: Context) throws(Diagnostic) -> [ArtworkNode] {
    try enter(tag)
    defer { leave() }
    var context: Context = outer
    (context.tag, context.style) = (tag, try style(of: tag, parent: outer.style))
    noteHidden(context)
    guard context.style.isDisplayed || role == .symbol else { return [] }
    switch role {
    case .group: return context.isClip ? [] : try group(children(of: context), context)
    case .viewport, .symbol: return context.isClip ? [] : try viewport(context, in: outer)
    case .use: return try group(copy(context), context)
    case .shape: return try leaf(context)
    case .text, .picture:
      try warnUndrawn(context, isText: role == .text)
      return []
    }
  }

  private func noteHidden(_ context: Context) {
    guard !context.isCopy && !context.isClip else { return }
    if !context.style.isDisplayed {
      for tag in context.tag.subtree { if let id: XMLText = tag["id"] { hiddenIDs.insert(id.string) } }
    } else if !context.style.inherited.isVisible, let id: XMLText = context.tag["id"] {
      hiddenIDs.insert(id.string)
    }
  }

  private func leaf(_ context: Context) throws(Diagnostic) -> [ArtworkNode] {
    guard let node: ArtworkNode = try shape(context) else { return [] }
    return try decorated(node, context)
  }

  private func group(_ nodes: [ArtworkNode], _ context: Context) throws(Diagnostic) -> [ArtworkNode] {
    try decorated(ArtworkNode(content: .group(nodes)), context)
  }

  private func warnUndrawn(_ context: Context, isText: Bool) throws(Diagnostic) {
    let tag: XMLTag = context.tag
    if isText {
      try spend(work: tag.subtree.reduce(0) { count, _ in count + 1 }, at: tag)
      guard tag.subtree.contains(where: { !$0.text.isEmpty }) else { return }
      warn("text is not supported, and is left out", at: tag, hint: "convert it to outlines, or use a text node")
    } else if context.style.inherited.isVisible {
      warn("\(tag.name.string) is not supported, and is left out", at: tag, hint: "redraw it with shapes")
    }
  }

  private func copy(_ use: Context) throws(Diagnostic) -> [ArtworkNode] {
    guard let address: XMLText = use.tag.link, let original: XMLTag = target(of: address, from: use.tag),
      let role: Role = Role(original.name), original.meetsConditions
    else { return [] }
    var context: Context = use
    context.isCopy = true
    return try draw(original, as: role, in: context)
  }

  private func viewport(_ context: Context, in outer: Context) throws(Diagnostic) -> [ArtworkNode] {
    func side(_ name: StaticString, _ axis: Length.Axis) -> Double {
      (outer.tag.name == "use" ? length(name, axis, in: outer) : nil) ?? length(name, axis, in: context)
        ?? Length(value: 1, isShare: true).resolved(axis, in: context.viewport)
    }
    let (corner, size): (Point, Point) = (point("x", "y", in: context), Point(side("width", .x), side("height", .y)))
    let box: Rect? = viewBox(of: context.tag)
    var inner: Context = context
    inner.viewport = box?.size ?? size
    guard min(size.x, size.y, inner.viewport.x, inner.viewport.y) > 0 else { return [] }
    let frame: Rect = Rect(min: corner, max: corner + size)
    let nodes: [ArtworkNode] = try children(of: inner)
    return try decorated(
      framed(nodes, in: frame, box: box, by: context.tag, clips: !context.style.showsOverflow), context)
  }

  private func framed(
    _ nodes: [ArtworkNode], in frame: Rect, box: Rect?, by tag: XMLTag, clips: Bool
  ) throws(Diagnostic) -> ArtworkNode {
    var node: ArtworkNode = ArtworkNode(content: .group(nodes))
    node.transform =
      box.map { Transform(fitting: $0, into: frame, aspect: tag["preserveAspectRatio"]) } ?? .translation(frame.min)
    try requireBounded(node.transform.magnitude + (node.transform.inverse?.magnitude ?? .infinity), at: tag)
    if clips, let inverse: Transform = node.transform.inverse {
      let outline: Path = Path.rectangle(size: frame.size).transformed(by: inverse * .translation(frame.center))
      node.clip = ArtworkClip(path: outline, rule: .nonzero)
    }
    return node
  }

  private func viewBox(of tag: XMLTag) -> Rect? {
    guard let text: XMLText = tag["viewBox"] else { return nil }
    var scanner: ValueScanner = ValueScanner(text)
    let (count, box): (Int, SIMD8<Double>) = scanner.numbers()
    guard count == 4 && scanner.isAtEnd && box[2] >= 0 && box[3] >= 0 else {
      warnUnreadable(XMLText("viewBox"), text, at: tag)
      return nil
    }
    return Rect(min: Point(box[0], box[1]), max: Point(box[0] + box[2], box[1] + box[3]))
  }

  /// Adds what any element may have: an id, a transform, opacity and clips. Returns at most one node.
  private func decorated(_ content: ArtworkNode, _ context: Context) throws(Diagnostic) -> [ArtworkNode] {
    let (tag, style): (XMLTag, Style) = (context.tag, context.style)
    reportLosses(of: style, at: tag)
    var node: ArtworkNode = content.transform == .identity ? content : ArtworkNode(content: .group([content]))
    if let address: XMLText = style.clipAddress {
      let geometry: ArtworkNode = node
      for clip in try clips(at: address, for: context, bounds: { geometry.bounds(under: .identity) }) {
        if node.clip != nil { node = ArtworkNode(content: .group([node])) }
        node.clip = clip
      }
    }
    node.transform = style.transform
    if style.transform != .identity && (style.origin != nil || style.turnsInOwnBox) {
      let box: Rect = style.turnsInOwnBox ? content.bounds(under: .identity) : Rect(min: .zero, max: context.viewport)
      let origin: Point =
        style.origin.map { Point($0.x.resolved(.x, in: box.size), $0.y.resolved(.y, in: box.size)) } ?? .zero
      if !box.isEmpty { node.transform = style.transform.about(box.min + origin) }
    }
    if tag.name == "use" { node.transform = node.transform * .translation(point("x", "y", in: context)) }
    try requireBounded(node.transform.magnitude, at: tag)
    node.opacity = style.opacity
    if !context.isCopy, let id: XMLText = tag["id"], ids[id] == tag { node.id = id.string }
    guard node.depth <= Limit.layers else {
      throw fault(
        "groups, viewports and clips nest more than \(Limit.layers) deep", at: tag, hint: "ungroup some of them")
    }
    return node.transform.inverse == nil ? [] : [node]
  }

  func reportLosses(of style: Style, at tag: XMLTag) {
    for declaration in style.unreadable { warnUnreadable(declaration.name, declaration.value, at: tag) }
    for name in style.unsupported {
      warn(
        "\(name.string) is not supported, so this is drawn without it", at: tag, attribute: name,
        hint: name.hasPrefix("mask") ? "use a clip path instead" : "remove it, or flatten its effect into shapes")
    }
  }
}

extension XMLTag {
  /// As for an English reader whose viewer has no extensions.
  fileprivate var meetsConditions: Bool {
    guard self["requiredExtensions"] == nil else { return false }
    return self["systemLanguage"].map { list in
      list.string.split { $0 == "," || $0 == " " }.contains { $0 == "en" || $0.hasPrefix("en-") }
    } ?? true
  }
}
