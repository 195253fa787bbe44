import WhorlComposition
import WhorlRecording
import WhorlScene
import WhorlSignal

// No format filters colours, so a filter changes each paint beneath it. The formulas are those of CSS's filters.
extension DrawingContext {
  /// A hundredth of a channel's level.
  private static let tolerance: Double = 0.01 / 255
  /// How much red, green and blue count towards a colour's grey.
  private static let luminance: [Double] = [0.213, 0.715, 0.072]
  /// For each channel, what a quarter turn of the hue adds to the grey.
  private static let quarterTurn: [[Double]] = [
    [-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072],
  ]

  func filtered(_ content: Layer, by filter: ColorFilter, amount id: Track.ID) -> Layer {
    guard let change = colorChange(of: filter, amount: id) else { return content }
    let changed = content.mapPaints { paint in
      // A gradient may have hundreds of colours to fit, each of which would otherwise work the whole formula out.
      paint.mapColors {
        change($0).mapSignals { $0.tabulated(within: Self.tolerance, above: Curve.usualCost).clamped(to: 0, 1) }
      }
    }
    if content.contains(where: \.isImage) {
      warn("a colour filter, such as hueRotation, leaves images as they are", hint: "use an SVG drawing")
    }
    return filter == .multiply ? changed.faded(by: color(id).clampedAlpha) : changed
  }

  /// Nil if the filter changes nothing.
  private func colorChange(of filter: ColorFilter, amount id: Track.ID) -> ((RGB) -> RGB)? {
    switch filter {
    case .invert:
      return { $0.mapSignals(\.complement) }

    case .multiply:
      let factors = color(id).rgb
      return { color in RGB { color.channels[$0] * factors.channels[$0] } }

    case .brightness:
      let amount = self[id][0]
      return amount.constant == 0 ? nil : { color in color.mapSignals { $0 + amount } }

    case .contrast:
      let amount = self[id][0]
      return amount.constant == 1 ? nil : { color in color.mapSignals { Signal(0.5).mixed(with: $0, by: amount) } }

    case .saturation:
      let amount = self[id][0]
      guard amount.constant != 1 else { return nil }
      return { color in
        let gray = color.sum(weighted: Self.luminance)
        return color.mapSignals { gray.mixed(with: $0, by: amount) }
      }

    case .hueRotation:
      let angle = angle(id)
      guard angle.constant != 0 else { return nil }
      let turned = Vector(1, 0).rotated(byDegrees: angle)
      return { color in
        let gray = color.sum(weighted: Self.luminance)
        return RGB { channel in
          gray.mixed(with: color.channels[channel], by: turned.x)
            + color.sum(weighted: Self.quarterTurn[channel]) * turned.y
        }
      }
    }
  }
}

extension RGB {
  fileprivate func sum(weighted weights: [Double]) -> Signal {
    zip(channels, weights).reduce(0) { $0 + $1.0.scaled(by: $1.1) }
  }
}

extension Paint {
  fileprivate func mapColors(_ change: (RGB) -> RGB) -> Paint {
    mapBrushes { brush in
      switch brush.ink {
      case .solid(let color):
        return Brush(.solid(change(color)), alpha: brush.alpha)
      case .gradient(var gradient):
        gradient.stops = gradient.stops.map {
          Gradient.Stop(offset: $0.offset, color: change($0.color), alpha: $0.alpha)
        }
        return Brush(.gradient(gradient), alpha: brush.alpha)
      }
    }
  }
}
