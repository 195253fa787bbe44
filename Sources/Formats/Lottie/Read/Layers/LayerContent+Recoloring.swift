import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

// lottie-web's colour effects are filters on the drawn layer. Here they change each paint, which looks the same except
// where paints show through each other, and between the stops of a gradient.
extension LayerContent {
  /// Where the five values of the red, green and blue levels start, and those that then apply to all three.
  private static let channelLevels: [Int] = [10, 17, 24]
  private static let commonLevels: Int = 3
  private static let alphaLevels: Int = 31
  /// The places of two of a fill effect's values.
  private static let fillColor: Int = 2
  private static let fillOpacity: Int = 6
  private static let leastGamma: Double = 0.01

  func recolored(_ content: Layer, by effect: LayerEffect) -> Layer {
    let exact = colorChange(of: effect)
    // Each effect takes its input several times.
    func change(_ color: RGB) -> RGB { exact(color).mapSignals { $0.quickToSample.clamped(to: 0, 1) } }
    func changed(_ paint: Paint) -> Paint {
      switch paint.light.ink {
      case .solid(let color):
        return Paint(Brush(.solid(change(color)), alpha: paint.light.alpha))
      case .gradient(var gradient):
        for index in gradient.stops.indices { gradient.stops[index].color = change(gradient.stops[index].color) }
        return Paint(Brush(.gradient(gradient), alpha: paint.light.alpha))
      }
    }

    let recolored = content.rewritten { layer in
      guard file.log.grants(1, .items, for: effect.json) else { return }
      if let shape = layer.shape { layer.content = .shape(shape.mapPaints(changed)) }
      if effect.kind == .tint && layer.isEverTranslucent {
        file.log.warn(
          effect.json, "a tint leaves what is translucent as faint as it is, but lottie-web makes it denser",
          hint: "give the shapes their colours instead")
      }
      if case .image = layer.content {
        file.log.warn(effect.json, "a colour effect leaves images as they are", hint: "recolour the image itself")
      }
      for case (let index, .shadow(var shadow)) in layer.effects.enumerated() {
        shadow.paint = changed(shadow.paint)
        layer.effects[index] = .shadow(shadow)
      }
    }
    return effect.kind == .fill
      ? recolored.faded(to: effect.number(Self.fillOpacity, or: 1).clamped(to: 0, 1)) : recolored
  }

  private func colorChange(of effect: LayerEffect) -> (RGB) -> RGB {
    switch effect.kind {
    case .tint:
      let black = effect.color(0)
      let white = effect.color(1)
      let amount = effect.number(2).percent.clamped(to: 0, 1)
      return { $0.mixed(with: black.mixed(with: white, by: $0.gray), by: amount) }

    case .tritone:
      let (light, middle, dark) = (effect.color(0), effect.color(1), effect.color(2))
      return { color in
        let level = color.gray.scaled(by: 2)
        return dark.mixed(with: middle, by: level.clamped(to: 0, 1)).mixed(
          with: light, by: (level - 1).clamped(to: 0, 1))
      }

    case .levels:
      if [0.25, 0.75].contains(where: { levels(of: effect, from: Self.alphaLevels)(Signal($0)).constant != $0 }) {
        file.log.warn(effect.json, "the levels of the alpha channel are left out", hint: "change the opacity instead")
      }
      let common = levels(of: effect, from: Self.commonLevels)
      let own = Self.channelLevels.map { levels(of: effect, from: $0) }
      return { color in RGB { common(own[$0](color.channels[$0])) } }

    default:
      let color = effect.color(Self.fillColor)
      return { _ in color }
    }
  }

  /// The five values are the input's black and white, the gamma, and the output's black and white.
  private func levels(of effect: LayerEffect, from first: Int) -> (Signal) -> Signal {
    let values = [0.0, 1, 1, 0, 1].enumerated().map { effect.number(first + $0, or: $1) }
    return { channel in
      let leveled = Signal.combine(values + [channel]) { numbers in
        let share = (numbers[5] - numbers[0]) / (numbers[1] - numbers[0])
        let bent = pow(share > 0 ? min(share, 1) : 0, 1 / max(numbers[2], Self.leastGamma))
        return numbers[3] + (numbers[4] - numbers[3]) * bent
      }
      return leveled.clamped(to: 0, 1)
    }
  }
}

extension RGB {
  func mixed(with other: RGB, by amount: Signal) -> RGB {
    RGB { channels[$0].blended(with: other.channels[$0], by: amount).clamped(to: 0, 1) }
  }

  /// The mean of the channels' light, in sRGB again.
  fileprivate var gray: Signal {
    .combine(red, green, blue) { red, green, blue in
      Color.encoded([red, green, blue].map(Color.linear).reduce(0, +) / 3)
    }
  }
}

extension Layer {
  fileprivate var isEverTranslucent: Bool {
    [opacity, shape?.fill?.light.alpha, shape?.stroke?.light.alpha].contains { alpha in
      alpha.map { $0.constant != 0 && $0.constant != 1 && !$0.isSwitch } ?? false
    }
  }
}
