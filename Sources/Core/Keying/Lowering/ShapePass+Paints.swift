import WhorlComposition
import WhorlSignal

extension ShapePass {
  /// Hides an ellipse's stroke while it has no width or no height, for players that would draw it.
  package static let hideFlatEllipses: ShapePass = .init { lowered, _ in
    let visibility = lowered.shape.strokeVisibility
    guard lowered.shape.stroke != nil && visibility.constant != 1 else { return nil }

    var shape = lowered.shape
    shape.stroke = shape.stroke?.faded(by: visibility)
    shape.dropInvisiblePaints()
    return shape.drawsAnything ? [LoweredLayer(shape)] : []
  }

  /// Multiplies a gradient's opacity into its stops, for a format whose paints have no opacity of their own.
  package static let moveAlphaIntoStops: ShapePass = .init { lowered, _ in
    guard lowered.shape.hasPaint(where: \.hasTranslucentGradient) else { return nil }
    return [LoweredLayer(lowered.shape.mapPaints { $0.mapBrushes(\.withAlphaInStops) })]
  }

  /// Draws a shape once for each appearance, unless they differ only in a constant colour, which a style rule can swap.
  package static let splitAppearances: ShapePass = .init { lowered, _ in
    guard lowered.shape.hasPaint(where: \.differsInMoreThanColor) else { return nil }

    return Appearance.allCases.map { appearance in
      let shape = lowered.shape.mapPaints { Paint($0[appearance]) }
      return LoweredLayer(.group([LoweredLayer(shape)]), appearance: appearance)
    }
  }

  /// Draws the fill and the stroke as two shapes where they inherit a group's opacity. A shape with one paint can then
  /// still have a constant opacity of its own.
  package static let splitPaintsUnderInheritedOpacity: ShapePass = splitPaints { _, context in
    context.isPaintOpacityTaken
  }

  /// Draws the fill and the stroke of a trimmed shape as two shapes, for a format whose trim would cut the fill too.
  package static let splitTrimmedPaints: ShapePass = splitPaints { shape, _ in shape.isTrimmed }

  /// Draws the fill and the stroke of a trimmed rectangle as two shapes, so that only the stroke becomes a path.
  package static let splitTrimmedRectPaints: ShapePass = splitPaints { shape, _ in
    shape.isTrimmed && shape.outline.isRect
  }

  private static func splitPaints(if isNeeded: @escaping @Sendable (Shape, Context) -> Bool) -> ShapePass {
    ShapePass { lowered, context in
      guard isNeeded(lowered.shape, context), let halves = lowered.shape.halves else { return nil }
      return [LoweredLayer(halves.filled), LoweredLayer(halves.stroked)]
    }
  }
}

extension Shape {
  fileprivate func hasPaint(where test: (Paint) -> Bool) -> Bool {
    fill.map(test) == true || stroke.map(test) == true
  }
}

extension Paint {
  fileprivate var differsInMoreThanColor: Bool {
    guard let dark else { return false }
    return light.fixedColor == nil || dark.fixedColor == nil || (light.alpha - dark.alpha).constant != 0
  }

  fileprivate var hasTranslucentGradient: Bool { light.isTranslucentGradient || self[.dark].isTranslucentGradient }
}

extension Brush {
  fileprivate var isTranslucentGradient: Bool {
    if case .gradient = ink { alpha.constant != 1 } else { false }
  }

  fileprivate var withAlphaInStops: Brush {
    guard case .gradient(var gradient) = ink else { return self }
    for index in gradient.stops.indices {
      gradient.stops[index].alpha = gradient.stops[index].alpha * alpha
    }
    return Brush(.gradient(gradient))
  }
}
