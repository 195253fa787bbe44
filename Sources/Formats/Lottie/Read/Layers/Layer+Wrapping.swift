import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Layer {
  /// Whether the layer does nothing to its content but place it.
  var onlyPlaces: Bool { opacity.constant == 1 && effects.isEmpty && blend == nil }

  /// In Lottie, all that an opacity applies to fades as one picture.
  func faded(to opacity: Signal) -> Layer {
    guard opacity.constant != 1 else { return self }
    var layer = self.opacity.constant == 1 && blend == nil ? self : Layer(children: [self])
    layer.opacity = opacity
    layer.opacityRole = .composited
    return layer
  }

  func blended(by mode: Blend?) -> Layer {
    guard let mode else { return self }
    var layer = blend == nil ? self : Layer(children: [self])
    layer.blend = mode
    return layer
  }
}

extension Placement {
  /// Whether the placement never squashes or skews.
  var keepsProportions: Bool { matrix == nil && (scale.x == scale.y || scale.x == scale.y.scaled(by: -1)) }
}

extension [Placement] {
  /// Keeps what is never seen from dividing by zero.
  private static let leastMagnification: Double = 1e-6

  /// The most that the placements ever enlarge anything.
  var magnification: Double {
    let product = reduce(1) { product, placement in
      product * Swift.max(placement.scale.x.peak, placement.scale.y.peak)
        * (placement.matrix?.singularValues.scale.x ?? 1)
    }
    return Swift.max(product, Self.leastMagnification)
  }
}
