import WhorlGeometry

extension ArtworkNode {
  /// SVG's bounding box: of the outlines, painted or not, without strokes or clips.
  package func bounds(under outer: Transform) -> Rect {
    let map: Transform = outer * transform
    switch content {
    case .shape(let shape): return shape.path.transformed(by: map).bounds
    case .group(let nodes): return nodes.reduce(.empty) { $0.union($1.bounds(under: map)) }
    }
  }

  /// Holds all that is painted, before any clip.
  func inkBounds(under outer: Transform) -> Rect {
    switch content {
    case .shape(let shape): return shape.inkBounds(under: outer * transform)
    case .group(let nodes): return nodes.reduce(.empty) { $0.union($1.inkBounds(under: outer * transform)) }
    }
  }

  /// Whether all that is painted is known to lie in `box`.
  func stays(in box: Rect, under outer: Transform) -> Bool {
    let map: Transform = outer * transform
    if let clip: ArtworkClip, box.holds(clip.path.transformed(by: map).bounds) { return true }
    switch content {
    case .shape(let shape): return shape.stays(in: box, under: map)
    case .group(let nodes): return nodes.allSatisfy { $0.stays(in: box, under: map) }
    }
  }

  var depth: Int {
    guard case .group(let nodes) = content else { return 1 }
    return 1 + nodes.reduce(0) { max($0, $1.depth) }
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
}

extension ArtworkShape {
  /// No part of the stroke is further than this from the outline.
  var strokeMargin: Double { lineWidth / 2 * max(2.0.squareRoot(), style.join == .miter ? style.miterLimit : 1) }

  fileprivate func inkBounds(under map: Transform) -> Rect {
    if stroke != nil { return path.strokeBounds(width: lineWidth, style: style, transform: map) }
    return fill == nil ? .empty : path.transformed(by: map).bounds
  }

  /// Measuring a stroke is slow, so the hull of the handles is tried first.
  fileprivate func stays(in box: Rect, under map: Transform) -> Bool {
    var hull: Rect = .empty
    for contour in path.contours { for point in contour.points { hull.include(map.apply(to: point)) } }
    let margin: Double = stroke == nil ? 0 : strokeMargin * map.singularValues.scale.x
    return box.holds(hull.outset(by: Point(margin, margin))) || box.holds(inkBounds(under: map))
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
