import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Gradients whose ends, transform or stops are animated, or that follow the box of a shape which moves.
extension ArtworkImporter {
  /// Stops that slide are drawn as this many steps between stops that stay.
  private static let slidingSteps: Int = 24

  /// Nil if nothing about the gradient moves. `stops` are its plain ones, and `space` is its `PlacedPaint`'s.
  func movingGradient(
    _ definition: GradientDefinition, stops: [ArtworkGradient.Stop], opacity: Double, box: Rect, space: Transform,
    _ context: ElementContext
  ) throws(Diagnostic) -> Gradient? {
    guard motion != nil else { return nil }
    var ends = try ends(of: definition, box: box, space: space, context)
    let movingStops = try zip(definition.stopTags, definition.stops).map { tag, stop throws(Diagnostic) in
      try self.stop(tag, plain: stop)
    }
    let isAnimated = (definition.chain + definition.stopTags).contains { definitionMotion(of: $0) != nil }
    guard isAnimated || ends.start.isAnimated || ends.end.isAnimated else { return nil }

    if definition["spreadMethod"]?.isOne(of: ["repeat", "reflect"]) == true {
      warnings.add("a gradient that moves is not repeated", at: definition.tag, hint: "list its stops again instead")
    }
    var fixed = zip(stops, movingStops).map { Gradient.Stop(offset: $0.offset, color: $1.color, alpha: $1.alpha) }
    let offsets = zip(movingStops, stops).map { ($0.offset ?? Signal($1.offset)).clamped(to: 0, 1) }
    let distances = offsets.compactMap { ($0 - offsets[0]).constant }
    if movingStops.contains(where: { $0.offset != nil }) {
      if !definition.isRadial && distances.count == offsets.count && distances == distances.sorted() {
        // Stops that slide together are the whole gradient sliding along itself.
        let shift = (ends.end - ends.start) * Vector(both: offsets[0])
        ends = (ends.start + shift, ends.end + shift)
        for index in fixed.indices { fixed[index].offset = distances[index] }
      } else {
        fixed = try resampled(movingStops, offsets: offsets, at: definition.tag)
      }
    }
    for index in fixed.indices { fixed[index].alpha = fixed[index].alpha.scaled(by: opacity) }
    return Gradient(definition.isRadial ? .radial : .linear, start: ends.start, end: ends.end, stops: fixed)
  }

  // MARK: Ends

  private func ends(
    of definition: GradientDefinition, box: Rect, space: Transform, _ context: ElementContext
  ) throws(Diagnostic) -> (start: Vector, end: Vector) {
    let isRadial = definition.isRadial
    let attributes: [(StaticString, SVGLength.Axis, Double)] =
      isRadial
      ? [("cx", .x, 0.5), ("cy", .y, 0.5), ("r", .diagonal, 0.5)]
      : [("x1", .x, 0), ("y1", .y, 0), ("x2", .x, 1), ("y2", .y, 0)]
    let numbers = try attributes.map { name, axis, fraction throws(Diagnostic) in
      let plain = length(name, along: axis, of: definition, default: fraction, context)
      guard let holder = try holder(of: name, in: definition, context) else { return Signal(plain) }
      return try movingLength(name, along: axis, in: holder, default: plain) ?? Signal(plain)
    }

    let list = try functions(
      ofList: "gradientTransform", of: holder(of: "gradientTransform", in: definition, context)?.style.motion,
      base: definition["gradientTransform"].flatMap([TransformOperation].init(attribute:)) ?? [], reader: nil)
    let usesBox = definition.usesBoundingBox
    let outline = usesBox ? context.movingOutline : nil
    let toSpace = space.inverse ?? .identity

    @Sendable func ends(at time: Double) -> (start: Point, end: Point) {
      let units = usesBox ? Transform(onto: outline?.bounds(at: time) ?? box) : .identity
      let map = toSpace * units * list.map { $0.value(at: time) }.product
      let values = numbers.map { $0.value(at: time) }
      let first = Point(values[0], values[1])
      var ends = map.gradientEnds(from: first, to: Point(values[2], values[values.count - 1]))
      if isRadial {
        ends.start = map.apply(to: first)
        ends.end = ends.start + Point(max(values[2], 0) * abs(map.determinant).squareRoot(), 0)
      }
      let isBounded = ends.start.length + ends.end.length <= ImportLimits.largestNumber
      return isBounded ? ends : (.zero, .zero)
    }

    let signals = (numbers + list.flatMap(\.numbers) + (outline?.signals ?? [])).filter(\.isAnimated)
    try motion?.ledger.spend(following: signals, pointCount: outline?.outline.pointCount ?? 0, at: context.tag)
    return (
      Vector(.following(signals) { ends(at: $0).start.x }, .following(signals) { ends(at: $0).start.y }),
      Vector(.following(signals) { ends(at: $0).end.x }, .following(signals) { ends(at: $0).end.y })
    )
  }

  /// The element of the chain whose animation of an attribute counts, if there is one.
  private func holder(
    of name: StaticString, in definition: GradientDefinition, _ user: ElementContext
  ) throws(Diagnostic) -> ElementContext? {
    for tag in definition.chain {
      let style = try style(ofDefinition: tag)
      if style.motion?.animates(XMLText(name.description)) == true {
        return ElementContext(
          tag: tag, style: style, viewport: definition.usesBoundingBox ? Point(1, 1) : user.viewport)
      }
      if tag[name] != nil { break }
    }
    return nil
  }

  // MARK: Stops

  /// The offset is nil unless it is animated.
  private typealias MovingStop = (offset: Signal?, color: RGB, alpha: Signal)

  private func stop(_ tag: XMLTag, plain: ArtworkGradient.Stop) throws(Diagnostic) -> MovingStop {
    let style = try style(ofDefinition: tag)
    let offset = try movingNumber("offset", of: style, base: tag["offset"]?.numberOrPercentage ?? 0)
    let opacity = try movingNumber("stop-opacity", of: style, base: style.stopOpacity)?.clamped(to: 0, 1)
    let brush = try movingColor("stop-color", of: style, base: style.stopColor)
    guard case .solid(let color) = brush.ink else { return (offset, RGB(plain.color.light), 1) }
    return (offset, color, brush.alpha * (opacity ?? Signal(style.stopOpacity)))
  }

  /// A colour that is not inherited, such as a stop's, moving or not.
  func movingColor(_ name: String, of style: ComputedStyle, base paint: PaintSource) throws(Diagnostic) -> Brush {
    let base = KeyValue(paint, in: style.inherited)
    let track = try track(XMLText(name), of: style.motion, base: base) { text, animation in
      let paint = PaintSource(text, scheme: style.inherited.colorScheme)
      return paint.map { KeyValue($0, in: style.inherited, blendsByAlpha: animation.isCSS) }
    }
    if let track { return track.brush }
    if case .currentColor = paint, let inherited = style.inherited.tracks[XMLText("color")] { return inherited.brush }
    guard case .color(let color, _) = base else { return Brush(.black) }
    return Brush(color)
  }

  /// Stops that stay where they are, and take the colours that pass them.
  private func resampled(
    _ stops: [MovingStop], offsets: [Signal], at tag: XMLTag
  ) throws(Diagnostic) -> [Gradient.Stop] {
    warnings.add(
      "the gradient's stops slide, which is drawn in \(Self.slidingSteps) steps, so sharp changes of colour are softer",
      at: tag, hint: "animate the gradient's ends or its gradientTransform instead")

    let channels = stops.map { $0.color.channels + [$0.alpha] }
    let signals = (offsets + channels.joined()).filter(\.isAnimated)
    try motion?.ledger.spend(following: signals, pointCount: Self.slidingSteps * stops.count, at: tag)

    return (0...Self.slidingSteps).map { step in
      let place = Double(step) / Double(Self.slidingSteps)
      let values = (0..<4).map { channel in
        let colors = channels.map { $0[channel] }
        guard colors.contains(where: { $0 != colors[0] }) else { return colors[0] }
        return Signal.following(signals) { Self.sample(colors, at: place, offsets: offsets, time: $0) }
      }
      return Gradient.Stop(offset: place, color: RGB { values[$0] }, alpha: values[3])
    }
  }

  /// One channel of a gradient, at one place and time.
  private static func sample(_ colors: [Signal], at place: Double, offsets: [Signal], time: Double) -> Double {
    // A sharp change would pass a stop in a jump, so each change takes at least one step.
    let shortest = 1 / Double(slidingSteps)
    var value = colors[0].value(at: time)
    var start = offsets[0].value(at: time)
    for index in colors.indices.dropFirst() {
      let end = max(offsets[index].value(at: time), start)
      let length = max(end - start, shortest)
      // A change is widened both ways in the gradient's middle, and only outwards at either end.
      let first = start - (length - (end - start)) * (1 - (start + end) / 2)
      let share = min(max((place - first) / length, 0), 1)
      value += (colors[index].value(at: time) - colors[index - 1].value(at: time)) * share
      start = end
    }
    return min(max(value, 0), 1)
  }
}
