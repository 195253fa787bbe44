import Foundation

// Björn Ottosson's Oklab is the space in which SwiftUI blends colours. The way there leads from sRGB to linear light, by a
// matrix to the responses of the eye's three kinds of cone, through a cube root, and by another matrix to lightness, a and
// b. The matrices are Ottosson's, and the transfer functions are those of the sRGB standard.

extension Color {
  /// Lightness, a and b.
  package var oklab: SIMD3<Double> {
    let light = SIMD3(Color.linear(red), Color.linear(green), Color.linear(blue))
    let coneRoots = SIMD3(
      cbrt(light.dot(0.4122214708, 0.5363325363, 0.0514459929)),
      cbrt(light.dot(0.2119034982, 0.6806995451, 0.1073969566)),
      cbrt(light.dot(0.0883024619, 0.2817188376, 0.6299787005)))
    return SIMD3(
      coneRoots.dot(0.2104542553, 0.7936177850, -0.0040720468),
      coneRoots.dot(1.9779984951, -2.4285922050, 0.4505937099),
      coneRoots.dot(0.0259040371, 0.7827717662, -0.8086757660))
  }

  /// Channels outside sRGB are clamped, and so is the alpha.
  package init(oklab: SIMD3<Double>, alpha: Double) {
    self.init(
      red: Color.channel(0, ofOklab: oklab),
      green: Color.channel(1, ofOklab: oklab),
      blue: Color.channel(2, ofOklab: oklab),
      alpha: min(max(alpha, 0), 1))
  }

  /// Red (0), green (1) or blue (2) alone, for a signal that samples one channel.
  package static func channel(_ index: Int, ofOklab oklab: SIMD3<Double>) -> Double {
    let coneRoots = SIMD3(
      oklab.dot(1, 0.3963377774, 0.2158037573),
      oklab.dot(1, -0.1055613458, -0.0638541728),
      oklab.dot(1, -0.0894841775, -1.2914855480))
    let cones = coneRoots * coneRoots * coneRoots
    let light =
      switch index {
      case 0: cones.dot(4.0767416621, -3.3077115913, 0.2309699292)
      case 1: cones.dot(-1.2684380046, 2.6097574011, -0.3413193965)
      default: cones.dot(-0.0041960863, -0.7034186147, 1.7076147010)
      }
    return light >= 1 ? 1 : encoded(max(light, 0))
  }

  /// An sRGB channel as linear light.
  package static func linear(_ channel: Double) -> Double {
    channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
  }

  /// Linear light as an sRGB channel.
  package static func encoded(_ light: Double) -> Double {
    light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
  }
}

extension SIMD3<Double> {
  /// The product with one row of a matrix.
  fileprivate func dot(_ x: Double, _ y: Double, _ z: Double) -> Double { (self * SIMD3(x, y, z)).sum() }
}
