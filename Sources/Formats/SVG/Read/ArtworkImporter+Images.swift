import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// Embedded images, and the patterns of a single tile with which editors fill a shape with one.
extension ArtworkImporter {
  /// Editors round a tile's size, so it may miss the shape's edge by this part of the shape's size.
  private static let tileTolerance: Double = 1e-3

  func image(_ context: ElementContext) throws(Diagnostic) -> [ArtworkNode] {
    guard context.style.inherited.isVisible, !context.isClip, let bitmap = try bitmap(of: context.tag) else {
      return []
    }

    // A side that is not stated follows from the image's proportions.
    let width = length("width", along: .x, in: context)
    let height = length("height", along: .y, in: context)
    let scale = width.map { $0 / bitmap.size.x } ?? height.map { $0 / bitmap.size.y } ?? 1
    let size = Point(width ?? bitmap.size.x * scale, height ?? bitmap.size.y * scale)
    guard size.x > 0 && size.y > 0 else { return [] }

    if context.style.keyword("image-rendering")?.isOne(of: ["pixelated", "crisp-edges"]) == true {
      warnings.add(
        "the image's pixels are drawn smooth", at: context.tag, hint: "embed it at the size that it has here")
    }
    let corner = point("x", "y", in: context)
    let node = try framed(
      [ArtworkNode(content: .image(bitmap))], in: Rect(min: corner, max: corner + size),
      viewBox: Rect(min: .zero, max: bitmap.size), of: context.tag, isClipped: true)
    return try finished(node, context)
  }

  private func bitmap(of tag: XMLTag) throws(Diagnostic) -> Bitmap? {
    if let known = bitmaps[tag] { return known }
    // An outside address has had its warning.
    guard let address = tag.link, address.hasPrefix("data:") else { return nil }

    let types: [StaticString] = ["data:image/png", "data:image/jpeg", "data:image/jpg"]
    guard types.contains(where: address.hasPrefixIgnoringCase) else {
      warnings.add(
        "an image that is neither PNG nor JPEG is left out", at: tag, hint: "embed it in one of those formats")
      return nil
    }
    do {
      bitmaps[tag] = try Bitmap(dataURL: address.string)
    } catch {
      throw error.placed(at: tag.location(ofAttribute: XMLText("href")))
    }
    return bitmaps[tag]
  }

  // MARK: Patterns

  /// The shape's fill, if that is a pattern of which one tile covers the shape. The result is that tile, clipped.
  func singleTile(filling shape: ArtworkShape, _ user: ElementContext) throws(Diagnostic) -> [ArtworkNode]? {
    guard case .reference(let address, _) = user.style.inherited.fill,
      let tag = address.fragment.flatMap(ids.element), tag.name == "pattern", tag.hasChildren, !limits.isDrawing(tag),
      tag["patternTransform"] == nil, tag["width"] != nil, tag["height"] != nil
    else { return nil }

    let context = ElementContext(tag: tag, style: try style(ofDefinition: tag), viewport: user.viewport, isCopy: true)
    let box = shape.path.bounds
    let tile = try region(of: context, units: "patternUnits", box: box, defaultMargin: 0)
    guard min(tile.size.x, tile.size.y, box.size.x, box.size.y) > 0,
      tile.outset(by: box.size * Self.tileTolerance).holds(box)
    else { return nil }

    try limits.enter(tag)
    defer { limits.leave() }
    let viewBox = viewBox(of: tag)
    var content = try framed(children(of: context), in: tile, viewBox: viewBox, of: tag, isClipped: false)
    if viewBox == nil && tag["patternContentUnits"]?.matchesIgnoringCase("objectBoundingBox") == true {
      content.transform = content.transform * .scale(box.size.x, box.size.y)
    }

    var fill = ArtworkNode.group([content])
    fill.clip = ArtworkClip(path: shape.path, rule: shape.fillRule)
    fill.opacity = user.style.inherited.fillOpacity
    return [fill]
  }
}
