import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal
import WhorlSupport

extension ArtworkPainter {
  struct Replay: Hashable {
    let motions: [ObjectIdentifier]
    let color: SceneColor?
    let number: Double?
    let path: Path?
  }

  /// All that the timeline does to this property of these parts, played from `first`; nil if it does nothing.
  func replay(_ property: Property, of parts: [Actor], from first: Value) throws(Diagnostic) -> PropertyMotion? {
    let motions: [PropertyMotion] = parts.compactMap { $0.existingMotion(of: property) }
    guard !motions.isEmpty else { return nil }
    let key: Replay = Replay(
      motions: motions.map(ObjectIdentifier.init), color: first.color, number: first.number, path: first.path)
    if let known: PropertyMotion = replays[key] { return known }
    replays[key] = try PropertyMotion(merging: motions, from: first, horizon: stage.duration, cache: stage.cache)
    return replays[key]
  }

  func paint(
    _ property: Property, from first: ArtworkPaint?, changedBy parts: [Actor], on path: Path
  ) throws(Diagnostic) -> Paint? {
    func locate(_ unit: Vector) -> Vector {
      let bounds: Rect = path.bounds
      return unit.located(in: Vector(bounds.size)) + Vector(bounds.center)
    }
    func changed(from color: SceneColor) throws(Diagnostic) -> Paint? {
      guard let motion: PropertyMotion = try replay(property, of: parts, from: .color(color)),
        case .colors(let layout) = motion.encoding
      else { return nil }
      return layout.paint(from: motion.signals, locate: locate)
    }
    switch first {
    case nil: return try changed(from: .clear)
    case .color(let color): return try changed(from: SceneColor(color)) ?? Paint(color)
    case .currentColor(let opacity):
      let start: SceneColor = (actor.initial(.color)?.color ?? .primary).opacity(opacity)
      if let paint: Paint = try changed(from: start) { return paint }
      return try actor.paint(.color, locate: locate).faded(by: Signal(opacity))
    case .gradient(let gradient):
      // Each stop travels to the new colour by itself.
      let stops: [Paint] = try gradient.stops.map { stop throws(Diagnostic) in
        try changed(from: SceneColor(stop.color)) ?? Paint(stop.color)
      }
      func brush(_ appearance: Appearance) throws(Diagnostic) -> Brush {
        var painted: [Gradient.Stop] = []
        for (stop, source) in zip(stops, gradient.stops) {
          guard case .solid(let color) = stop[appearance].ink else {
            throw .error(
              "a gradient in the artwork of \(actor.node.name) cannot become another gradient",
              hint: "set its \(property.rawValue) to a plain colour, or morph to a second file")
          }
          painted.append(Gradient.Stop(offset: source.offset, color: color, alpha: stop[appearance].alpha))
        }
        return Brush(
          .gradient(
            Gradient(
              gradient.isRadial ? .radial : .linear, start: Vector(gradient.start), end: Vector(gradient.end),
              stops: painted)))
      }
      return Paint(try brush(.light), dark: stops[0].dark == nil ? nil : try brush(.dark))
    }
  }
}
