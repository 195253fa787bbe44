import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Outline {
  /// One outline for each contour of a path, or of a morph of one structure. Any other outline stays whole.
  var contours: [Outline] {
    switch self {
    case .ellipse, .rect, .choice:
      return [self]
    case .path(let path):
      return path.contours.map { .path(Path(contours: [$0])) }
    case .morph(let morph):
      return morph.blends[0].base.contours.indices.map { index in
        .morph(morph.mapPaths { Path(contours: [$0.contours[index]]) })
      }
    }
  }

  /// Whether it is a single closed contour.
  var isOneLoop: Bool {
    switch self {
    case .ellipse, .rect: true
    case .path, .morph: path(at: 0).contours.map(\.isClosed) == [true]
    case .choice: false
    }
  }

  /// The length of all its contours together.
  package var length: Signal {
    switch self {
    case .ellipse(let size) where (size.x - size.y).constant == 0:
      return size.x.scaled(by: .pi)
    case .ellipse(let size):
      return .combine(size.x, size.y) { Path.ellipsePerimeter(size: Point($0, $1)) }
    case .rect:
      return withRectAsPath.length
    case .path(let path):
      return Signal(path.length)
    case .choice(let paths, let index):
      let lengths = paths.map(\.length)
      return index.map { lengths[Int($0)] }
    case .morph(let morph):
      // Blending allocates a few arrays, and each point then adds to a quadrature.
      let cost = 20 + morph.blends[0].base.pointCount * (2 + morph.weights.count / 2)
      return .combine(morph.components, cost: cost) { morph.path(for: $0).length }
    }
  }
}
