import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// Masks. One that is a plain shape becomes a clip, which more players can draw.
extension ArtworkImporter {
  func addMask(
    at address: XMLText, to node: inout ArtworkNode, box: Rect, _ user: ElementContext
  ) throws(Diagnostic) {
    guard let tag = definition("mask", at: address, from: user.tag) else { return }
    try limits.enter(tag)
    defer { limits.leave() }

    let context = ElementContext(tag: tag, style: try style(ofDefinition: tag), viewport: user.viewport, isCopy: true)
    if tag["maskContentUnits"]?.matchesIgnoringCase("objectBoundingBox") == true { warnIfBoxMoves(of: node, user) }
    let content = try content(ofMask: context, box: box)
    node.add(maskContent: content, channel: context.style.keyword("mask-type")?.string == "alpha" ? .alpha : .luminance)
    if let outer = context.style.maskAddress { try addMask(at: outer, to: &node, box: box, context) }
  }

  /// What the mask paints, as at most one node.
  private func content(ofMask context: ElementContext, box: Rect) throws(Diagnostic) -> [ArtworkNode] {
    let children = try children(of: context)
    let usesBox = context.tag["maskContentUnits"]?.matchesIgnoringCase("objectBoundingBox") == true
    guard !usesBox || (box.size.x > 0 && box.size.y > 0) else { return [] }

    let region = try region(of: context, units: "maskUnits", box: box)
    let content = ArtworkNode.group(children, under: usesBox ? Transform(onto: box) : .identity, in: region).tidied()
    if content.first?.clip == nil { try passOverGrowth(ofRegion: context) }
    return content
  }
}

extension ArtworkNode {
  /// The nodes under a transform, and cut off at a rectangle that lies outside that transform.
  static func group(_ nodes: [ArtworkNode], under transform: Transform, in region: Rect) -> ArtworkNode {
    var inner = ArtworkNode.group(nodes)
    inner.transform = transform
    var outer = ArtworkNode.group([inner])
    outer.clip = ArtworkClip(region)
    return outer
  }

  fileprivate mutating func add(maskContent: [ArtworkNode], channel: Mask.Channel) {
    guard let content = maskContent.first else { return add(ArtworkClip(.empty)) }
    guard let clip = content.asClip(channel: channel) else { return add(.mask(content, channel: channel)) }
    add(clip)
  }

  /// The node's outline, if that is one fill through which all shows.
  private func asClip(channel: Mask.Channel) -> ArtworkClip? {
    guard opacity == 1 && clip == nil && effects.isEmpty && !isAnimated else { return nil }

    var inner: ArtworkClip?
    if children.count == 1 {
      inner = children[0].asClip(channel: channel)
    } else if case .shape(let shape) = content, case .color(let color) = shape.fill {
      let isClear = [color.light, color.dark].allSatisfy {
        channel == .alpha ? $0.alpha == 1 : $0 == Color(hex: 0xFFFFFF)
      }
      let isOnlyFilled = shape.stroke == nil && shape.lettering?.penWidth == nil
      inner = isClear && isOnlyFilled ? ArtworkClip(path: shape.path, rule: shape.fillRule) : nil
    }
    return inner.map { ArtworkClip(path: $0.path.transformed(by: transform), rule: $0.rule) }
  }
}
