import WhorlGeometry

extension ArtworkNode {
  /// SVG's bounding box: of the outlines, painted or not, without strokes or clips.
  func bounds(under outer: Transform) -> Rect {
    let map: Transform = outer * transform
    switch content {
    case .shape(let shape): return shape.path.transformed(by: map).bounds
    case .group(let nodes): return nodes.reduce(.empty) { $0.union($1.bounds(under: map)) }
    }
  }

  /// Holds all that is painted. Shapes that are plainly inside `ignored` are skipped, to spare measuring their strokes.
  func inkBounds(under outer: Transform, ignoring ignored: Rect = .empty) -> Rect {
    let map: Transform = outer * transform
    var ink: Rect = .empty
    switch content {
    case .group(let nodes): for node in nodes { ink = ink.union(node.inkBounds(under: map, ignoring: ignored)) }
    case .shape(let shape): ink = shape.inkBounds(under: map, ignoring: ignored)
    }
    guard let clip: ArtworkClip, !ink.isEmpty else { return ink }
    return ink.intersection(clip.path.transformed(by: map).bounds)
  }

  /// The largest coordinate or scale, in any node's own space or after `outer`; infinite if one is not a number.
  func reach(under outer: Transform) -> Double {
    let map: Transform = outer * transform
    var reach: Double = map.magnitude.isNaN ? .infinity : map.magnitude
    if let clip: ArtworkClip { reach = max(reach, clip.path.reach(under: map)) }
    switch content {
    case .shape(let shape): return max(reach, shape.path.reach(under: map))
    case .group(let nodes): return nodes.reduce(reach) { max($0, $1.reach(under: map)) }
    }
  }

  /// Without what paints nothing, clips that cut nothing, and groups that change nothing.
  func tidied() -> ArtworkNode? {
    var node: ArtworkNode = self
    switch content {
    case .shape(let shape): if shape.fill == nil && shape.stroke == nil { return nil }
    case .group(let nodes):
      var kept: [ArtworkNode] = []
      for child in nodes {
        guard let child: ArtworkNode = child.tidied() else { continue }
        if child.isPlain, case .group(let inner) = child.content { kept += inner } else { kept.append(child) }
      }
      guard !kept.isEmpty else { return nil }
      node.content = .group(kept)
    }
    if let clip: ArtworkClip {
      guard !clip.path.isEmpty else { return nil }
      if clip.spares(node.content) { node.clip = nil }
    }
    return node
  }

  private var isPlain: Bool { id == nil && transform == .identity && opacity == 1 && clip == nil }
}

extension ArtworkClip {
  /// Editors round coordinates, so shapes drawn up to an edge stick out by about this share of their frame.
  private static let slack: Double = 3e-4

  /// Whether this is an upright rectangle around all of the content.
  fileprivate func spares(_ content: ArtworkNode.Content) -> Bool {
    guard path.contours.count == 1 && path.contours[0].points.count <= 16 else { return false }
    let box: Rect = path.bounds
    let edges: [Cubic] = Contour(points: path.contours[0].points, isClosed: true).segments.filter { $0.start != $0.end }
    let isUpright: Bool = edges.allSatisfy { $0.isLine && ($0.start.x == $0.end.x || $0.start.y == $0.end.y) }
    guard edges.count == 4 && isUpright && Set(edges.map(\.start)) == Set(box.corners) else { return false }
    let ink: Rect = ArtworkNode(content: content).inkBounds(under: .identity, ignoring: box)
    return box.outset(by: Point(1, 1) * (min(box.size.x, box.size.y) * Self.slack)).holds(ink)
  }
}

extension ArtworkShape {
  /// No part of the stroke is further than this from the outline.
  var strokeMargin: Double { lineWidth / 2 * max(2.0.squareRoot(), style.join == .miter ? style.miterLimit : 1) }

  fileprivate func inkBounds(under map: Transform, ignoring ignored: Rect) -> Rect {
    guard fill != nil || stroke != nil else { return .empty }
    var hull: Rect = .empty
    for contour in path.contours { for point in contour.points { hull.include(map.apply(to: point)) } }
    let margin: Double = stroke == nil ? 0 : strokeMargin * map.singularValues.scale.x
    if ignored.holds(hull.outset(by: Point(margin, margin))) { return .empty }
    return stroke == nil
      ? path.transformed(by: map).bounds : path.strokeBounds(width: lineWidth, style: style, transform: map)
  }
}

extension Path {
  func reach(under map: Transform) -> Double {
    var reach: Double = 0
    for contour in contours {
      for point in contour.points {
        let mapped: Point = map.apply(to: point)
        guard mapped.isFinite else { return .infinity }
        reach = max(reach, max(max(abs(point.x), abs(point.y)), max(abs(mapped.x), abs(mapped.y))))
      }
    }
    return reach
  }
}

extension Rect {
  var corners: [Point] { [min, Point(max.x, min.y), max, Point(min.x, max.y)] }

  func overlaps(_ other: Rect) -> Bool {
    let shared: Point = intersection(other).size
    return shared.x > 0 && shared.y > 0
  }

  fileprivate func holds(_ other: Rect) -> Bool { union(other) == self }

  fileprivate func intersection(_ other: Rect) -> Rect {
    let low: Point = Point(Swift.max(min.x, other.min.x), Swift.max(min.y, other.min.y))
    let high: Point = Point(Swift.min(max.x, other.max.x), Swift.min(max.y, other.max.y))
    return low.x <= high.x && low.y <= high.y ? Rect(min: low, max: high) : .empty
  }
}
