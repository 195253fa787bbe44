extension Path {
  /// The bounds of the stroked path after `transform`, with caps and joins. Curved edges are sampled, and dashes
  /// count as solid.
  package func strokeBounds(width: Double, style: StrokeStyle, transform: Transform = .identity) -> Rect {
    var stroke = StrokeBounds(radius: width / 2, style: style, transform: transform)

    // Such a stroke is all that a disc sweeps along the path, so its bounds are exact.
    if style.cap == .round && style.join == .round {
      return transformed(by: transform).bounds.outset(by: stroke.discExtent)
    }

    for contour in contours { stroke.include(contour) }
    return stroke.bounds
  }
}

/// Collects the bounds of a stroke's edges, joins and caps. A heading is a direction of length 1.
private struct StrokeBounds {
  /// Half the line width.
  let radius: Double
  let style: StrokeStyle
  let transform: Transform
  private(set) var bounds: Rect = .empty

  /// With this many samples on a quarter circle, the bounds fall short by under 0.01% of its radius.
  private static let samplesPerCurve: Int = 64
  /// A join whose miter is no longer than this, in line widths, is smooth but for rounding errors.
  private static let smoothMiter: Double = 1 + 1e-9

  /// How far a disc of the stroke's radius reaches in x and in y, once it is transformed.
  var discExtent: Point {
    Point(Point(transform.a, transform.c).length, Point(transform.b, transform.d).length) * radius
  }

  mutating func include(_ contour: Contour) {
    let segments = contour.segments.filter { $0.length > 0 }
    guard let first = segments.first, let last = segments.last else {
      // A contour without length shows only its caps, which SVG sets level.
      includeCap(at: contour.start, heading: Point(-1, 0))
      includeCap(at: contour.start, heading: Point(1, 0))
      return
    }

    for segment in segments { includeEdges(of: segment) }
    for (before, after) in zip(segments, segments.dropFirst()) { includeJoin(from: before, to: after) }

    if contour.isClosed {
      includeJoin(from: last, to: first)
    } else {
      includeCap(at: first.start, heading: -unit(first.direction(at: 0)))
      includeCap(at: last.end, heading: unit(last.direction(at: 1)))
    }
  }

  private mutating func includeEdges(of segment: Cubic) {
    let steps = segment.isLine ? 1 : Self.samplesPerCurve
    for step in 0...steps {
      let u = Double(step) / Double(steps)
      includeEdges(at: segment.point(at: u), heading: unit(segment.direction(at: u)))
    }
  }

  /// A bevel adds nothing to the edges of the two segments.
  private mutating func includeJoin(from before: Cubic, to after: Cubic) {
    let arriving = unit(before.direction(at: 1))
    let leaving = unit(after.direction(at: 0))

    // The miter's length in line widths is 1 / cos(turn / 2). The floor keeps it finite where the path doubles back.
    let floor = 1e-12
    let miter = (2 / max(1 + arriving.dot(leaving), floor)).squareRoot()
    guard miter > Self.smoothMiter else { return }

    if style.join == .round {
      includeDisc(at: after.start)
    } else if style.join == .miter && miter <= style.miterLimit {
      include(after.start + unit(arriving - leaving) * (miter * radius))
    }
  }

  private mutating func includeCap(at point: Point, heading: Point) {
    switch style.cap {
    case .butt: break
    case .round: includeDisc(at: point)
    case .square: includeEdges(at: point + heading * radius, heading: heading)
    }
  }

  private mutating func includeEdges(at point: Point, heading: Point) {
    include(point + heading.perpendicular * radius)
    include(point - heading.perpendicular * radius)
  }

  private mutating func includeDisc(at point: Point) {
    bounds = bounds.union(Rect(center: transform.apply(to: point), size: discExtent * 2))
  }

  private mutating func include(_ point: Point) {
    bounds.include(transform.apply(to: point))
  }

  private func unit(_ vector: Point) -> Point { vector * (1 / vector.length.nonzero) }
}
