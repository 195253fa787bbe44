import WhorlComposition

/// One rewrite of a shape, for formats that lack some feature. It is exact, unless it reports a `Loss`.
/// A format's plan lists those that it needs.
///
/// The passes are in the files beside this one, by subject: paints, outlines, contours and dashes.
package struct ShapePass: Sendable {
  struct Context {
    /// The id of the nearest layer that has one.
    let layerID: String?
    /// Whether a group holds an opacity that the paints inherit.
    let isPaintOpacityTaken: Bool
    var losses: [Loss] = []
  }

  /// Returns the layers that replace the shape, or nil to leave it as it is. Only a group among them may have an opacity
  /// or an appearance.
  let rewrite: @Sendable (LoweredShape, inout Context) -> [LoweredLayer]?

  /// Each pass sees the shapes that the passes before it have made.
  static func run(_ passes: ArraySlice<ShapePass>, on shape: LoweredShape, context: inout Context) -> [LoweredLayer] {
    for index in passes.indices {
      guard let layers = passes[index].rewrite(shape, &context) else { continue }
      return run(passes[(index + 1)...], onShapesIn: layers, context: &context)
    }
    return [LoweredLayer(.shape(shape))]
  }

  private static func run(
    _ passes: ArraySlice<ShapePass>, onShapesIn layers: [LoweredLayer], context: inout Context
  ) -> [LoweredLayer] {
    guard !passes.isEmpty else { return layers }
    return layers.flatMap { layer in
      switch layer.content {
      case .shape(let shape):
        return run(passes, on: shape, context: &context)
      case .group(let children):
        let content = LoweredLayer.Content.group(run(passes, onShapesIn: children, context: &context))
        return [
          LoweredLayer(content, opacity: layer.opacity, opacityRole: layer.opacityRole, appearance: layer.appearance)
        ]
      case .instance:
        return [layer]
      }
    }
  }
}
