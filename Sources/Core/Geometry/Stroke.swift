package enum LineCap: String, CaseIterable, Sendable { case butt, round, square }
package enum LineJoin: String, CaseIterable, Sendable { case miter, round, bevel }
package enum FillRule: String, CaseIterable, Sendable { case nonzero, evenodd }

/// What shapes a stroke besides its width.
package struct StrokeStyle: Hashable, Sendable {
  package var cap: LineCap
  package var join: LineJoin
  package var miterLimit: Double = 10
  /// Lengths of dash and gap in turn, an even number of them; empty for a solid line.
  package var dashes: [Double] = []
  package var dashOffset: Double = 0

  package init(cap: LineCap = .butt, join: LineJoin = .miter) {
    self.cap = cap
    self.join = join
  }
}

extension Path {
  /// The bounds of the stroked path after `transform`, with caps and joins. Curved edges are sampled, and dashes
  /// count as solid.
  package func strokeBounds(width: Double, style: StrokeStyle, transform: Transform = .identity) -> Rect {
    let radius: Double = width / 2
    let pen: Point = Point(Point(transform.a, transform.c).length, Point(transform.b, transform.d).length) * radius
    if style.cap == .round && style.join == .round { return transformed(by: transform).bounds.outset(by: pen) }
    var result: Rect = .empty
    func include(_ point: Point) { result.include(transform.apply(to: point)) }
    func includeDisc(at point: Point) { result = result.union(Rect(center: transform.apply(to: point), size: pen * 2)) }
    func unit(_ vector: Point) -> Point { vector * (1 / max(vector.length, .leastNormalMagnitude)) }
    func includeEdges(at point: Point, heading: Point) {
      include(point + Point(-heading.y, heading.x) * radius)
      include(point - Point(-heading.y, heading.x) * radius)
    }
    func includeCap(at point: Point, heading: Point) {
      if style.cap == .round { includeDisc(at: point) }
      if style.cap == .square { includeEdges(at: point + heading * radius, heading: heading) }
    }
    for contour in contours {
      let segments: [Cubic] = contour.segments.filter { $0.length > 0 }
      guard let first: Cubic = segments.first, let last: Cubic = segments.last else {
        for x in [-1.0, 1] { includeCap(at: contour.start, heading: Point(x, 0)) }
        continue
      }
      for segment in segments {
        let steps: Int = segment.isLine ? 1 : 64
        for step in 0...steps {
          let u: Double = Double(step) / Double(steps)
          includeEdges(at: segment.point(at: u), heading: unit(segment.direction(at: u)))
        }
      }
      for (before, after) in zip(segments, segments.dropFirst() + (contour.isClosed ? [first] : [])) {
        let (arriving, leaving): (Point, Point) = (unit(before.direction(at: 1)), unit(after.direction(at: 0)))
        let ratio: Double = (2 / max(1 + arriving.dot(leaving), 1e-12)).squareRoot()
        if style.join == .round && ratio > 1 + 1e-9 { includeDisc(at: after.start) }
        if style.join == .miter && ratio > 1 + 1e-9 && ratio <= style.miterLimit {
          include(after.start + unit(arriving - leaving) * (ratio * radius))
        }
      }
      if !contour.isClosed {
        includeCap(at: first.start, heading: -unit(first.direction(at: 0)))
        includeCap(at: last.end, heading: unit(last.direction(at: 1)))
      }
    }
    return result
  }
}
