import WhorlGeometry
import WhorlSignal

/// The geometry of a shape, which may change with time.
package enum Outline: Equatable, Sendable {
  /// Centred on the origin. Its trim and dashes run clockwise from three o'clock.
  case ellipse(size: Vector)
  /// Centred on the origin. The radius is at most half the shorter side.
  case rect(size: Vector, cornerRadius: Signal)
  case path(Path)
  /// One of several paths, such as a counter's digits. The index only jumps.
  case choice([Path], index: Signal)
  /// `base` plus each of `deltas` times its weight. All the paths have the same contours and numbers of points.
  case blend(base: Path, deltas: [Path], weights: [Signal])

  /// With this many Bézier segments, an ellipse strays by a few millionths of its radius.
  private static let ellipseSegments: Int = 8

  /// A morph among paths of one structure, whose weights add up to 1.
  package static func morph(_ paths: [Path], weights: [Signal]) -> Outline {
    guard paths.count > 1 else { return .path(paths[0]) }
    let deltas = paths.dropFirst().map { Path.blend([$0, paths[0]], weights: [1, -1]) }
    return .blend(base: paths[0], deltas: deltas, weights: Array(weights.dropFirst()))
  }

  package var isEllipse: Bool {
    if case .ellipse = self { true } else { false }
  }

  package var isRect: Bool {
    if case .rect = self { true } else { false }
  }

  package func path(at time: Double) -> Path {
    switch self {
    case .ellipse(let size):
      .ellipse(size: size.value(at: time), segments: Outline.ellipseSegments)
    case .rect(let size, let radius) where radius.constant == 0:
      .rectangle(size: size.value(at: time))
    case .rect(let size, let radius):
      .roundedRectangle(size: size.value(at: time), radius: radius.value(at: time))
    case .path(let path):
      path
    case .choice(let paths, let index):
      paths[Int(index.value(at: time))]
    case .blend(let base, let deltas, let weights):
      .blend([base] + deltas, weights: [1] + weights.map { $0.value(at: time) })
    }
  }

  /// The same outline, but a rectangle is a path or a blend of paths.
  package var withRectAsPath: Outline {
    guard case .rect(let size, let radius) = self else { return self }
    guard size.isAnimated || radius.isAnimated else { return .path(path(at: 0)) }

    // A rectangle's points are linear in its width, its height and its radius.
    func basis(width: Double = 0, height: Double = 0, corner: Double = 0) -> Path {
      let size = Point(width, height)
      return radius.constant == 0 ? .rectangle(size: size) : .roundedRectangle(size: size, radius: corner)
    }
    return .blend(
      base: basis(), deltas: [basis(width: 1), basis(height: 1), basis(corner: 1)], weights: [size.x, size.y, radius])
  }
}

extension Outline: Animated {
  package func mapSignals(_ transform: (Signal) -> Signal) -> Outline {
    switch self {
    case .ellipse(let size): .ellipse(size: size.mapSignals(transform))
    case .rect(let size, let radius): .rect(size: size.mapSignals(transform), cornerRadius: transform(radius))
    case .path: self
    case .choice(let paths, let index): .choice(paths, index: transform(index))
    case .blend(let base, let deltas, let weights): .blend(base: base, deltas: deltas, weights: weights.map(transform))
    }
  }
}
