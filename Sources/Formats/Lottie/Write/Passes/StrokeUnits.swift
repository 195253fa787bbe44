import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// ThorVG builds a stroke on a grid of 1/64 of the shape's own unit, and only then scales it. So a stroke that is
/// magnified much is written in a smaller unit, and its node scales it down by as much.
struct StrokeUnits {
  /// At this magnification a step of that grid is a tenth of a pixel.
  private static let greatestMagnification: Double = 6.4

  /// The shape grows by this power of ten, so that its numbers only lose decimals.
  private let exponent: Int
  private var factor: Double { .powerOfTen(exponent) }

  static func refine(in file: inout KeyedComposition) {
    file.replaceStrokes { stroked, paths in
      guard stroked.magnification > greatestMagnification else { return nil }
      let units = StrokeUnits(exponent: (stroked.magnification / greatestMagnification).decadesAboveOne)
      return stroked.node.replacing(
        placement: units.shrinking(stroked.node.placement), content: .shape(units.grown(stroked, among: &paths)))
    }
  }

  private func shrinking(_ placement: KeyedPlacement) -> KeyedPlacement {
    var result = placement
    result.anchor = placement.anchor.map(grown)
    result.scale = (placement.scale ?? Track(still: [1, 1])).multiplied(by: 1 / factor, addingDecimals: exponent)
    return result
  }

  private func grown(_ stroked: StrokedNode, among paths: inout [RoundedPath]) -> KeyedShape {
    var shape = stroked.shape
    switch shape.outline {
    case .ellipse(let size): shape.outline = .ellipse(size: grown(size))
    case .rect(let size, let radius): shape.outline = .rect(size: grown(size), cornerRadius: radius.map(grown))
    case .path(let track): shape.outline = .path(track.mapPaths(among: &paths, grown))
    }

    shape.stroke?.width = grown(stroked.stroke.width ?? Track(still: [1]))
    shape.stroke?.dashes = stroked.stroke.dashes.map(grown)
    shape.stroke?.dashOffset = stroked.stroke.dashOffset.map(grown)
    shape.blur = shape.blur.map(grown)
    shape.bounds = Rect(min: shape.bounds.min * factor, max: shape.bounds.max * factor)
    return shape.mapGradientEnds(grown)
  }

  private func grown(_ track: Track) -> Track { track.multiplied(by: factor, addingDecimals: -exponent) }

  private func grown(_ source: RoundedPath) -> RoundedPath {
    var result = source
    result.path = source.path.mapPoints { $0 * factor }
    result.decimals = max(source.decimals - exponent, 0)
    return result
  }
}

extension Track {
  fileprivate func multiplied(by factor: Double, addingDecimals more: Int) -> Track {
    var result = mapNumbers { numbers, index in numbers[index] * factor }
    result.decimals = max(decimals + more, 0)
    result.pixelsPerUnit = pixelsPerUnit.map { $0 / factor }
    return result
  }
}
