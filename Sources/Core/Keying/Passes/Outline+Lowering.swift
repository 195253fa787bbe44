import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Outline {
  /// A choice or a blend that does not move is a plain path.
  var settled: Outline {
    switch self {
    case .choice, .blend: signals.contains(where: \.isAnimated) ? self : .path(path(at: 0))
    default: self
    }
  }

  /// A rectangle as a path, since formats disagree about where a rectangle starts.
  var withoutRect: Outline {
    guard case .rect(let size, let radius) = self else { return self }
    func basis(_ width: Double, _ height: Double, _ corner: Double) -> Path {
      let size: Point = Point(width, height)
      return radius.constant == 0 ? .rectangle(size: size) : .roundedRectangle(size: size, radius: corner)
    }
    let deltas: [Path] = [basis(1, 0, 0), basis(0, 1, 0), basis(0, 0, 1)]
    guard size.isAnimated || radius.isAnimated else { return .path(path(at: 0)) }
    return .blend(base: basis(0, 0, 0), deltas: deltas, weights: [size.x, size.y, radius])
  }

  /// One outline for each contour.
  var contours: [Outline] {
    switch self {
    case .path(let path): path.contours.map { .path(Path(contours: [$0])) }
    case .blend(let base, let deltas, let weights):
      base.contours.indices.map { index in
        .blend(
          base: Path(contours: [base.contours[index]]), deltas: deltas.map { Path(contours: [$0.contours[index]]) },
          weights: weights)
      }
    default: [self]
    }
  }

  var length: Signal {
    switch self {
    case .ellipse(let size):
      guard (size.x - size.y).constant != 0 else { return size.x.scaled(by: .pi) }
      return .combine([size.x, size.y]) { Path.ellipsePerimeter(size: Point($0[0], $0[1])) }
    case .rect: return withoutRect.length
    case .path(let path): return Signal(path.length)
    case .choice(let paths, let index):
      let lengths: [Double] = paths.map(\.length)
      return index.map { lengths[Int($0)] }
    case .blend(let base, let deltas, let weights):
      return .combine(weights) { Path.blend([base] + deltas, weights: [1] + $0).length }
    }
  }
}
