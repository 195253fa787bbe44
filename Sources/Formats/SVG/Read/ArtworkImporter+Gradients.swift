import WhorlGeometry
import WhorlSupport

/// Placing a gradient on one shape. An `ArtworkGradient` has no transform, focus or spread, so those are worked into
/// its ends and its stops.
extension ArtworkImporter {
  /// Where a gradient lies on a shape.
  private struct Placement {
    let start: Point
    let end: Point
    /// The map from the coordinates of `start` and `end` to the shape's.
    var space: Transform = .identity
  }

  /// Editors round the focus and the centre differently, so a focus within a 500th of the radius counts as centred.
  private static let focusTolerance: Double = 1.0 / 500
  /// An ellipse whose short axis is at least this fraction of its long one looks like a circle.
  private static let leastRoundness: Double = 0.999
  /// A shape that has to be stretched more than this to fit its gradient's space would lose its digits when written.
  private static let largestStretch: Double = 1e6
  /// A stop is written with about as many numbers as three points.
  private static let pointsPerStop: Int = 3

  /// The gradient on a shape whose outline has the bounds `box`. A gradient without extent paints its last colour.
  func gradient(
    _ definition: GradientDefinition, on part: PaintedPart, box: Rect, _ context: ElementContext
  ) throws(Diagnostic) -> PlacedPaint? {
    let tag = definition.tag
    let opacity = context.style.inherited.opacity(of: part)
    let stops = definition.stops.map { (offset: $0.offset, color: $0.color.opacity(opacity)) }
    guard let lastColor = stops.last?.color else { return nil }
    try limits.spend(work: definition.workToRead, at: tag)

    let units = definition.usesBoundingBox ? Transform(onto: box) : .identity
    let map = units * (value(of: "gradientTransform", in: definition, Transform.init(attribute:)) ?? .identity)
    let placement =
      definition.isRadial
      ? radialPlacement(of: definition, under: map, on: part, context)
      : linearPlacement(of: definition, under: map, context)

    let space = (placement.space.inverse?.magnitude ?? .infinity) < Self.largestStretch ? placement.space : .identity
    if let moving = try movingGradient(definition, stops: stops, opacity: opacity, box: box, space: space, context) {
      let gradient = ArtworkGradient(
        isRadial: definition.isRadial, start: .zero, end: .zero, stops: stops, motion: moving)
      return PlacedPaint(paint: .gradient(gradient), space: space)
    }

    guard stops.count > 1, map.inverse != nil, (placement.end - placement.start).length > ImportLimits.smallestLength,
      let toGradient = placement.space.inverse, toGradient.magnitude < Self.largestStretch
    else { return PlacedPaint(paint: .color(lastColor)) }

    var gradient = ArtworkGradient(
      isRadial: definition.isRadial, start: placement.start, end: placement.end, stops: stops)
    spread(&gradient, as: definition, over: part.area(around: box).corners.map(toGradient.apply))
    try limits.spend(points: Self.pointsPerStop * gradient.stops.count, at: tag)
    try ImportLimits.requireBounded(gradient.start.length + gradient.end.length, at: tag)
    return PlacedPaint(paint: .gradient(gradient), space: placement.space)
  }

  // MARK: Placements

  private func linearPlacement(
    of definition: GradientDefinition, under map: Transform, _ context: ElementContext
  ) -> Placement {
    let from = point("x1", "y1", of: definition, default: .zero, context)
    let ends = map.gradientEnds(from: from, to: point("x2", "y2", of: definition, default: Point(1, 0), context))
    return Placement(start: ends.start, end: ends.end)
  }

  private func radialPlacement(
    of definition: GradientDefinition, under map: Transform, on part: PaintedPart, _ context: ElementContext
  ) -> Placement {
    let center = point("cx", "cy", of: definition, default: Point(0.5, 0.5), context)
    let radius = max(0, length("r", along: .diagonal, of: definition, default: 0.5, context))
    warnOfFocus(of: definition, center: center, radius: radius, context)

    let (angle, scale, _) = map.singularValues
    let roundness = abs(scale.y) / scale.x
    var stretch = scale.x
    var space = Transform.identity
    if roundness < Self.leastRoundness {
      switch part {
      case .fill:
        // The space only ever shrinks, so that rounding in the path is never magnified.
        space = .rotation(degrees: angle) * .scale(1, roundness)
      case .stroke, .pen:
        // A space of its own would squash the stroke too, so the gradient becomes a circle of the same area.
        warnings.add(
          "an elliptical gradient on a stroke is drawn circular", at: context.tag, hint: "convert the stroke to a path")
        stretch *= roundness.squareRoot()
      }
    }

    let start = ((space.inverse ?? .identity) * map).apply(to: center)
    return Placement(start: start, end: start + Point(radius * stretch, 0), space: space)
  }

  private func warnOfFocus(of definition: GradientDefinition, center: Point, radius: Double, _ context: ElementContext)
  {
    var focus = point("fx", "fy", of: definition, default: Point(0.5, 0.5), context)
    if definition["fx"] == nil { focus.x = center.x }
    if definition["fy"] == nil { focus.y = center.y }
    let focalRadius = length("fr", along: .diagonal, of: definition, default: 0, context)

    let error = (focus - center).length + abs(focalRadius)
    guard error > radius * Self.focusTolerance && definition.stops.count > 1 else { return }
    warnings.add("the gradient's focal point is moved to its centre", at: definition.tag, hint: "remove fx, fy and fr")
  }

  /// Repeats or reflects the gradient, if its `spreadMethod` says so, until it covers the corners.
  private func spread(_ gradient: inout ArtworkGradient, as definition: GradientDefinition, over corners: [Point]) {
    guard let method = definition["spreadMethod"], method == "repeat" || method == "reflect" else { return }
    if let tiled = gradient.tiled(over: corners, reflecting: method == "reflect") {
      gradient = tiled
    } else {
      warnings.add(
        "the gradient would repeat into more than \(ArtworkGradient.stopLimit) stops, so it is drawn once",
        at: definition.tag, hint: "make it longer")
    }
  }

  // MARK: Attributes

  /// The defaults are fractions of the box or the viewport.
  private func point(
    _ x: StaticString, _ y: StaticString, of definition: GradientDefinition, default fractions: Point,
    _ context: ElementContext
  ) -> Point {
    Point(
      length(x, along: .x, of: definition, default: fractions.x, context),
      length(y, along: .y, of: definition, default: fractions.y, context))
  }

  func length(
    _ name: StaticString, along axis: SVGLength.Axis, of definition: GradientDefinition, default fraction: Double,
    _ context: ElementContext
  ) -> Double {
    let length = value(of: name, in: definition) { SVGLength($0, fonts: definition.fonts) } ?? .fraction(fraction)
    return length.resolved(along: axis, in: definition.usesBoundingBox ? Point(1, 1) : context.viewport)
  }

  /// An attribute's value as `parse` reads it. One that cannot be read gets a warning.
  private func value<Value>(
    of name: StaticString, in definition: GradientDefinition, _ parse: (XMLText) -> Value?
  ) -> Value? {
    guard let text = definition[name] else { return nil }
    let value = parse(text)
    if value == nil { warnings.addUnreadable(text, of: name, at: definition.tag) }
    return value
  }
}

extension PaintedPart {
  /// A box that holds this part of a shape whose outline has the bounds `box`.
  fileprivate func area(around box: Rect) -> Rect {
    switch self {
    case .fill: box
    case .stroke(let margin), .pen(let margin): box.outset(by: Point(margin, margin))
    }
  }
}

extension Transform {
  /// The ends of a linear gradient after this map.
  func gradientEnds(from first: Point, to last: Point) -> (start: Point, end: Point) {
    let axis = last - first
    // Lines of equal colour stay parallel under the map, and the new axis is what stands square on them.
    let start = apply(to: first)
    let level = apply(to: first + Point(-axis.y, axis.x)) - start
    let normal = Point(level.y, -level.x)
    let extent = (apply(to: first + axis) - start).dot(normal) / normal.dot(normal)
    return (start, start + normal * extent)
  }
}
