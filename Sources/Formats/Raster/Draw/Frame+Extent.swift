import WhorlComposition
import WhorlGeometry

// Where the items of a frame paint, which is all that needs to be drawn again when they change.

extension [Frame.Item] {
  /// A rectangle on the canvas that holds all that the items paint.
  var extent: Rect { reduce(.empty) { $0.union($1.extent) } }

  /// A rectangle on the canvas outside which these items and the `earlier` ones look the same.
  func change(since earlier: [Frame.Item]) -> Rect {
    guard count == earlier.count else {
      let sameAtStart = zip(self, earlier).prefix { $0 == $1 }.count
      let own = dropFirst(sameAtStart)
      let theirs = earlier.dropFirst(sameAtStart)
      let sameAtEnd = zip(own.reversed(), theirs.reversed()).prefix { $0 == $1 }.count
      return Array(own.dropLast(sameAtEnd) + theirs.dropLast(sameAtEnd)).extent
    }
    return indices.reduce(.empty) { $0.union(self[$1].change(since: earlier[$1])) }
  }
}

extension Frame.Item {
  var extent: Rect {
    switch self {
    case .shape(let shape):
      return shape.extent
    case .faded(let items, let opacity):
      return opacity > 0 ? items.extent : .empty
    case .clipped(let items, let clip):
      return items.extent.intersection(clip.path.controlBounds)
    case .masked(let items, let mask, let mode):
      return mode.isInverted ? items.extent : items.extent.intersection(mask.extent)
    case .blurred(let items, let deviation, let transform):
      return items.extent.blurred(by: transform.deviations(of: deviation))
    case .shadowed(let items, let shadow):
      let own = items.extent
      return own.union(own.blurred(by: shadow.deviations).transformed(by: .translation(shadow.shift)))
    case .blended(let items, _):
      return items.extent
    }
  }

  fileprivate func change(since earlier: Frame.Item) -> Rect {
    switch (self, earlier) {
    case (.faded(let items, let opacity), .faded(let before, let opacityBefore)) where opacity == opacityBefore:
      opacity > 0 ? items.change(since: before) : .empty
    case (.clipped(let items, let clip), .clipped(let before, let clipBefore)) where clip == clipBefore:
      items.change(since: before).intersection(clip.path.controlBounds)
    case (.masked(let items, let mask, let mode), .masked(let before, let maskBefore, let modeBefore))
    where mode == modeBefore:
      items.change(since: before).union(mask.change(since: maskBefore)).intersection(extent.union(earlier.extent))
    default:
      self == earlier ? .empty : extent.union(earlier.extent)
    }
  }
}

extension PaintedShape {
  /// Quick to find, and never too small.
  var extent: Rect {
    var own = Rect.empty
    if let fill, fill.opacity > 0 { own = fill.path.controlBounds }
    if let stroke, stroke.opacity > 0, stroke.width > 0 {
      let cornerReach = stroke.style.join == .miter ? stroke.style.miterLimit : 1
      let reach = stroke.width / 2 * max(cornerReach, stroke.style.cap == .square ? 2.0.squareRoot() : 1)
      own = own.union(stroke.path.controlBounds.outset(by: Point(reach, reach)))
    }
    return own.transformed(by: transform).blurred(by: transform.deviations(of: blur))
  }
}

extension Frame.Shadow {
  var deviations: Point { transform.deviations(of: blur) }
  var shift: Point { transform.apply(to: offset) - transform.apply(to: .zero) }
}

extension Transform {
  /// A Gaussian's σ along each axis of the canvas. That is all of it, unless the transform both stretches and turns.
  func deviations(of deviation: Double) -> Point { Point(Point(a, c).length, Point(b, d).length) * deviation }
}

extension Rect {
  func blurred(by deviations: Point) -> Rect { outset(by: deviations * Effect.blurReach) }
}
