import Foundation
import WhorlGeometry
import WhorlSupport

/// A paint, and the map from its coordinates to the shape's, which only an elliptical gradient needs.
struct Painting {
  var paint: ArtworkPaint
  var space: Transform = .identity
}

/// A gradient element together with those that it inherits from.
struct GradientDefinition {
  /// The element itself first.
  var chain: [XMLTag]
  var stops: [(offset: Double, color: Color)] = []

  subscript(name: StaticString) -> XMLText? { chain.lazy.compactMap { $0[name] }.first?.trimmed }
}

extension Importer {
  /// `stroked` is the shape whose stroke is being painted; nil for a fill.
  func painting(
    _ source: PaintSource, opacity: Double, on path: Path, _ context: Context, stroked: ArtworkShape? = nil
  ) throws(Diagnostic) -> Painting? {
    switch source {
    case .none: return nil
    case .color(let color): return Painting(paint: .color(color.opacity(opacity)))
    case .currentColor:
      return Painting(
        paint: context.style.inherited.color.map { .color($0.opacity(opacity)) } ?? .currentColor(opacity: opacity))
    case .server(let address, let fallback):
      try spend(work: address.count, at: context.tag)
      if let server: XMLTag = target(of: address, from: context.tag) {
        if server.isGradient {
          let definition: GradientDefinition = try definition(of: server)
          let box: Rect = path.bounds
          if definition["gradientUnits"] == XMLText("userSpaceOnUse") || min(box.size.x, box.size.y) > 0 {
            return try gradient(definition, opacity: opacity, box: box, context, stroked: stroked)
          }
        } else {
          warn(
            "painting with a \(server.name.string) is not supported", at: context.tag,
            hint: "use a colour or a gradient, or expand it into shapes")
        }
      }
      return try painting(fallback ?? .none, opacity: opacity, on: path, context)
    }
  }

  private func definition(of tag: XMLTag) throws(Diagnostic) -> GradientDefinition {
    if let known: GradientDefinition = gradients[tag] { return known }
    var definition: GradientDefinition = GradientDefinition(chain: [tag])
    while let last: XMLTag = definition.chain.last, let address: XMLText = last.link,
      let next: XMLTag = target(of: address, from: last), next.isGradient
    {
      guard !definition.chain.contains(next) else { throw cycle(through: next) }
      guard definition.chain.count < Limit.depth else {
        throw fault("gradients inherit more than \(Limit.depth) deep", at: tag, hint: "refer to the one with the stops")
      }
      definition.chain.append(next)
    }
    for holder in definition.chain where definition.stops.isEmpty {
      for stop in holder.children {
        try spend(work: 20, at: stop)
        guard stop.name == "stop" else { continue }
        let style: Style = try style(ofDefinition: stop)
        reportLosses(of: style, at: stop)
        let offset: Double = max(stop["offset"]?.fraction ?? 0, definition.stops.last?.offset ?? 0)
        definition.stops.append((offset, color(ofStop: stop, style).opacity(style.stopOpacity)))
      }
    }
    reportLosses(of: try style(ofDefinition: tag), at: tag)
    gradients[tag] = definition
    return definition
  }

  private func color(ofStop stop: XMLTag, _ style: Style) -> Color {
    if case .color(let color) = style.stopColor { return color }
    guard case .currentColor = style.stopColor else { return .black }
    if style.inherited.color == nil {
      warn("currentColor in a gradient is drawn black", at: stop, hint: "set 'color' on the svg element")
    }
    return style.inherited.color ?? .black
  }

  private func gradient(
    _ definition: GradientDefinition, opacity: Double, box: Rect, _ context: Context, stroked: ArtworkShape?
  ) throws(Diagnostic) -> Painting? {
    let tag: XMLTag = definition.chain[0]
    let stops: [(offset: Double, color: Color)] = definition.stops.map { ($0.offset, $0.color.opacity(opacity)) }
    guard let last: Color = stops.last?.color else { return nil }
    let usesBox: Bool = definition["gradientUnits"] != XMLText("userSpaceOnUse")
    try spend(work: definition.chain.reduce(0) { $1.attributes.reduce($0) { $0 + 1 + $1.value.count / 8 } }, at: tag)
    func read<Value>(_ name: StaticString, _ parse: (XMLText) -> Value?) -> Value? {
      guard let text: XMLText = definition[name] else { return nil }
      let value: Value? = parse(text)
      if value == nil { warnUnreadable(XMLText(name), text, at: tag) }
      return value
    }
    func coordinate(_ name: StaticString, _ axis: Length.Axis, share: Double) -> Double {
      (read(name) { $0.length() } ?? Length(value: share, isShare: true))
        .resolved(axis, in: usesBox ? Point(1, 1) : context.viewport)
    }
    let map: Transform =
      (usesBox ? Transform(onto: box) : .identity) * (read("gradientTransform", Transform.init) ?? .identity)
    var result: ArtworkGradient = ArtworkGradient(
      isRadial: tag.name == "radialGradient", start: .zero, end: .zero, stops: stops)
    var space: Transform = .identity
    if result.isRadial {
      let center: Point = Point(coordinate("cx", .x, share: 0.5), coordinate("cy", .y, share: 0.5))
      let radius: Double = max(0, coordinate("r", .diagonal, share: 0.5))
      let focus: Point = Point(
        definition["fx"] == nil ? center.x : coordinate("fx", .x, share: 0.5),
        definition["fy"] == nil ? center.y : coordinate("fy", .y, share: 0.5))
      // Editors round the focus and the centre differently.
      if (focus - center).length + abs(coordinate("fr", .diagonal, share: 0)) > radius / 500 && stops.count > 1 {
        warn("the gradient's focal point is moved to its centre", at: tag, hint: "remove fx, fy and fr")
      }
      let (angle, scale, _): (Double, Point, Double) = map.singularValues
      var stretch: Double = scale.x
      let flatness: Double = abs(scale.y) / scale.x
      if flatness < 0.999 && stroked != nil {
        warn(
          "an elliptical gradient on a stroke is drawn circular", at: context.tag, hint: "convert the stroke to a path")
        stretch *= flatness.squareRoot()
      } else if flatness < 0.999 {
        // It only ever shrinks, so that rounding in the path is never magnified.
        space = .rotation(degrees: angle) * .scale(1, flatness)
      }
      result.start = ((space.inverse ?? .identity) * map).apply(to: center)
      result.end = result.start + Point(radius * stretch, 0)
    } else {
      let start: Point = Point(coordinate("x1", .x, share: 0), coordinate("y1", .y, share: 0))
      let axis: Point = Point(coordinate("x2", .x, share: 1), coordinate("y2", .y, share: 0)) - start
      // Lines of equal colour stay parallel under the map, and the new axis is what stands square on them.
      result.start = map.apply(to: start)
      let level: Point = map.apply(to: start + Point(-axis.y, axis.x)) - result.start
      let normal: Point = Point(level.y, -level.x)
      result.end =
        result.start + normal * ((map.apply(to: start + axis) - result.start).dot(normal) / normal.dot(normal))
    }
    guard stops.count > 1, map.inverse != nil, let inverse: Transform = space.inverse, inverse.magnitude < 1e6,
      (result.end - result.start).length > 1 / Limit.coordinate
    else { return Painting(paint: .color(last)) }
    if let spread: XMLText = definition["spreadMethod"], spread == "repeat" || spread == "reflect" {
      let painted: Rect = stroked.map { box.outset(by: Point(1, 1) * $0.strokeMargin) } ?? box
      if !result.tile(over: painted.corners.map(inverse.apply), reflecting: spread == "reflect") {
        warn(
          "the gradient would repeat into more than \(ArtworkGradient.stopLimit) stops, so it is drawn once", at: tag,
          hint: "make it longer")
      }
    }
    try spend(points: 3 * result.stops.count, at: tag)
    try requireBounded(result.start.length + result.end.length, at: tag)
    return Painting(paint: .gradient(result), space: space)
  }
}

extension XMLTag {
  fileprivate var isGradient: Bool { name == "linearGradient" || name == "radialGradient" }
}

extension ArtworkGradient {
  fileprivate static let stopLimit: Int = 512

  /// Lengthens the gradient by whole repeats until it covers the points. Returns false if that takes too many stops.
  fileprivate mutating func tile(over points: [Point], reflecting: Bool) -> Bool {
    let axis: Point = end - start
    let places: [Double] = points.map {
      isRadial ? ($0 - start).length / axis.length : ($0 - start).dot(axis) / axis.dot(axis)
    }
    let first: Double = isRadial ? 0 : floor(places.min() ?? 0)
    let count: Double = max(1, ceil(places.max() ?? 1) - first)
    var cycle: [(offset: Double, color: Color)] = stops
    if let head: (offset: Double, color: Color) = stops.first, head.offset > 0 { cycle.insert((0, head.color), at: 0) }
    if let tail: (offset: Double, color: Color) = stops.last, tail.offset < 1 { cycle.append((1, tail.color)) }
    guard first.isFinite && count * Double(cycle.count) <= Double(Self.stopLimit) else { return false }
    stops = []
    for turn in stride(from: 0, to: count, by: 1) {
      let isMirrored: Bool = reflecting && (first + turn).truncatingRemainder(dividingBy: 2) != 0
      let run: [(offset: Double, color: Color)] =
        isMirrored ? cycle.reversed().map { (1 - $0.offset, $0.color) } : cycle
      stops += run.dropFirst(reflecting && turn > 0 ? 1 : 0).map { ((turn + $0.offset) / count, $0.color) }
    }
    (start, end) = (start + axis * first, start + axis * (first + count))
    return true
  }
}
