import WhorlGeometry
import WhorlSignal

/// An outline and how it is painted: the fill, then the stroke.
package struct Shape: Sendable {
  package var outline: Outline
  package var fill: Paint?
  package var fillRule: FillRule = .nonzero
  package var stroke: Paint?
  package var lineWidth: Signal = 1
  package var style: StrokeStyle = StrokeStyle()
  /// The stroke's share of the outline's length. It is empty when the start is not before the end.
  package var trimStart: Signal = 0
  package var trimEnd: Signal = 1
  /// A Gaussian's σ, in the shape's own coordinates.
  package var blur: Signal = 0
  package var blend: Blend = .normal
  /// Set by the passes, for a format that draws trims with dashes.
  package var trimDashes: (lengths: [Signal], offset: Signal)?

  package init(_ outline: Outline, fill: Paint? = nil, stroke: Paint? = nil) {
    (self.outline, self.fill, self.stroke) = (outline, fill, stroke)
  }

  /// Two shapes that draw it between them, if it has both paints.
  package var halves: (filled: Shape, stroked: Shape)? {
    guard fill != nil && stroke != nil else { return nil }
    var (filled, stroked): (Shape, Shape) = (self, self)
    (filled.stroke, stroked.fill) = (nil, nil)
    return (filled, stroked)
  }

  package var isTrimmed: Bool { stroke != nil && (trimStart.constant != 0 || trimEnd.constant != 1) }
}

package enum Blend: String, CaseIterable, Sendable { case normal, screen, multiply }

package enum Outline: Sendable {
  /// Around the origin, clockwise from three o'clock.
  case ellipse(size: Vector)
  /// Around the origin. The radius is at most half the shorter side.
  case rect(size: Vector, cornerRadius: Signal)
  case path(Path)
  /// One of several paths, by an index that only jumps.
  case choice([Path], index: Signal)
  /// `base` plus each of `deltas` times its weight. All have one structure.
  case blend(base: Path, deltas: [Path], weights: [Signal])

  /// A morph among paths of one structure, whose weights add up to 1.
  package static func morph(_ paths: [Path], weights: [Signal]) -> Outline {
    guard paths.count > 1 else { return .path(paths[0]) }
    let deltas: [Path] = paths.dropFirst().map { Path.blend([$0, paths[0]], weights: [1, -1]) }
    return .blend(base: paths[0], deltas: deltas, weights: Array(weights.dropFirst()))
  }

  package func path(at time: Double) -> Path {
    switch self {
    case .ellipse(let size): .ellipse(size: size.value(at: time), segments: 8)
    case .rect(let size, let radius):
      radius.constant == 0
        ? .rectangle(size: size.value(at: time))
        : .roundedRectangle(size: size.value(at: time), radius: radius.value(at: time))
    case .path(let path): path
    case .choice(let paths, let index): paths[Int(index.value(at: time))]
    case .blend(let base, let deltas, let weights):
      .blend([base] + deltas, weights: [1] + weights.map { $0.value(at: time) })
    }
  }

  package var signals: [Signal] {
    switch self {
    case .ellipse(let size): [size.x, size.y]
    case .rect(let size, let radius): [size.x, size.y, radius]
    case .path: []
    case .choice(_, let index): [index]
    case .blend(_, _, let weights): weights
    }
  }

  package func map(_ change: (Signal) -> Signal) -> Outline {
    switch self {
    case .ellipse(let size): .ellipse(size: size.map(change))
    case .rect(let size, let radius): .rect(size: size.map(change), cornerRadius: change(radius))
    case .path: self
    case .choice(let paths, let index): .choice(paths, index: change(index))
    case .blend(let base, let deltas, let weights): .blend(base: base, deltas: deltas, weights: weights.map(change))
    }
  }
}
