import WhorlGeometry

extension Frame {
  /// Whether the two frames show the same shapes. Their order does not count, since a turn may bring each petal of a
  /// flower to its neighbour's place.
  /// - Parameter distance: What lies closer than this many pixels looks the same.
  package func resembles(_ other: Frame, within distance: Double = 0.5) -> Bool {
    var unmatched = other.items.telltaleShapes.map(Look.init)
    for look in items.telltaleShapes.map(Look.init) {
      guard let index = unmatched.firstIndex(where: { look.resembles($0, within: distance) }) else { return false }
      unmatched.remove(at: index)
    }
    return unmatched.isEmpty
  }
}

extension [Frame.Item] {
  /// The visible shapes, and further shapes that stand for what effects do to them: a mask's own, and shadows.
  fileprivate var telltaleShapes: [PaintedShape] {
    flatMap { item -> [PaintedShape] in
      switch item {
      case .shape(let shape):
        return shape.visiblePart.map { [$0] } ?? []
      case .faded(let items, let opacity):
        return items.telltaleShapes.compactMap { $0.faded(by: opacity).visiblePart }
      case .clipped(let items, _), .blended(let items, _):
        return items.telltaleShapes
      case .masked(let items, let mask, let mode):
        guard items.visibleBounds.overlaps(mask.visibleBounds) else {
          return mode.isInverted ? items.telltaleShapes : []
        }
        return items.telltaleShapes + mask.telltaleShapes
      case .blurred(let items, let deviation, _):
        return items.telltaleShapes.map { $0.blurred(by: deviation) }
      case .shadowed(let items, let shadow):
        let shapes = items.telltaleShapes
        return shapes + shapes.prefix(1).compactMap { $0.casting(shadow).visiblePart }
      }
    }
  }
}

extension PaintedShape {
  fileprivate func blurred(by deviation: Double) -> PaintedShape {
    var shape = self
    shape.blur = Point(blur, deviation).length
    return shape
  }

  /// The shadow of this shape alone.
  fileprivate func casting(_ shadow: Frame.Shadow) -> PaintedShape {
    var shape = blurred(by: shadow.blur).faded(by: shadow.color.alpha)
    shape.transform =
      .translation(shadow.transform.apply(to: shadow.offset) - shadow.transform.apply(to: .zero)) * transform
    shape.fill?.ink = .solid(shadow.color)
    shape.stroke?.ink = .solid(shadow.color)
    return shape
  }
}

/// How a shape looks on the canvas, as lists of numbers that can be compared.
private struct Look {
  /// Opacities and colour channels that differ by less than this look the same.
  private static let levelTolerance: Double = 0.01
  /// A corner this near an end of a gradient, as a part of its length, counts as beyond that end.
  private static let gradientEndTolerance: Double = 1e-3

  private let bounds: Rect
  /// What is filled, and what is stroked.
  private let outlines: [Path]
  /// Opacities, and colour channels multiplied by them.
  private var levels: [Double] = []
  /// The blur, the stroke's width, its dashes and where gradients lie, in pixels.
  private var lengths: [Double]
  /// How far into its dashes the stroke starts, and the length after which they repeat.
  private var dashPhase: (offset: Double, period: Double) = (0, .infinity)
  private var image: Bitmap?

  init(_ shape: PaintedShape) {
    let scale = abs(shape.transform.determinant).squareRoot()
    // A morph may hold contours that have shrunk to a point, and draw nothing unless they have caps.
    var shape = shape
    shape.fill?.path.contours.removeAll(where: \.isPoint)
    if shape.stroke?.style.cap == .butt { shape.stroke?.path.contours.removeAll(where: \.isPoint) }

    bounds = shape.bounds
    outlines = [shape.fill?.path, shape.stroke?.path].compactMap { $0?.transformed(by: shape.transform) }
    lengths = [shape.blur * scale, (shape.stroke?.width ?? 0) * scale]
    if let dashes = shape.stroke?.dashes {
      lengths += dashes.lengths.map { $0 * scale }
      dashPhase = (dashes.offset * scale, dashes.lengths.reduce(0, +) * scale)
    }

    if let fill = shape.fill { add(fill.ink, opacity: fill.opacity, transform: shape.transform) }
    if let stroke = shape.stroke { add(stroke.ink, opacity: stroke.opacity, transform: shape.transform) }
  }

  func resembles(_ other: Look, within distance: Double) -> Bool {
    let shift = (bounds.min - other.bounds.min).length + (bounds.max - other.bounds.max).length
    let slide = (dashPhase.offset - other.dashPhase.offset).remainder(dividingBy: dashPhase.period)
    return shift < distance && abs(slide) < distance && image == other.image
      && levels.elementsEqual(other.levels) { abs($0 - $1) < Look.levelTolerance }
      && lengths.elementsEqual(other.lengths) { abs($0 - $1) < distance }
      && outlines.elementsEqual(other.outlines) { $0.coincides(with: $1, tolerance: distance) }
  }

  private mutating func add(_ ink: PaintedShape.Ink, opacity: Double, transform: Transform) {
    switch ink {
    case .solid(let color):
      add(color, opacity: opacity)
    case .image(let bitmap):
      image = bitmap
      levels.append(opacity)
    case .gradient(let kind, let start, let end, let stops):
      if kind == .linear, let stop = onlyStop(among: stops, from: start, to: end, transform: transform) {
        return add(stop.color, opacity: opacity * stop.color.alpha)
      }
      levels.append(opacity)
      for stop in stops {
        levels += [stop.color.red, stop.color.green, stop.color.blue, stop.color.alpha].map { $0 * opacity }
      }
      let origin = transform.apply(to: start)
      let axis = transform.apply(to: end) - origin
      lengths += [origin.x, origin.y]
      lengths += kind == .radial ? [axis.length] : [axis.x, axis.y]
    }
  }

  private mutating func add(_ color: Color, opacity: Double) {
    levels += [opacity, color.red * opacity, color.green * opacity, color.blue * opacity]
  }

  /// The first or the last stop, if the whole shape lies beyond that end of a linear gradient, as under a shimmer
  /// that has passed.
  private func onlyStop(
    among stops: [PaintedShape.Stop], from start: Point, to end: Point, transform: Transform
  ) -> PaintedShape.Stop? {
    guard let inverse = transform.inverse else { return nil }
    let axis = end - start
    let offsets = bounds.corners.map { (inverse.apply(to: $0) - start).dot(axis) / axis.dot(axis) }

    if offsets.allSatisfy({ $0 < Look.gradientEndTolerance }) { return stops.first }
    if offsets.allSatisfy({ $0 > 1 - Look.gradientEndTolerance }) { return stops.last }
    return nil
  }
}

extension Contour {
  fileprivate var isPoint: Bool { points.allSatisfy { ($0 - start).length < Vector.leastSize } }
}
