import WhorlGeometry

extension Frame {
  /// The topmost shape that can be seen at a point of the canvas. The gaps between dashes count as painted.
  package func shape(at point: Point) -> PaintedShape? {
    items.topmostShape(at: point, opacity: 1)
  }
}

extension [Frame.Item] {
  /// `opacity` is that of the groups around the items.
  fileprivate func topmostShape(at point: Point, opacity: Double) -> PaintedShape? {
    for item in reversed() {
      if let shape = item.topmostShape(at: point, opacity: opacity) { return shape }
    }
    return nil
  }
}

extension Frame.Item {
  fileprivate func topmostShape(at point: Point, opacity: Double) -> PaintedShape? {
    switch self {
    case .shape(let shape):
      return shape.faded(by: opacity).visiblePart?.covers(point) == true ? shape : nil
    case .faded(let items, let ownOpacity):
      return items.topmostShape(at: point, opacity: opacity * ownOpacity)
    case .clipped(let items, let clip):
      return clip.path.encloses(point, by: clip.rule) ? items.topmostShape(at: point, opacity: opacity) : nil
    case .masked(let items, let mask, let mode):
      let isUnderMask = mask.topmostShape(at: point, opacity: 1) != nil
      return isUnderMask != mode.isInverted ? items.topmostShape(at: point, opacity: opacity) : nil
    case .blurred(let items, _, _), .shadowed(let items, _), .blended(let items, _):
      return items.topmostShape(at: point, opacity: opacity)
    }
  }
}

extension PaintedShape {
  /// A stroke reaches at least this many pixels to each side, or a hairline could hardly be pointed at.
  private static let leastReach: Double = 2

  fileprivate func covers(_ point: Point) -> Bool {
    if let fill, fill.path.transformed(by: transform).encloses(point, by: fill.rule) { return true }
    guard let stroke else { return false }

    let scale = abs(transform.determinant).squareRoot()
    let reach = max(stroke.width * scale / 2, Self.leastReach)
    return stroke.path.transformed(by: transform).chords.contains { $0.distance(to: point) <= reach }
  }
}

extension Path {
  /// Whether filling the path would paint the point.
  fileprivate func encloses(_ point: Point, by rule: FillRule) -> Bool {
    var closed = self
    for index in closed.contours.indices { closed.contours[index].isClosed = true }

    let winding = closed.chords.reduce(0) { $0 + $1.crossing(rightOf: point) }
    return rule == .evenodd ? !winding.isMultiple(of: 2) : winding != 0
  }
}

extension Chord {
  /// 1 if the chord goes down across the ray that leads right from the point, -1 if it goes up, and otherwise 0.
  fileprivate func crossing(rightOf point: Point) -> Int {
    guard (start.y <= point.y) != (end.y <= point.y) else { return 0 }

    let meeting = start.mixed(with: end, by: (point.y - start.y) / (end.y - start.y))
    guard meeting.x > point.x else { return 0 }
    return end.y > start.y ? 1 : -1
  }
}
