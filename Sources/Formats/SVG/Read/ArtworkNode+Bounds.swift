import WhorlGeometry

/// Measures of a node. In each, `outer` maps the space around the node to the space of the result.
extension ArtworkNode {
  /// SVG's bounding box: that of the outlines, painted or not, without strokes or clips.
  package func bounds(under outer: Transform) -> Rect {
    let map = outer * transform
    switch content {
    case .shape(let shape): return shape.path.transformed(by: map).bounds
    case .group(let nodes): return nodes.reduce(.empty) { $0.union($1.bounds(under: map)) }
    }
  }

  /// The box around all that is painted, before any clip.
  func inkBounds(under outer: Transform) -> Rect {
    let map = outer * transform
    switch content {
    case .shape(let shape): return shape.inkBounds(under: map)
    case .group(let nodes): return nodes.reduce(.empty) { $0.union($1.inkBounds(under: map)) }
    }
  }

  /// Whether all that is painted is known to lie in `box`.
  func stays(in box: Rect, under outer: Transform) -> Bool {
    let map = outer * transform
    if let clip, box.holds(clip.path.transformed(by: map).bounds) { return true }
    switch content {
    case .shape(let shape): return shape.stays(in: box, under: map)
    case .group(let nodes): return nodes.allSatisfy { $0.stays(in: box, under: map) }
    }
  }

  /// The largest coordinate or scale, in any node's own space or after `outer`. It is infinite if one is not a number.
  func largestNumber(under outer: Transform) -> Double {
    let map = outer * transform
    var largest = map.magnitude.isNaN ? .infinity : map.magnitude
    if let clip { largest = max(largest, clip.path.largestCoordinate(under: map)) }
    switch content {
    case .shape(let shape): return max(largest, shape.path.largestCoordinate(under: map))
    case .group(let nodes): return nodes.reduce(largest) { max($0, $1.largestNumber(under: map)) }
    }
  }

  /// How many nodes lie on the longest way from this one to a shape, both included.
  var depth: Int {
    guard case .group(let nodes) = content else { return 1 }
    return 1 + nodes.reduce(0) { max($0, $1.depth) }
  }
}

extension ArtworkShape {
  /// No part of the stroke is further than this from the outline.
  var strokeMargin: Double {
    let squareCap = 2.0.squareRoot()
    let join = style.join == .miter ? style.miterLimit : 1
    return lineWidth / 2 * max(squareCap, join)
  }

  fileprivate func inkBounds(under map: Transform) -> Rect {
    if stroke != nil { return path.strokeBounds(width: lineWidth, style: style, transform: map) }
    return fill == nil ? .empty : path.transformed(by: map).bounds
  }

  /// Measuring a stroke is slow, so the box around the points and handles is tried first.
  fileprivate func stays(in box: Rect, under map: Transform) -> Bool {
    var hull = Rect.empty
    for contour in path.contours {
      for point in contour.points { hull.include(map.apply(to: point)) }
    }
    let margin = stroke == nil ? 0 : strokeMargin * map.singularValues.scale.x
    return box.holds(hull.outset(by: Point(margin, margin))) || box.holds(inkBounds(under: map))
  }
}

extension Path {
  /// The largest coordinate before or after `map`. It is infinite if one is not a number.
  func largestCoordinate(under map: Transform) -> Double {
    var largest = 0.0
    for contour in contours {
      for point in contour.points {
        let mapped = map.apply(to: point)
        guard mapped.isFinite else { return .infinity }
        largest = max(largest, max(abs(point.x), abs(point.y)), max(abs(mapped.x), abs(mapped.y)))
      }
    }
    return largest
  }
}

extension Transform {
  /// The sum of the sizes of the six entries, which is not a number if any entry is not.
  var magnitude: Double { abs(a) + abs(b) + abs(c) + abs(d) + abs(e) + abs(f) }
}
