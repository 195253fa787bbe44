import WhorlGeometry
import WhorlSignal

// What is drawn in the corner cases on which players disagree. Frames and every format follow these rules.

extension Shape {
  /// The shape with its motion cut short or frozen by `transform`, in its simplest form.
  ///
  /// A choice or a morph that no longer moves is a plain path, the trim's end is never before its start, and a
  /// gradient of no length is a solid colour.
  package func simplified(afterMappingSignals transform: (Signal) -> Signal) -> Shape {
    var shape = mapSignals(transform)

    // A rounded rectangle starts elsewhere than a sharp one, also at a moment when its radius is 0.
    if case .rect(_, let radius) = outline, radius.isAnimated, showsItsStart, transform(radius).constant == 0 {
      shape.outline = outline.withRectAsPath.mapSignals(transform)
    }
    switch shape.outline {
    case .choice, .morph: if !shape.outline.isAnimated { shape.outline = .path(shape.outline.path(at: 0)) }
    case .ellipse, .rect, .path: break
    }

    shape.trimEnd = .larger(shape.trimEnd, shape.trimStart)
    if !shape.isTrimmed { shape.trimOffset = 0 }
    shape.dashes = shape.dashes.flatMap { Dashes(repeating: $0.lengths, offset: $0.offset) }
    shape.fill?.replaceEmptyGradients()
    shape.stroke?.replaceEmptyGradients()
    return shape
  }

  /// 0 while the shape is an ellipse without width or height, and 1 otherwise. SVG draws no stroke on such an ellipse,
  /// and that is the rule; other players would draw a dot or a bar.
  package var strokeVisibility: Signal {
    guard case .ellipse(let size) = outline, size.isEverFlat else { return 1 }
    return size.x.rises(above: Vector.leastSize) * size.y.rises(above: Vector.leastSize)
  }
}

extension Vector {
  /// A side shorter than this is what rounding errors leave of 0.
  package static let leastSize: Double = 1e-9

  /// Whether this size ever has no width or no height.
  package var isEverFlat: Bool { min(x.range.lowerBound, y.range.lowerBound) < Vector.leastSize }
}

extension Paint {
  fileprivate mutating func replaceEmptyGradients() {
    light.replaceEmptyGradient()
    dark?.replaceEmptyGradient()
  }
}

extension Brush {
  /// A gradient whose ends coincide shows its last colour, as in SVG.
  fileprivate mutating func replaceEmptyGradient() {
    guard case .gradient(let gradient) = ink, (gradient.end - gradient.start).constant == .zero,
      let last = gradient.stops.last
    else { return }
    self = Brush(.solid(last.color), alpha: alpha * last.alpha)
  }
}
