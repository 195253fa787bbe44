import WhorlComposition
import WhorlGeometry
import WhorlSignal

// A format must say how large a surface an effect needs. `Sensitivity`'s circles would be far too large for that.

extension LoweredLayer {
  /// Leaves room for smoothed edges and for rounding, in the content's units.
  private static let margin: Double = 1

  /// A rectangle in whole units of the content's coordinates that holds all that the layer ever paints.
  var effectBounds: Rect {
    let painted = boundsWithEffect
    let bounds = painted.isEmpty ? Rect(center: .zero, size: .zero) : painted
    return Rect(
      min: Point((bounds.min.x - Self.margin).rounded(.down), (bounds.min.y - Self.margin).rounded(.down)),
      max: Point((bounds.max.x + Self.margin).rounded(.up), (bounds.max.y + Self.margin).rounded(.up)))
  }

  private var boundsWithEffect: Rect {
    let bounds = contentBounds
    switch effect {
    case nil, .mask, .blend:
      return bounds
    case .clip(let clip):
      return bounds.intersection(clip.path.controlBounds)
    case .blur(let deviation):
      return bounds.blurred(by: deviation)
    case .shadow(let shadow):
      // Filters blur before they shift, so the blur needs room in both places.
      let blurred = bounds.blurred(by: shadow.blur)
      return blurred.union(blurred.swept(through: shadow.offset.sweptBounds))
    }
  }

  private var contentBounds: Rect {
    switch content {
    case .shape(let lowered): lowered.shape.sweptArea.bounds.blurred(by: lowered.shape.blur)
    case .image(let bitmap, _): bitmap.storedBounds
    case .group(let children): children.reduce(.empty) { $0.union($1.placedBounds) }
    case .instance(let shared): shared.layer.placedBounds
    }
  }

  /// A rectangle in the parent's coordinates that holds all that the layer ever paints.
  var placedBounds: Rect {
    let own = boundsWithEffect
    guard !own.isEmpty else { return own }

    let anchors = placement.anchor.sweptBounds.transformed(by: .scale(-1, -1))
    let fromAnchor = own.transformed(by: placement.matrix ?? .identity).swept(through: anchors)
    let scaled = placement.scale.sweptBounds.corners.reduce(Rect.empty) { bounds, factors in
      bounds.union(fromAnchor.transformed(by: .scale(factors.x, factors.y)))
    }

    let radius = scaled.corners.reduce(0) { max($0, $1.length) }
    let turned =
      placement.rotation.constant.map { scaled.transformed(by: .rotation(degrees: $0)) }
      ?? Rect(center: .zero, size: Point(2, 2) * radius)
    let posed = reducedMotionPose.map(own.transformed) ?? .empty
    return turned.swept(through: placement.position.sweptBounds).union(posed)
  }
}

extension Rect {
  fileprivate func blurred(by deviation: Signal) -> Rect {
    outset(by: Point(1, 1) * (Effect.blurReach * deviation.peak))
  }

  /// All that the rectangle covers as it is shifted by each point of `shifts`.
  fileprivate func swept(through shifts: Rect) -> Rect {
    isEmpty ? self : Rect(min: min + shifts.min, max: max + shifts.max)
  }
}
