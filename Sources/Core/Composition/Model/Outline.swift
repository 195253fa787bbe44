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
  /// Paths that turn into one another.
  case morph(Morph)

  /// With this many Bézier segments, an ellipse strays by a few millionths of its radius.
  private static let ellipseSegments: Int = 8

  package var isEllipse: Bool {
    if case .ellipse = self { true } else { false }
  }

  package var isRect: Bool {
    if case .rect = self { true } else { false }
  }

  /// How many points its paths have in all.
  package var pointCount: Int {
    switch self {
    case .ellipse, .rect: 0
    case .path(let path): path.pointCount
    case .choice(let paths, _): paths.reduce(0) { $0 + $1.pointCount }
    case .morph(let morph): morph.blends.reduce(0) { $0 + $1.base.pointCount * (1 + $1.deltas.count) }
    }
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
    case .morph(let morph):
      morph.path(at: time)
    }
  }

  /// The same outline, but a rectangle is a path or a morph.
  package var withRectAsPath: Outline {
    guard case .rect(let size, let radius) = self else { return self }
    guard size.isAnimated || radius.isAnimated else { return .path(path(at: 0)) }

    return .linear(in: [size.x, size.y, radius]) { numbers in
      let size = Point(numbers[0], numbers[1])
      return radius.constant == 0 ? .rectangle(size: size) : .roundedRectangle(size: size, radius: numbers[2])
    }
  }

  /// The outline that `draw` makes of the signals' values. Its paths must have one structure, and their points must be
  /// linear in those values.
  package static func linear(in signals: [Signal], draw: ([Double]) -> Path) -> Outline {
    guard signals.contains(where: \.isAnimated) else { return .path(draw(signals.map { $0.value(at: 0) })) }

    let deltas = signals.indices.map { unit in draw(signals.indices.map { $0 == unit ? 1 : 0 }) }
    return .morph(Morph(blends: [PathBlend(base: draw(signals.map { _ in 0 }), deltas: deltas)], weights: signals))
  }
}

extension Outline: Animated {
  package func mapSignals(_ transform: (Signal) -> Signal) -> Outline {
    switch self {
    case .ellipse(let size): .ellipse(size: size.mapSignals(transform))
    case .rect(let size, let radius): .rect(size: size.mapSignals(transform), cornerRadius: transform(radius))
    case .path: self
    case .choice(let paths, let index): .choice(paths, index: transform(index))
    case .morph(let morph): .morph(morph.mapSignals(transform))
    }
  }
}
