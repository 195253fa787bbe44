import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// ThorVG builds a stroke on a grid of 1/64 of the shape's own unit, and only then scales it. So a stroke that is
/// magnified much is written in a smaller unit, and its node scales it down by as much.
enum LottieUnits {
  /// Here a step of that grid is a tenth of a pixel.
  private static let greatestMagnification: Double = 6.4

  static func refine(in file: inout KeyedComposition) {
    var paths: [RoundedPath] = file.paths
    file.forEachStroke { node, source, magnification in
      guard magnification > greatestMagnification else { return }
      let digits: Int = (magnification / greatestMagnification).decadesAboveOne
      let factor: Double = .powerOfTen(digits)
      func grown(_ track: Track) -> Track { track.multiplied(by: factor, addingDecimals: -digits) }
      func grown(_ paint: KeyedPaint) -> KeyedPaint {
        guard var gradient: KeyedPaint.Gradient = paint.gradient else { return paint }
        var result: KeyedPaint = paint
        (gradient.start, gradient.end) = (grown(gradient.start), grown(gradient.end))
        result.gradient = gradient
        return result
      }
      let shape: KeyedShape = source.copy()
      switch source.outline {
      case .ellipse(let size): shape.outline = .ellipse(size: grown(size))
      case .rect(let size, let radius): shape.outline = .rect(size: grown(size), cornerRadius: radius.map(grown))
      case .path(let track):
        shape.outline = .path(
          track.redrawn(among: &paths) { source in
            var result: RoundedPath = source
            (result.path, result.decimals) = (source.path.mapPoints { $0 * factor }, max(source.decimals - digits, 0))
            return result
          })
      }
      shape.lineWidth = grown(source.lineWidth ?? Track(still: [1], decimals: 0))
      (shape.dashes, shape.dashOffset) = (source.dashes.map(grown), source.dashOffset.map(grown))
      (shape.fill, shape.stroke, shape.blur) = (
        source.fill.map(grown), source.stroke.map(grown), source.blur.map(grown)
      )
      shape.extent = Rect(min: source.extent.min * factor, max: source.extent.max * factor)
      (node.shape, node.anchor) = (shape, node.anchor.map(grown))
      node.scale = (node.scale ?? Track(still: [1, 1], decimals: 0)).multiplied(by: 1 / factor, addingDecimals: digits)
    }
    file.paths = paths
  }
}

extension Track {
  fileprivate func multiplied(by factor: Double, addingDecimals more: Int) -> Track {
    var result: Track = mapped { values, index in values[index] * factor }
    (result.decimals, result.lever) = (max(decimals + more, 0), lever.map { $0 / factor })
    return result
  }
}
