import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension ShapePass {
  /// Draws an angular gradient as a fan of wedges that the shape masks, for a format that has no such gradient.
  package static let angularGradientsToWedges: ShapePass = .init { lowered, _ in
    let shape = lowered.shape
    guard shape.fill?.isAngular == true || shape.stroke?.isAngular == true else { return nil }

    let layer = shape.drawnAsOnePicture { plain in
      let parts = plain.halves.map { [$0.filled, $0.stroked] } ?? [plain]
      return LoweredLayer(.group(parts.map(\.withWedges)))
    }
    return [layer]
  }
}

extension Paint {
  var isAngular: Bool { light.angularGradient != nil || dark?.angularGradient != nil }
}

extension Brush {
  fileprivate var angularGradient: Gradient? {
    if case .gradient(let gradient) = ink, gradient.kind == .angular { gradient } else { nil }
  }
}

extension Shape {
  /// The layer for a shape that has one paint, in one appearance.
  fileprivate var withWedges: LoweredLayer {
    guard let brush = (fill ?? stroke)?.light, let gradient = brush.angularGradient else { return LoweredLayer(self) }

    let fan = Fan(of: gradient, covering: sweptArea.bounds)
    var picture = fan.layer { $0.color }
    // Wedges overlap, so that no seams show between them. So they must be opaque, and their alphas are a second fan.
    if gradient.stops.contains(where: { $0.alpha.constant != 1 }) {
      let alphas = fan.layer { stop in RGB { _ in stop.alpha } }
      picture = LoweredLayer([picture], effect: .mask(alphas, Mask.Mode(.luminance)))
    }

    let window = mapPaints { _ in Paint(Brush(.solid(RGB(.white)), alpha: brush.alpha)) }
    return LoweredLayer([picture], effect: .mask(LoweredLayer(window), Mask.Mode(.alpha)))
  }
}

/// Opaque wedges of one colour each, around the centre of an angular gradient.
private struct Fan {
  private struct Wedge {
    /// In turns.
    let start: Double
    let color: RGB
  }

  /// Neighbours differ by two levels of a channel, so that neither is more than one off, unless they would be narrower
  /// than a degree.
  private static let colorStep: Double = 2 / 255
  private static let narrowest: Double = 1 / 360
  /// In turns. A wedge is a triangle, which could not be much wider.
  private static let widest: Double = 1 / 8
  /// Each wedge reaches this many turns under those after it.
  private static let overlap: Double = 1 / 24
  /// The sides of a triangle are this much longer than the radius that it must cover.
  private static let sideLength: Double = 1 / cos(.pi * (widest + overlap))

  private let stops: [Gradient.Stop]
  private let placement: Placement
  private let radius: Double

  init(of gradient: Gradient, covering bounds: Rect) {
    var first = gradient.stops[0]
    var last = gradient.stops[gradient.stops.count - 1]
    first.offset = 0
    last.offset = 1
    stops = [first] + gradient.stops + [last]

    placement = Placement(position: gradient.start, rotation: (gradient.end - gradient.start).heading)
    let centers = gradient.start.sweptBounds
    let farthest = bounds.corners.reduce(0) { max($0, ($1 - centers.center).length) }
    radius = ((farthest + centers.size.length / 2) * Self.sideLength).rounded(.up)
  }

  /// The fan with the colour that `color` takes from each stop.
  func layer(color: (Gradient.Stop) -> RGB) -> LoweredLayer {
    let wedges = wedges(color: color)
    let ends = wedges.dropFirst().map(\.start) + [1]
    let triangles = zip(wedges, ends).map { wedge, end in
      // The first wedge also reaches back under the last, which ends where the gradient does.
      let start = wedge.start == 0 ? -Self.overlap : wedge.start
      let reach = wedge.start == 0 ? Self.widest : min(end + Self.overlap, 1)
      return Shape(.path(triangle(from: start, to: reach)), fill: Paint(Brush(.solid(wedge.color))))
    }

    // At the centre the wedges are thinner than a pixel, and would let the background through.
    let base = Shape(
      .ellipse(size: Vector(both: Signal(radius))), fill: Paint(Brush(.solid(wedges[wedges.count / 2].color))))
    return LoweredLayer(.group(([base] + triangles).map(LoweredLayer.init)), placement: placement)
  }

  private func wedges(color: (Gradient.Stop) -> RGB) -> [Wedge] {
    zip(stops, stops.dropFirst()).flatMap { from, to -> [Wedge] in
      let span = to.offset - from.offset
      let change = zip(color(from).channels, color(to).channels).reduce(0) { max($0, ($1.1 - $1.0).peak) }
      let count = max(min(change / Self.colorStep, span / Self.narrowest), span / Self.widest).rounded(.up)
      return stride(from: 0, to: count, by: 1).map { index in
        Wedge(
          start: from.offset + span * index / count,
          color: color(from).mixed(with: color(to), by: (index + 0.5) / count))
      }
    }
  }

  private func triangle(from start: Double, to end: Double) -> Path {
    var contour = Contour(points: [.zero], isClosed: true)
    for turns in [start, end] {
      contour.addLine(to: Point(cos(2 * .pi * turns), sin(2 * .pi * turns)) * radius)
    }
    return Path(contours: [contour])
  }
}
