import WhorlGeometry
import WhorlSupport

/// Clip paths, each of which becomes one outline.
extension ArtworkImporter {
  /// What a clip path leaves visible. One that is animated is the content of a mask.
  private enum Region {
    case still(ArtworkClip)
    case moving(ArtworkNode)
  }

  /// Each clip of an intersection becomes a group around the element, so there may be only a few.
  private static let intersectionLimit: Int = 4
  /// Beyond this many shapes in a clip path, they are taken to overlap without comparing each pair.
  private static let pairingLimit: Int = 200
  private static let mergeHint: String = "merge its shapes into one path"

  /// Clips a node as its element's `clip-path` says. `box` stands in for the node's own bounding box.
  func addClips(to node: inout ArtworkNode, box: Rect? = nil, _ context: ElementContext) throws(Diagnostic) {
    guard let address = context.style.clipAddress else { return }
    let unclipped = node
    let regions = try clips(at: address, for: context) {
      if box == nil { warnIfBoxMoves(of: unclipped, context) }
      return box ?? unclipped.sweptBounds
    }
    for clip in regions {
      switch clip {
      case .still(let region): node.add(region)
      case .moving(let content): node.add(.mask(content, channel: .alpha))
      }
    }
  }

  /// For a node that a clip or a mask is placed on by `objectBoundingBox` units.
  func warnIfBoxMoves(of node: ArtworkNode, _ context: ElementContext) {
    guard !node.placingSignals.isEmpty else { return }
    warnings.add(
      "a clip or a mask does not follow the bounding box of what moves in this", at: context.tag,
      hint: "give its content in userSpaceOnUse units")
  }

  /// The regions whose intersection a clip path leaves visible, in the coordinates of the element that it clips.
  private func clips(
    at address: XMLText, for user: ElementContext, bounds: () -> Rect
  ) throws(Diagnostic) -> [Region] {
    guard let tag = definition("clipPath", at: address, from: user.tag) else { return [] }
    try limits.enter(tag)
    defer { limits.leave() }

    let style = try style(ofDefinition: tag)
    let context = ElementContext(tag: tag, style: style, viewport: user.viewport, isCopy: true, isClip: true)
    warnings.addLosses(of: style, at: tag)

    var units = Transform.identity
    if let name = tag["clipPathUnits"], name == "objectBoundingBox" {
      let box = bounds()
      units = box.isEmpty ? .scale(0, 0) : Transform(onto: box)
    }

    let nodes = try children(of: context)
    let moving = try movingClip(of: nodes, units: units, context)
    let content = ClipPathContent(moving == nil ? nodes : [], under: style.transform * units)
    var further = content.clips.map(Region.still)
    if content.outlines.count > 1 && !further.isEmpty {
      warnings.add("clips on the several shapes of a clip path are ignored", at: tag, hint: Self.mergeHint)
      further = []
    }
    if let outer = style.clipAddress { further += try clips(at: outer, for: context, bounds: bounds) }
    guard further.count < Self.intersectionLimit else {
      throw tag.error("more than \(Self.intersectionLimit) clip paths clip each other", hint: Self.mergeHint)
    }
    return [moving.map(Region.moving) ?? .still(union(of: content.outlines, at: tag))] + further
  }

  /// Shapes that lie apart keep their rule. Overlapping ones add up under the nonzero rule once all wind the same way.
  private func union(of parts: [ArtworkClip], at tag: XMLTag) -> ArtworkClip {
    guard parts.count > 1 else { return parts.first ?? ArtworkClip(path: Path(), rule: .nonzero) }

    // The rule matters only to a part with several contours, which may have holes.
    let compound = parts.filter { $0.path.contours.count > 1 }
    let rule = (compound.first ?? parts[0]).rule
    if lieApart(parts) && compound.allSatisfy({ $0.rule == rule }) {
      return ArtworkClip(path: Path(contours: parts.flatMap(\.path.contours)), rule: rule)
    }

    if !compound.isEmpty {
      warnings.add("holes in a clip path of overlapping shapes may be drawn wrongly", at: tag, hint: Self.mergeHint)
    }
    return ArtworkClip(path: Path(contours: parts.flatMap(\.path.clockwiseContours)), rule: .nonzero)
  }

  private func lieApart(_ parts: [ArtworkClip]) -> Bool {
    guard parts.count <= Self.pairingLimit else { return false }
    let boxes = parts.map(\.path.bounds)
    return boxes.indices.allSatisfy { index in !boxes[..<index].contains { $0.overlaps(boxes[index]) } }
  }
}

/// What the children of a clip path draw, in the coordinates of the element that it clips.
private struct ClipPathContent {
  private(set) var outlines: [ArtworkClip] = []
  /// The clips that the children have themselves.
  private(set) var clips: [ArtworkClip] = []

  init(_ nodes: [ArtworkNode], under map: Transform) {
    for node in nodes { add(node, under: map) }
  }

  private mutating func add(_ node: ArtworkNode, under outer: Transform) {
    let map = outer * node.transform
    if let clip = node.clip { clips.append(ArtworkClip(path: clip.path.transformed(by: map), rule: clip.rule)) }
    switch node.content {
    case .shape(let shape): outlines.append(ArtworkClip(path: shape.path.transformed(by: map), rule: shape.fillRule))
    case .image: break
    case .group(let children): for child in children { add(child, under: map) }
    }
  }
}

extension Path {
  /// The contours, all reversed if the path as a whole runs anticlockwise.
  fileprivate var clockwiseContours: [Contour] {
    let area = contours.reduce(0) { $0 + $1.polygonArea }
    return area >= 0 ? contours : contours.map { Contour(points: $0.points.reversed(), isClosed: true) }
  }
}

extension Contour {
  /// The area of the polygon through the points and handles, which is positive if that runs clockwise.
  fileprivate var polygonArea: Double {
    zip(points, points.dropFirst() + [start]).reduce(0) { $0 + $1.0.cross($1.1) } / 2
  }
}
