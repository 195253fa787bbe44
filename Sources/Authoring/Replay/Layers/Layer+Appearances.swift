import WhorlComposition
import WhorlGeometry
import WhorlSignal

// Joins the drawings of a light run and a dark one. Where they differ only in their paints, one layer has both paints.
// Where they differ in more, both layers stay, and each is clear in the other's appearance.

extension [Layer] {
  func joined(withDark dark: [Layer]) -> [Layer] {
    guard count == dark.count else { return map { $0.shown(onlyIn: .light) } + dark.map { $0.shown(onlyIn: .dark) } }
    return zip(self, dark).flatMap { light, dark in
      light.paired(withDark: dark).map { [$0] } ?? [light.shown(onlyIn: .light), dark.shown(onlyIn: .dark)]
    }
  }
}

extension Layer {
  /// Nil if the layers themselves differ in more than their paints. The layers inside them may.
  fileprivate func paired(withDark dark: Layer) -> Layer? {
    let pairedEffects = zip(effects, dark.effects).compactMap { $0.paired(withDark: $1) }
    guard placement.runsLike(dark.placement), opacity.runsLike(dark.opacity), opacityRole == dark.opacityRole,
      blend == dark.blend, pairedEffects.count == max(effects.count, dark.effects.count)
    else { return nil }

    var layer = self
    layer.effects = pairedEffects
    switch (content, dark.content) {
    case (.group(let children), .group(let darkChildren)):
      layer.content = .group(children.joined(withDark: darkChildren))
    case (.shape(var shape), .shape(let darkShape)):
      guard shape.mapPaints({ _ in Paint(.clear) }).runsLike(darkShape.mapPaints { _ in Paint(.clear) }) else {
        return nil
      }
      let fill = darkShape.fill.flatMap { shape.fill?.paired(withDark: $0) }
      let stroke = darkShape.stroke.flatMap { shape.stroke?.paired(withDark: $0) }
      guard (fill == nil) == (shape.fill == nil) && (stroke == nil) == (shape.stroke == nil) else { return nil }
      shape.fill = fill
      shape.stroke = stroke
      layer.content = .shape(shape)
    default:
      guard content == dark.content else { return nil }
    }
    return layer
  }

  fileprivate func shown(onlyIn appearance: Appearance) -> Layer {
    // An image has no paint, but a mask on it has.
    mapPaints { $0.shown(onlyIn: appearance) }.rewritten { layer in
      guard case .image(let bitmap) = layer.content else { return }
      let cover = Shape(
        .rect(size: Vector(bitmap.storedSize), cornerRadius: 0), fill: Paint(.white).shown(onlyIn: appearance))
      let placement = Placement(position: Vector(bitmap.storedBounds.center))
      layer.effects.insert(.mask(Mask(Layer(shape: cover, placement: placement))), at: 0)
    }
  }
}

extension Effect {
  fileprivate func paired(withDark dark: Effect) -> Effect? {
    switch (self, dark) {
    case (.mask(let mask), .mask(let darkMask)) where mask.mode == darkMask.mode:
      return Layer(grouping: [mask.content].joined(withDark: [darkMask.content])).map {
        .mask(Mask($0, mode: mask.mode))
      }
    case (.shadow(let shadow), .shadow(let darkShadow)):
      guard shadow.blur.runsLike(darkShadow.blur) && shadow.offset.runsLike(darkShadow.offset) else { return nil }
      let paint = shadow.paint.paired(withDark: darkShadow.paint)
      return paint.map { .shadow(Shadow(paint: $0, blur: shadow.blur, offset: shadow.offset)) }
    default:
      return runsLike(dark) ? self : nil
    }
  }
}

extension Paint {
  /// Nil unless both are solid, or both are gradients that lie alike. Those then get stops at the same offsets.
  fileprivate func paired(withDark darkPaint: Paint) -> Paint? {
    let dark = darkPaint.light
    guard !light.runsLike(dark) else { return self }

    switch (light.ink, dark.ink) {
    case (.solid, .solid):
      return Paint(light, dark: dark)
    case (.gradient(var own), .gradient(var other)):
      guard own.kind == other.kind && own.start.runsLike(other.start) && own.end.runsLike(other.end) else { return nil }
      let ownStops = own.stops
      own.stops = ownStops.addingStops(at: other.stops.map(\.offset))
      other.stops = other.stops.addingStops(at: ownStops.map(\.offset))
      guard own.stops.map(\.offset) == other.stops.map(\.offset) else { return nil }
      return Paint(Brush(.gradient(own), alpha: light.alpha), dark: Brush(.gradient(other), alpha: dark.alpha))
    default:
      return nil
    }
  }

  fileprivate func shown(onlyIn appearance: Appearance) -> Paint {
    let clear = Brush(light.ink, alpha: 0)
    return appearance == .light ? Paint(light, dark: clear) : Paint(clear, dark: light)
  }
}

extension [Gradient.Stop] {
  /// The same gradient, with a stop at each of these offsets too.
  fileprivate func addingStops(at offsets: [Double]) -> [Gradient.Stop] {
    var stops = self
    for offset in offsets where !stops.contains(where: { $0.offset == offset }) {
      stops.insert(stop(at: offset), at: stops.partitionPoint { $0.offset > offset })
    }
    return stops
  }
}

extension Animated where Self: Equatable {
  /// Whether the two are the same, but for signals that run alike.
  fileprivate func runsLike(_ other: Self) -> Bool {
    mapSignals { _ in 0 } == other.mapSignals { _ in 0 } && signals.elementsEqual(other.signals) { $0.runsLike($1) }
  }
}

extension Signal {
  /// Each run makes curves of its own, so signals are compared at a few uneven parts of each stretch.
  fileprivate func runsLike(_ other: Signal) -> Bool {
    guard self != other else { return true }
    let probes = [0, 0.07, 0.19, 0.37, 0.58, 0.83]
    let tolerance = 1e-6

    var isAlike = true
    Signal.forEachStretch(of: [self, other]) { pieces, start, end in
      let times = end < .infinity ? probes.map { start + (end - start) * $0 } : [start]
      isAlike = isAlike && times.allSatisfy { abs(pieces[0].value(at: $0) - pieces[1].value(at: $0)) < tolerance }
    }
    return isAlike
  }
}
