import WhorlComposition
import WhorlGeometry
import WhorlSignal

// What a scene's drawing and an animated file share in turning artwork into layers.

extension ArtworkNode {
  /// The element's content with the element's effects, clip, transform, opacity and blend mode.
  package func applyingAttributes(to content: Layer, effects: [Effect]) -> Layer {
    let allEffects = effects + (clip.map { [.clip(Clip(path: $0.path, rule: $0.rule))] } ?? [])
    // Such a shape gets a group of its own, since `MorphItem` looks for clips and effects only on groups.
    let needsGroup = content.shape != nil && (!allEffects.isEmpty || blend != nil)
    var layer = needsGroup ? Layer(children: [content]) : content
    layer.effects = allEffects
    layer.blend = blend
    if transform != .identity {
      layer.placement.matrix = transform
    }
    if opacity < 1 {
      layer.opacity = Signal(opacity)
      layer.opacityRole = .composited
    }
    return layer
  }
}

extension Shape {
  package init(unpainted source: ArtworkShape) {
    self.init(.path(source.path))
    fillRule = source.fillRule
    style = source.style
    dashes = source.dashes.map(Dashes.init)
    lineWidth = Signal(source.lineWidth)
  }

  /// Makes a stroke of the fill, for the letters of the built-in face, which are lines.
  package mutating func drawFill(withPenOfWidth width: Double, opacity: Signal) {
    stroke = opacity.constant == 1 ? fill : fill?.faded(by: opacity)
    fill = nil
    style = StrokeStyle(cap: .round, join: .round)
    lineWidth = Signal(width)
  }
}
