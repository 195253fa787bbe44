import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// Items of several pictures that turn into one another.
struct MorphStrand {
  private let items: [MorphItem]
  /// One for each item, adding up to 1. A picture that has no item here lends its weight to the nearest that has.
  private let weights: [Signal]
  /// The weight of the pictures that have an item here.
  private let presence: Signal

  init(_ items: [MorphItem], weights all: [Signal]) {
    self.items = items
    presence = items.count == all.count ? 1 : items.reduce(0) { $0 + all[$1.picture] }
    var shares: [Signal] = items.map { _ in 0 }
    for picture in all.indices {
      let distances: [Int] = items.map { abs($0.picture - picture) }
      let nearest: Int = distances.indices.min { distances[$0] < distances[$1] } ?? 0
      shares[nearest] = shares[nearest] + all[picture]
    }
    weights = items.count == 1 ? [1] : shares
  }

  var layer: Layer {
    var layer: Layer = Layer(children: items.count == 1 ? [unchanged(items[0])] : morphed)
    if items[0].path == nil {
      layer.opacity = presence.clamped(to: 0, 1)
    } else if presence.constant != 1 {
      // Without a partner it grows from its middle.
      let middle: Vector = Vector(
        mix(items.map { Signal($0.bounds.center.x) }), mix(items.map { Signal($0.bounds.center.y) }))
      (layer.position, layer.anchor, layer.scale) = (middle, middle, Vector(both: presence.clamped(to: 0)))
    }
    return layer
  }

  private func unchanged(_ item: MorphItem) -> Layer {
    var placed: Layer = Layer(children: [item.layer.unnamedCopy])
    (placed.matrix, placed.opacity) = (item.outer, Signal(item.opacity))
    return clipped(placed, by: item.clips)
  }

  private func clipped(_ layer: Layer, by clips: [Clip]) -> Layer {
    clips.reduce(layer) { inner, clip in
      var clipped: Layer = Layer(children: [inner])
      clipped.clip = clip
      return clipped
    }
  }

  private var morphed: [Layer] {
    let shapes: [Shape] = items.compactMap(\.layer.shape)
    let styles: Set<StrokeStyle> = Set(shapes.filter { $0.stroke != nil }.map(\.style))
    let rules: Set<FillRule> = Set(shapes.filter { $0.fill != nil }.map(\.fillRule))
    let paths: [Path] = Path.matched(
      items.compactMap(\.path), cap: styles.allSatisfy { $0.cap == .butt } ? .butt : .round,
      fillRule: rules.count > 1 ? .nonzero : rules.first)
    let opacities: [Signal] = items.map { $0.layer.opacity.scaled(by: $0.opacity) }
    // The items can share their clips if none loses more by that.
    var clips: [Clip] = []
    for clip in items.flatMap(\.clips) where !clips.contains(clip) { clips.append(clip) }
    guard styles.count <= 1 && rules.count <= 1 && zip(shapes, items).allSatisfy({ $0.isPlain(under: $1.transform) }),
      items.allSatisfy({ item in clips.allSatisfy { $0.spares(item.visibleBounds) } })
    else {
      // Looks that have no blend are laid over each other on the one moving outline, each in its own coordinates.
      // Opaque ones overlap in time, or the background would show through half way.
      let isOpaque: Bool = shapes.allSatisfy(\.isOpaque) && opacities.allSatisfy { $0.constant == 1 }
      return items.indices.map { index in
        var shape = shapes[index]
        let back: Transform = items[index].transform.inverse ?? .identity
        shape.outline = .morph(paths.map { $0.transformed(by: back) }, weights: weights)
        var layer = Layer(shape: shape)
        layer.matrix = items[index].transform
        layer.opacity = weights[index].scaled(by: isOpaque ? 2 : 1).clamped(to: 0, 1) * opacities[index]
        return clipped(layer, by: items[index].clips)
      }
    }
    var shape: Shape = Shape(.morph(paths, weights: weights))
    (shape.style, shape.fillRule) = (styles.first ?? shape.style, rules.first ?? .nonzero)
    shape.fill = mix(zip(shapes, opacities).map { $0.fill?.faded(by: $1) })
    shape.stroke = mix(zip(shapes, opacities).map { $0.stroke?.faded(by: $1) })
    let widths: [Signal] = zip(shapes, items).map {
      $0.stroke == nil ? 0 : $0.lineWidth.scaled(by: $1.transform.meanScale)
    }
    shape.lineWidth = mix(widths).clamped(to: 0)
    shape.trimStart = mix(shapes.map(\.trimStart)).clamped(to: 0, 1)
    shape.trimEnd = mix(shapes.map(\.trimEnd)).clamped(to: 0, 1)
    return [clipped(Layer(shape: shape), by: clips)]
  }

  private func mix(_ values: [Signal]) -> Signal {
    zip(values, weights).dropFirst().reduce(values[0]) { $0 + ($1.0 - values[0]) * $1.1 }
  }

  /// Solid paints, through Oklab. One that is missing is transparent, in the hue of another.
  private func mix(_ paints: [Paint?]) -> Paint? {
    guard let spare: Paint = paints.lazy.compactMap({ $0 }).first else { return nil }
    func brush(_ appearance: Appearance) -> Brush {
      let alpha: Signal = mix(paints.map { $0?[appearance].alpha ?? 0 }).clamped(to: 0, 1)
      let colors: [Signal] = paints.flatMap { ($0 ?? spare)[appearance].solidChannels ?? [] }
      if colors.indices.allSatisfy({ (colors[$0] - colors[$0 % 3]).constant == 0 }) {
        return Brush(.solid(RGB { colors[$0] }), alpha: alpha)
      }
      let oklab: [Signal] = (0..<3).map { axis in
        mix(
          stride(from: 0, to: colors.count, by: 3).map { start in
            .combine(Array(colors[start..<start + 3])) { Color(red: $0[0], green: $0[1], blue: $0[2]).oklab[axis] }
          })
      }
      let channels: [Signal] = (0..<3).map { channel in
        .combine(oklab, detail: 2) { Color.channel(channel, ofOklab: SIMD3($0[0], $0[1], $0[2])) }
      }
      return Brush(.solid(RGB { channels[$0] }), alpha: alpha)
    }
    return Paint(brush(.light), dark: paints.contains { $0?.dark != nil } ? brush(.dark) : nil)
  }
}

extension Brush {
  fileprivate var solidChannels: [Signal]? { if case .solid(let color) = ink { color.channels } else { nil } }
}

extension Shape {
  private var brushes: [Brush] { [fill?.light, fill?.dark, stroke?.light, stroke?.dark].compactMap { $0 } }

  /// Whether solid colours and a line width say all about its look, once the transform is applied to its outline.
  fileprivate func isPlain(under transform: Transform) -> Bool {
    let scale: Point = transform.singularValues.scale
    return brushes.allSatisfy { $0.solidChannels != nil } && blur.constant == 0
      && (stroke == nil || style.dashes.isEmpty && abs(scale.y) > 0.999 * scale.x)
  }

  fileprivate var isOpaque: Bool {
    brushes.allSatisfy { brush in
      guard case .gradient(let gradient) = brush.ink else { return brush.alpha.constant == 1 }
      return brush.alpha.constant == 1
        && gradient.stops.allSatisfy { $0.alpha.constant == 1 }
    }
  }
}
