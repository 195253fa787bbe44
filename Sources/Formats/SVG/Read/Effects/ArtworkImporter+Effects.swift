import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// What filters, masks and blend modes share.
extension ArtworkImporter {
  /// By default a filter or a mask reaches this part of the element's size beyond it, on each side.
  private static let defaultRegionMargin: Double = 0.1

  /// Applies the element's filter and then its mask. `box` is the element's bounding box.
  func addEffects(to node: inout ArtworkNode, box: () -> Rect, _ context: ElementContext) throws(Diagnostic) {
    // A clip path takes only outlines.
    guard !context.isClip else { return }
    if let effects = try movingFilter(of: context) {
      for effect in effects { node.add(effect) }
    } else if let filter = context.style.filter {
      try addFilter(filter, to: &node, box: box(), context)
    }
    if let address = context.style.maskAddress { try addMask(at: address, to: &node, box: box(), context) }
  }

  /// A span or a part of a label can have no effect of its own.
  func warnOfEffects(on context: ElementContext) {
    let style = context.style
    guard style.filter != nil || style.maskAddress != nil || style.blend != .normal else { return }
    warnings.add(
      "a part of a text is drawn without its filter, mask or blend mode", at: context.tag,
      hint: "give that to the whole text")
  }

  /// The rectangle that `x`, `y`, `width` and `height` give a filter, a mask or a pattern, in the space of the element
  /// that uses it. The attribute named `units` says whether those are parts of that element's `box`.
  func region(
    of definition: ElementContext, units: StaticString, box: Rect,
    defaultMargin margin: Double = ArtworkImporter.defaultRegionMargin
  ) throws(Diagnostic) -> Rect {
    var context = definition
    let usesBox = definition.tag[units]?.matchesIgnoringCase("userSpaceOnUse") != true
    if usesBox { context.viewport = Point(1, 1) }

    func side(_ name: StaticString, along axis: SVGLength.Axis, default fraction: Double) -> Double {
      length(name, along: axis, in: context) ?? SVGLength.fraction(fraction).resolved(along: axis, in: context.viewport)
    }
    let corner = Point(side("x", along: .x, default: -margin), side("y", along: .y, default: -margin))
    let size = Point(
      side("width", along: .x, default: 1 + 2 * margin), side("height", along: .y, default: 1 + 2 * margin))
    try ImportLimits.requireBounded(corner.length + size.length, at: context.tag)
    guard size.x > 0 && size.y > 0 && !(usesBox && box.isEmpty) else { return .empty }

    let region = Rect(min: corner, max: corner + size)
    return usesBox ? region.transformed(by: Transform(onto: box)) : region
  }
}

extension ArtworkNode {
  /// Adds an effect on top of all that the node has so far. A node's own clip comes after its effects.
  mutating func add(_ effect: ArtworkEffect) {
    if clip != nil { self = .group([self]) }
    effects.append(effect)
  }

  /// Adds a clip on top of all that the node has so far.
  mutating func add(_ newClip: ArtworkClip) {
    if clip != nil { self = .group([self]) }
    clip = newClip
  }
}

extension ArtworkClip {
  /// A rectangle without area leaves nothing.
  init(_ box: Rect) {
    self.init(path: box.size.x > 0 && box.size.y > 0 ? Path(box) : Path(), rule: .nonzero)
  }
}
