import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// The root, and the `svg` and `symbol` elements inside it, which each fit a `viewBox` into a frame.
extension ArtworkImporter {
  /// The whole drawing and its size.
  func drawing() throws(Diagnostic) -> (size: Point, root: ArtworkNode) {
    let viewBox = viewBox(of: root)
    motion?.viewport = viewBox?.size ?? StatedSize(of: root, fonts: FontSizes()).size(withProportionsOf: nil)
    let style = try style(of: root, parent: baseStyle)
    let stated = StatedSize(of: root, fonts: style.inherited.fonts)
    var size = stated.size(withProportionsOf: viewBox)

    let context = ElementContext(tag: root, style: style, viewport: viewBox?.size ?? size)
    try limits.enter(root)
    noteHiddenIDs(context)
    let nodes = style.isDisplayed ? try group(children(of: context), context) : []

    if viewBox == nil { size = stated.size(holding: nodes) }
    guard min(size.x, size.y, context.viewport.x, context.viewport.y) >= ImportLimits.smallestLength else {
      throw root.error("the drawing has no area", hint: "give it a width, height and viewBox above zero")
    }
    try ImportLimits.requireBounded(size.length, at: root)

    let canvas = Rect(min: .zero, max: size)
    // An animated file is the whole picture, whose canvas clips it, unless the root itself is moved.
    let isClipped = motion == nil || style.mayMove
    var picture = try framed(nodes, in: canvas, viewBox: viewBox, isClipped: isClipped, context)
    let backdrop = try background(style.backgroundColor, in: canvas, at: root)
    if !backdrop.isEmpty { picture = .group(backdrop + [picture]) }
    var node = try placed(picture, on: canvas, by: style)
    // Nothing in a drawing blends with what is behind the drawing.
    node.blend = .normal
    try ImportLimits.requireBounded(node.largestNumber(under: .identity), at: root)
    return (size, node.tidied().first ?? .group([]))
  }

  /// Applies the root's clips and transform. To a browser the root is a box on a page, so they are measured in that
  /// box's pixels, and the transform turns about its centre.
  private func placed(
    _ picture: ArtworkNode, on canvas: Rect, by style: ComputedStyle
  ) throws(Diagnostic) -> ArtworkNode {
    let mayMove = motion != nil && style.mayMove
    guard style.transform != .identity || style.clipAddress != nil || mayMove else { return picture }

    var box = ArtworkNode.group([picture])
    let context = ElementContext(tag: root, style: style, viewport: canvas.size)
    try addClips(to: &box, box: canvas, context)
    if mayMove {
      let page = TransformBox(corner: .zero, size: Vector(canvas.size), defaultOrigin: Point(0.5, 0.5))
      box.motion = NodeMotion(placements: try placements(of: context, in: page))
    } else {
      box.transform = style.transform.about(style.origin?.resolved(in: canvas.size) ?? canvas.center)
    }
    try ImportLimits.requireBounded(box.transform.magnitude, at: root)
    try ImportLimits.requireShallow(box, at: root)

    let nodes = box.transform.inverse == nil ? [] : [box]
    return try framed(nodes, in: canvas, viewBox: nil, of: root, isClipped: motion == nil)
  }

  /// Draws an `svg` or `symbol` element, as at most one node.
  func viewport(_ context: ElementContext, in outer: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    let corner = point("x", "y", in: context)
    let size = Point(
      side("width", along: .x, of: context, in: outer), side("height", along: .y, of: context, in: outer))
    let viewBox = viewBox(of: context.tag)

    var inner = context
    inner.viewport = viewBox?.size ?? size
    guard min(size.x, size.y, inner.viewport.x, inner.viewport.y) > 0 else { return [] }

    let nodes = try children(of: inner)
    let frame = Rect(min: corner, max: corner + size)
    return try finished(
      framed(nodes, in: frame, viewBox: viewBox, isClipped: !context.style.showsOverflow, context), context)
  }

  /// A `use` element's size overrides that of what it uses. Without either, a viewport fills the one around it.
  private func side(
    _ name: StaticString, along axis: SVGLength.Axis, of context: ElementContext, in outer: ElementContext
  ) -> Double {
    if outer.tag.name == "use", let side = length(name, along: axis, in: outer) { return side }
    return length(name, along: axis, in: context) ?? SVGLength.fraction(1).resolved(along: axis, in: context.viewport)
  }

  /// As the other `framed`, for an element whose `viewBox` may be animated.
  private func framed(
    _ nodes: [ArtworkNode], in frame: Rect, viewBox: Rect?, isClipped: Bool, _ context: ElementContext
  ) throws(Diagnostic) -> ArtworkNode {
    if let moving = try movingViewport(of: nodes, in: frame, isClipped: isClipped, context) { return moving }
    return try framed(nodes, in: frame, viewBox: viewBox, of: context.tag, isClipped: isClipped)
  }

  func framed(
    _ nodes: [ArtworkNode], in frame: Rect, viewBox: Rect?, of tag: XMLTag, isClipped: Bool
  ) throws(Diagnostic) -> ArtworkNode {
    let fitted = viewBox.map { Transform(fitting: $0, into: frame, aspectRatio: tag["preserveAspectRatio"]) }
    var node = ArtworkNode.group(nodes)
    node.transform = fitted ?? .translation(frame.min)

    let inverse = node.transform.inverse
    try ImportLimits.requireBounded(node.transform.magnitude + (inverse?.magnitude ?? .infinity), at: tag)
    if isClipped, let inverse {
      let outline = Path.rectangle(size: frame.size).transformed(by: inverse * .translation(frame.center))
      node.clip = ArtworkClip(path: outline, rule: .nonzero)
    }
    return node
  }

  func viewBox(of tag: XMLTag) -> Rect? {
    guard let text = tag["viewBox"] else { return nil }
    if let box = text.viewBox { return box }
    warnings.addUnreadable(text, of: "viewBox", at: tag)
    return nil
  }
}

/// The root's `width` and `height`. A percentage counts as missing, since there is no page around the drawing.
private struct StatedSize {
  /// A browser's size for an image that states none.
  private static let fallback: Point = .init(300, 150)

  private let width: Double?
  private let height: Double?

  init(of root: XMLTag, fonts: FontSizes) {
    func side(_ name: StaticString) -> Double? {
      guard let text = root[name], case .absolute(let side) = SVGLength(text, fonts: fonts) else { return nil }
      return side
    }
    width = side("width")
    height = side("height")
  }

  func size(withProportionsOf viewBox: Rect?) -> Point {
    guard let box = viewBox?.size else { return Point(width ?? Self.fallback.x, height ?? Self.fallback.y) }
    let widthForHeight = height.map { $0 * box.x / box.y }
    let heightForWidth = width.map { $0 * box.y / box.x }
    return Point(width ?? widthForHeight ?? box.x, height ?? heightForWidth ?? box.y)
  }

  /// Without a `viewBox`, a missing side reaches as far as anything is painted.
  func size(holding nodes: [ArtworkNode]) -> Point {
    if let width, let height { return Point(width, height) }
    let ink = ArtworkNode.group(nodes).inkBounds(under: .identity).max
    return Point(width ?? (ink.x > 0 ? ink.x : Self.fallback.x), height ?? (ink.y > 0 ? ink.y : Self.fallback.y))
  }
}
