import Foundation

/// An sRGB colour with channels from 0 to 1, not premultiplied.
package struct Color: Hashable, Sendable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
  }

  /// From `0xRRGGBB`.
  package init(hex: UInt32, alpha: Double = 1) {
    self.init(
      red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255,
      alpha: alpha)
  }

  package static var black: Color { Color(hex: 0) }
  package static var clear: Color { Color(hex: 0, alpha: 0) }

  package func opacity(_ factor: Double) -> Color { Color(red: red, green: green, blue: blue, alpha: alpha * factor) }

  /// Lightness, a and b in Björn Ottosson's Oklab, the space in which SwiftUI blends colours.
  package var oklab: SIMD3<Double> {
    func linear(_ channel: Double) -> Double {
      channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
    }
    let rgb: SIMD3<Double> = SIMD3(linear(red), linear(green), linear(blue))
    let cones: SIMD3<Double> = SIMD3(
      cbrt((rgb * SIMD3(0.4122214708, 0.5363325363, 0.0514459929)).sum()),
      cbrt((rgb * SIMD3(0.2119034982, 0.6806995451, 0.1073969566)).sum()),
      cbrt((rgb * SIMD3(0.0883024619, 0.2817188376, 0.6299787005)).sum()))
    return SIMD3(
      (cones * SIMD3(0.2104542553, 0.7936177850, -0.0040720468)).sum(),
      (cones * SIMD3(1.9779984951, -2.4285922050, 0.4505937099)).sum(),
      (cones * SIMD3(0.0259040371, 0.7827717662, -0.8086757660)).sum())
  }

  /// Channels outside sRGB are clamped.
  package init(oklab: SIMD3<Double>, alpha: Double) {
    self.init(
      red: Color.channel(0, ofOklab: oklab), green: Color.channel(1, ofOklab: oklab),
      blue: Color.channel(2, ofOklab: oklab),
      alpha: min(max(alpha, 0), 1))
  }

  /// Red, green or blue alone.
  package static func channel(_ index: Int, ofOklab oklab: SIMD3<Double>) -> Double {
    let roots: SIMD3<Double> = SIMD3(
      (oklab * SIMD3(1, 0.3963377774, 0.2158037573)).sum(), (oklab * SIMD3(1, -0.1055613458, -0.0638541728)).sum(),
      (oklab * SIMD3(1, -0.0894841775, -1.2914855480)).sum())
    let weights: SIMD3<Double> =
      switch index {
      case 0: SIMD3(4.0767416621, -3.3077115913, 0.2309699292)
      case 1: SIMD3(-1.2684380046, 2.6097574011, -0.3413193965)
      default: SIMD3(-0.0041960863, -0.7034186147, 1.7076147010)
      }
    let channel: Double = min(max((roots * roots * roots * weights).sum(), 0), 1)
    return channel <= 0.0031308 ? channel * 12.92 : 1.055 * pow(channel, 1 / 2.4) - 0.055
  }
}
