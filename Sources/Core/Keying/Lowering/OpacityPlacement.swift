import WhorlComposition
import WhorlSignal

/// Where a format puts an opacity that multiplies down into each fill and stroke, as SwiftUI's does.
package enum OpacityPlacement: Sendable {
  /// The opacity stays on its layer, since the format multiplies it down too.
  case onLayers
  /// The opacity is multiplied into every paint beneath the layer.
  case onPaints
  /// Like `onPaints`, but a group may hold an animated opacity for all the paints beneath it, if none of them fades by
  /// itself. The paints inherit it in place of their own, so one track serves many shapes.
  case inheritedByPaints
}

/// What a layer's ancestors have done with their opacities.
struct InheritedOpacity {
  /// The product of those that have yet to be applied.
  var pending: Signal = 1
  /// Whether a group holds an opacity that the paints inherit.
  var isPaintOpacityTaken: Bool = false
}

extension OpacityPlacement {
  /// Returns the part of a layer's `opacity` that stays on it, and hands the rest down through `inherited`.
  func place(
    _ opacity: Signal, of layer: Layer, inherited: inout InheritedOpacity
  ) -> (opacity: Signal, role: OpacityRole) {
    if opacity.constant != 1 && layer.opacityRole == .composited && layer.hasSeveralPaints {
      return (opacity, .composited)
    }

    switch self {
    case .onLayers:
      return (opacity, .multiplied)

    case .onPaints:
      inherited.pending = inherited.pending * opacity
      return (1, .multiplied)

    case .inheritedByPaints:
      // An opacity that is only ever 0 or 1 looks the same when it is composited, which leaves the paints' opacity free.
      if opacity.isSwitch { return (opacity, .composited) }

      let product = inherited.pending * opacity
      if product.isAnimated, case .group(let children) = layer.content, children.count > 1,
        !children.contains(where: \.needsOwnOpacity)
      {
        inherited = InheritedOpacity(pending: 1, isPaintOpacityTaken: true)
        return (product, .multiplied)
      }
      inherited.pending = product
      return (1, .multiplied)
    }
  }
}

extension Layer {
  /// Whether an opacity in this layer changes, other than by switching a layer on and off, or the layer holds an image
  /// or an angular gradient, which cannot inherit one.
  fileprivate var needsOwnOpacity: Bool {
    if opacity.isAnimated && !opacity.isSwitch { return true }
    return switch content {
    case .shape(let shape): shape.fill?.needsOwnOpacity == true || shape.stroke?.needsOwnOpacity == true
    case .image: true
    case .group, .instance: children.contains(where: \.needsOwnOpacity)
    }
  }

  /// Whether paints in this layer can overlap, so that compositing it differs from fading each of them.
  fileprivate var hasSeveralPaints: Bool {
    if effects.contains(where: { if case .shadow = $0 { true } else { false } }) { return true }
    if let shape { return shape.fill != nil && shape.stroke != nil }
    return children.count > 1 || children.contains(where: \.hasSeveralPaints)
  }
}

extension Paint {
  fileprivate var needsOwnOpacity: Bool { light.alpha.isAnimated || self[.dark].alpha.isAnimated || isAngular }
}
