import WhorlGeometry

/// Measures of a node. In each, `outer` maps the space around the node to the space of the result.
extension ArtworkNode {
  /// SVG's bounding box: that of the outlines, painted or not, without strokes, markers or clips.
  package func bounds(under outer: Transform, at time: Double = 0) -> Rect {
    let map = (motion.map { outer * $0.transform(at: time) } ?? outer) * transform
    switch content {
    case .shape(let shape): return (shape.motion?.outline?.path(at: time) ?? shape.path).transformed(by: map).bounds
    case .image(let image): return Rect(min: .zero, max: image.size).transformed(by: map)
    case .group(let nodes):
      return nodes.reduce(.empty) { $1.markerProgress == nil ? $0.union($1.bounds(under: map, at: time)) : $0 }
    }
  }

  /// The box around all that is painted, before any effect or clip.
  func inkBounds(under outer: Transform) -> Rect {
    let map = (motion.map { outer * $0.transform(at: 0) } ?? outer) * transform
    switch content {
    case .shape(let shape): return shape.inkBounds(under: map)
    case .image: return bounds(under: outer)
    case .group(let nodes): return nodes.reduce(.empty) { $0.union($1.inkBounds(under: map)) }
    }
  }

  /// Whether all that is painted is known to lie in `box`.
  func stays(in box: Rect, under outer: Transform) -> Bool {
    guard motion?.placements.isEmpty != false else { return false }
    let map = outer * transform
    if let clip, box.holds(clip.path.transformed(by: map).bounds) { return true }

    let reach = effects.isEmpty ? 0 : effects.reduce(0) { $0 + $1.reach } * map.singularValues.scale.x
    let inner = box.outset(by: Point(-reach, -reach))
    guard inner.min.x <= inner.max.x && inner.min.y <= inner.max.y else { return false }
    switch content {
    case .shape(let shape): return shape.motion?.outline == nil && shape.stays(in: inner, under: map)
    case .image: return inner.holds(bounds(under: outer))
    case .group(let nodes): return nodes.allSatisfy { $0.stays(in: inner, under: map) }
    }
  }

  /// The largest coordinate or scale, in any node's own space or after `outer`. It is infinite if one is not a number.
  func largestNumber(under outer: Transform) -> Double {
    let map = (motion.map { outer * $0.furthestTransform } ?? outer) * transform
    var largest = map.magnitude.isNaN ? .infinity : map.magnitude
    if let clip { largest = max(largest, clip.path.largestCoordinate(under: map)) }
    for effect in effects {
      largest = max(largest, effect.mask?.largestNumber(under: map) ?? effect.reach * map.singularValues.scale.x)
    }
    switch content {
    case .image(let image): return max(largest, Path(Rect(min: .zero, max: image.size)).largestCoordinate(under: map))
    case .shape(let shape): return max(largest, shape.path.largestCoordinate(under: map))
    case .group(let nodes): return nodes.reduce(largest) { max($0, $1.largestNumber(under: map)) }
    }
  }

  /// How many nodes lie on the longest way from this one to a shape, both included. Each effect and each moving
  /// placement counts as one.
  var depth: Int {
    let maskDepth = effects.reduce(0) { max($0, $1.mask?.depth ?? 0) }
    return max(motion?.placements.count ?? 0, 1) + effects.count + children.reduce(maskDepth) { max($0, $1.depth) }
  }

  /// How many points the plain outlines in the node have, handles included.
  var pointCount: Int {
    if case .shape(let shape) = content { shape.path.pointCount } else { children.reduce(0) { $0 + $1.pointCount } }
  }
}

extension ArtworkShape {
  /// No part of the stroke is further than this from the outline.
  var strokeMargin: Double {
    let squareCap = 2.0.squareRoot()
    let join = style.join == .miter ? style.miterLimit : 1
    return lineWidth / 2 * max(squareCap, join)
  }

  private var penMargin: Double { (lettering?.penWidth ?? 0) / 2 }

  fileprivate func inkBounds(under map: Transform) -> Rect {
    if stroke != nil { return path.strokeBounds(width: lineWidth, style: style, transform: map) }
    guard fill != nil else { return .empty }
    let margin = penMargin * map.singularValues.scale.x
    return path.transformed(by: map).bounds.outset(by: Point(margin, margin))
  }

  /// Measuring a stroke is slow, so the box around the points and handles is tried first.
  fileprivate func stays(in box: Rect, under map: Transform) -> Bool {
    var hull = Rect.empty
    for contour in path.contours {
      for point in contour.points { hull.include(map.apply(to: point)) }
    }
    let margin = (stroke == nil ? penMargin : strokeMargin) * map.singularValues.scale.x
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
