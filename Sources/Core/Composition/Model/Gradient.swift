import WhorlGeometry
import WhorlSignal

/// Colours that change across a shape. Stops blend in sRGB, and the outer ones extend beyond the ends.
package struct Gradient: Animated, Equatable, Sendable {
  package enum Kind: Hashable, Sendable {
    case linear
    /// The start is the centre, and the end is a point on the outer circle.
    case radial
    /// A radial gradient whose first stop lies off its centre.
    case highlighted(Highlight)
    /// The start is the centre. The stops run once round it, clockwise from the ray through the end.
    case angular
  }

  /// Where a radial gradient's first stop lies.
  package struct Highlight: Hashable, Sendable {
    /// On the outer circle, the colours on one side would have no room.
    package static let lengths: ClosedRange<Double> = -0.99...0.99

    /// Its distance from the centre, as a part of the radius.
    package let length: Double
    /// Degrees, clockwise from the ray through the gradient's end.
    package let angle: Double

    package init(length: Double, angle: Double) {
      self.length = length
      self.angle = angle
    }

    package func point(from start: Vector, to end: Vector) -> Vector {
      let turn = Transform.rotation(degrees: angle) * .scale(length, length)
      let ray = end - start
      let across = ray.x.scaled(by: turn.a) + ray.y.scaled(by: turn.c)
      let down = ray.x.scaled(by: turn.b) + ray.y.scaled(by: turn.d)
      return start + Vector(across, down)
    }
  }

  package struct Stop: Equatable, Sendable {
    /// From 0 at the gradient's start to 1 at its end.
    package var offset: Double
    package var color: RGB
    package var alpha: Signal

    package init(offset: Double, color: RGB, alpha: Signal) {
      self.offset = offset
      self.color = color
      self.alpha = alpha
    }
  }

  package var kind: Kind
  /// Both ends are in the shape's coordinates.
  package var start: Vector
  package var end: Vector
  /// There is at least one stop, and the offsets never fall.
  package var stops: [Stop]

  package init(_ kind: Kind, start: Vector, end: Vector, stops: [Stop]) {
    self.kind = kind
    self.start = start
    self.end = end
    self.stops = stops
  }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Gradient {
    Gradient(
      kind, start: start.mapSignals(transform), end: end.mapSignals(transform),
      stops: stops.map { Stop(offset: $0.offset, color: $0.color.mapSignals(transform), alpha: transform($0.alpha)) })
  }
}
