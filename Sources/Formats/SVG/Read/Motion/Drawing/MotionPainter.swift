import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// Turns the nodes of an animated file into layers.
struct MotionPainter {
  /// An element that is drawn in several looks gives its id to the first.
  private var usedIDs: Set<String> = []

  mutating func layer(of node: ArtworkNode) -> Layer {
    var effects: [Effect] = []
    for effect in node.effects { effects.append(self.effect(effect)) }

    var content: [Layer] = []
    switch node.content {
    case .group(let children): for child in children { content.append(layer(of: child)) }
    case .shape(let shape): content = shape.layers
    case .image(let bitmap): content = [Layer(image: bitmap)]
    }
    return finished(content, of: node, effects: effects)
  }

  /// This is apart from `layer(of:)` so that the recursion keeps small stack frames.
  private mutating func finished(_ content: [Layer], of node: ArtworkNode, effects: [Effect]) -> Layer {
    let isBareShape = content.count == 1 && content[0].shape.map { content[0] == Layer(shape: $0) } == true
    var layer = node.applyingAttributes(to: isBareShape ? content[0] : Layer(children: content), effects: effects)
    guard let motion = node.motion else { return layer }

    if motion.opacity != 1 {
      layer.opacity = layer.opacity * motion.opacity
      // What is only switched on and off looks the same either way, and more players draw it as this says.
      layer.opacityRole = layer.opacity.isSwitch ? .multiplied : .composited
    }
    for placement in motion.placements.reversed() {
      if layer.placement == .identity {
        layer.placement = placement
      } else {
        layer = Layer(children: [layer], placement: placement)
      }
    }
    if let id = node.id, usedIDs.insert(id).inserted { layer.id = id }
    return layer
  }

  private mutating func effect(_ source: ArtworkEffect) -> Effect {
    switch source {
    case .blur(let deviation):
      .blur(Signal(deviation))
    case .shadow(let color, let deviation, let offset):
      .shadow(Shadow(paint: Paint(color), blur: Signal(deviation), offset: Vector(offset)))
    case .mask(let content, let channel):
      .mask(Mask(layer(of: content), mode: Mask.Mode(channel)))
    case .moving(let effect):
      effect
    }
  }
}

extension ArtworkShape {
  /// The layers that draw the shape, in paint order.
  fileprivate var layers: [Layer] {
    let center = motion?.outline?.center ?? .zero
    var shape = Shape(unpainted: self)
    shape.outline = motion?.outline?.outline ?? shape.outline
    shape.fill = fill.map { Paint($0, changedBy: motion?.fill, origin: center) }
    shape.stroke = stroke.map { Paint($0, changedBy: motion?.stroke, origin: center) }
    if let isVisible = motion?.outline?.strokeVisibility { shape.stroke = shape.stroke?.faded(by: isVisible) }
    shape.lineWidth = motion?.lineWidth ?? shape.lineWidth
    if let dashes = motion?.dashes { shape.dashes = Dashes(repeating: dashes.lengths, offset: dashes.offset) }
    if let penWidth = lettering?.penWidth { shape.drawFill(withPenOfWidth: penWidth, opacity: 1) }

    return (shape.withDashesAsTrims ?? [shape]).map { Layer(shape: $0, placement: Placement(position: center)) }
  }
}

extension Paint {
  init(_ color: ArtworkColor) {
    self.init(Brush(color.light), dark: color.dark == color.light ? nil : Brush(color.dark))
  }

  /// `origin` is where the shape's origin lies in the space that the paint was placed in.
  fileprivate init(_ source: ArtworkPaint, changedBy change: ShapeMotion.PaintChange?, origin: Vector) {
    switch source {
    case .color(let color):
      self = change?.brush.map { Paint($0).faded(by: Signal(color.light.alpha)) } ?? Paint(color)
    case .currentColor(let opacity):
      self.init(Color.black.opacity(opacity))
    case .gradient(let gradient):
      let light = gradient.brush(in: \.light, origin: origin)
      let dark = gradient.brush(in: \.dark, origin: origin)
      let isDarkAlike = gradient.motion != nil || gradient.stops.allSatisfy { $0.color.dark == $0.color.light }
      self.init(light, dark: isDarkAlike ? nil : dark)
    }
    self = faded(by: change?.opacity ?? 1)
  }
}

extension ArtworkGradient {
  fileprivate func brush(in appearance: KeyPath<ArtworkColor, Color>, origin: Vector) -> Brush {
    let colored = stops.map { stop in
      let color = stop.color[keyPath: appearance]
      return Gradient.Stop(offset: stop.offset, color: RGB(color), alpha: Signal(color.alpha))
    }
    var gradient =
      motion ?? Gradient(isRadial ? .radial : .linear, start: Vector(start), end: Vector(end), stops: colored)
    gradient.start = gradient.start - origin
    gradient.end = gradient.end - origin
    return Brush(.gradient(gradient))
  }
}
