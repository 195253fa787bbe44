import WhorlGeometry
import WhorlSignal

extension Composition {
  /// A still picture of one moment, which any format can write.
  package func frozen(at time: Double) -> Composition {
    var still = metadata
    still.duration = 0
    still.poster = 0
    still.loop = .once
    still.markers = []
    return Composition(metadata: still, layers: layers.map { $0.frozen(at: time) })
  }

  /// The picture at one time, as a list of things to draw.
  package func frame(at time: Double, appearance: Appearance = .light) -> Frame {
    let items = layers.flatMap { $0.frameItems(at: time, appearance: appearance, under: .identity) }
    return Frame(size: metadata.size, items: items)
  }
}

extension Layer {
  /// What the layer draws at one time. `outer` leads from its parent's coordinates to the canvas's.
  func frameItems(at time: Double, appearance: Appearance, under outer: Transform) -> [Frame.Item] {
    frozen(at: time).items(appearance: appearance, under: outer, opacity: 1, nearestID: nil)
  }

  fileprivate func frozen(at time: Double) -> Layer {
    func freeze(_ signal: Signal) -> Signal { Signal(signal.value(at: time)) }
    return rewritten { layer in
      if let shape = layer.shape { layer.content = .shape(shape.simplified(afterMappingSignals: freeze)) }
      for case (let index, .mask(let mask)) in layer.effects.enumerated() {
        layer.effects[index] = .mask(Mask(mask.content.frozen(at: time), mode: mask.mode))
      }
      layer.replaceOwnSignals(by: freeze)
    }
  }

  /// Flattens a frozen layer. `inherited` is the opacity that its ancestors multiply down.
  private func items(appearance: Appearance, under outer: Transform, opacity inherited: Double, nearestID: String?)
    -> [Frame.Item]
  {
    let transform = outer * placement.transform(at: 0)
    let ownOpacity = opacity.value(at: 0)
    let paintOpacity = opacityRole == .multiplied ? inherited * ownOpacity : inherited

    var items: [Frame.Item] = []
    if var painted = PaintedShape(frozen: content, appearance: appearance, transform: transform, opacity: paintOpacity)
    {
      painted.layerID = id ?? nearestID
      items.append(.shape(painted))
    }
    for child in children where !child.isAlternative || child.opacity.value(at: 0) > 0 {
      items += child.items(appearance: appearance, under: transform, opacity: paintOpacity, nearestID: id ?? nearestID)
    }

    for effect in effects {
      items = [item(applying: effect, to: items, appearance: appearance, transform: transform)]
    }
    if opacityRole == .composited && ownOpacity < 1 { items = [.faded(items, opacity: ownOpacity)] }
    return blend.map { [.blended(items, $0)] } ?? items
  }

  private func item(
    applying frozen: Effect, to items: [Frame.Item], appearance: Appearance, transform: Transform
  ) -> Frame.Item {
    switch frozen {
    case .clip(let clip):
      return .clipped(items, by: clip.transformed(by: transform))
    case .mask(let mask):
      let picture = mask.content.items(appearance: appearance, under: transform, opacity: 1, nearestID: nil)
      return .masked(items, by: picture, mask.mode)
    case .blur(let deviation):
      return .blurred(items, deviation: deviation.value(at: 0), transform: transform)
    case .shadow(let shadow):
      let brush = shadow.paint[appearance]
      let color = (brush.fixedColor ?? .black).opacity(brush.alpha.value(at: 0))
      return .shadowed(
        items,
        Frame.Shadow(
          color: color, blur: shadow.blur.value(at: 0), offset: shadow.offset.value(at: 0), transform: transform))
    }
  }
}

extension PaintedShape {
  /// Nil for content that only holds other layers.
  fileprivate init?(frozen content: Layer.Content, appearance: Appearance, transform: Transform, opacity: Double) {
    switch content {
    case .group, .instance:
      return nil
    case .shape(let shape):
      self.init(frozen: shape, appearance: appearance, transform: transform, opacity: opacity)
    case .image(let bitmap):
      let path = Path.rectangle(size: bitmap.storedSize).transformed(by: .translation(bitmap.storedBounds.center))
      let fill = Fill(path: path, rule: .nonzero, ink: .image(bitmap), opacity: opacity)
      self.init(transform: transform, fill: fill, blur: 0, blend: .normal)
    }
  }

  private init(frozen shape: Shape, appearance: Appearance, transform: Transform, opacity: Double) {
    self.init(transform: transform, blur: shape.blur.value(at: 0), blend: shape.blend)
    let path = shape.outline.path(at: 0)

    if let brush = shape.fill?[appearance] {
      fill = Fill(path: path, rule: shape.fillRule, ink: Ink(brush.ink), opacity: brush.alpha.value(at: 0) * opacity)
    }
    if let brush = shape.stroke?[appearance] {
      // A whole ellipse has no ends or corners, so every pen draws it alike, and a round pen's bounds are exact.
      let isWholeEllipse = shape.outline.isEllipse && !shape.isTrimmed && shape.dashes == nil
      stroke = Stroke(
        path: path.trimmed(
          from: shape.trimStart.value(at: 0), to: shape.trimEnd.value(at: 0), offset: shape.trimOffset.value(at: 0),
          joinsAtSeam: shape.dashes == nil),
        width: shape.lineWidth.value(at: 0),
        style: isWholeEllipse ? StrokeStyle(cap: .round, join: .round) : shape.style,
        dashes: shape.dashes?.value(at: 0),
        ink: Ink(brush.ink),
        opacity: brush.alpha.value(at: 0) * opacity * shape.strokeVisibility.value(at: 0))
    }
  }
}

extension PaintedShape.Ink {
  fileprivate init(_ frozen: Brush.Ink) {
    switch frozen {
    case .solid(let color):
      self = .solid(color.value(at: 0))
    case .gradient(let gradient):
      let stops = gradient.stops.map {
        PaintedShape.Stop(offset: $0.offset, color: $0.color.value(at: 0).opacity($0.alpha.value(at: 0)))
      }
      self = .gradient(gradient.kind, start: gradient.start.value(at: 0), end: gradient.end.value(at: 0), stops: stops)
    }
  }
}
