import WhorlComposition

/// One rewrite of a shape that keeps its picture, for formats that lack some feature. A format's plan lists those that
/// it needs.
///
/// The passes are in the files beside this one, by subject: paints, outlines, contours, dashes and wedges.
package struct ShapePass: Sendable {
  struct Context {
    /// Whether a group holds an opacity that the paints inherit.
    let isPaintOpacityTaken: Bool
  }

  /// Returns the layers that replace the shape, or nil to leave it as it is. Only a group among them may have an opacity,
  /// a placement, an effect or an appearance.
  let rewrite: @Sendable (LoweredShape, Context) -> [LoweredLayer]?

  /// Each pass sees the shapes that the passes before it have made, also in masks.
  static func run(_ passes: ArraySlice<ShapePass>, on shape: LoweredShape, context: Context) -> [LoweredLayer] {
    for index in passes.indices {
      guard let layers = passes[index].rewrite(shape, context) else { continue }
      return run(passes[(index + 1)...], onShapesIn: layers, context: context)
    }
    return [LoweredLayer(.shape(shape))]
  }

  private static func run(
    _ passes: ArraySlice<ShapePass>, onShapesIn layers: [LoweredLayer], context: Context
  ) -> [LoweredLayer] {
    guard !passes.isEmpty else { return layers }
    return layers.flatMap { layer in
      switch layer.content {
      case .shape(let shape):
        return run(passes, on: shape, context: context)
      case .group(let children):
        var effect = layer.effect
        if case .mask(let content, let mode) = effect {
          effect = .mask(LoweredLayer(.group(run(passes, onShapesIn: [content], context: context))), mode)
        }
        return [
          LoweredLayer(
            .group(run(passes, onShapesIn: children, context: context)), placement: layer.placement,
            opacity: layer.opacity, opacityRole: layer.opacityRole, effect: effect, appearance: layer.appearance)
        ]
      case .image, .instance:
        return [layer]
      }
    }
  }
}

extension Shape {
  /// The layer that `draw` makes of the shape without its blur and its blend mode, which then apply to all of that layer.
  func drawnAsOnePicture(by draw: (Shape) -> LoweredLayer) -> LoweredLayer {
    var plain = self
    plain.blur = 0
    plain.blend = .normal

    var layer = draw(plain)
    if blur.constant != 0 { layer = LoweredLayer([layer], effect: .blur(blur)) }
    if blend != .normal { layer = LoweredLayer([layer], effect: .blend(blend)) }
    return layer
  }
}
