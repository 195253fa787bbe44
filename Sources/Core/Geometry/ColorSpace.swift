import Foundation

/// A space in which three numbers name a colour. The raw values are the names in CSS's `color()`, and the curves and
/// matrices are those of CSS Color 4.
package enum ColorSpace: String, Sendable {
  case sRGB = "srgb"
  case linearSRGB = "srgb-linear"
  case displayP3 = "display-p3"
  case linearDisplayP3 = "display-p3-linear"
  case adobeRGB = "a98-rgb"
  case proPhotoRGB = "prophoto-rgb"
  case rec2020
  /// CIE XYZ, with the daylight white D65 that sRGB has.
  case xyzD65 = "xyz-d65"
  /// CIE XYZ, with the warmer white D50 that print has.
  case xyzD50 = "xyz-d50"

  /// The coordinates as linear light in sRGB's red, green and blue, which may lie outside 0 to 1.
  fileprivate func sRGBLight(of coordinates: SIMD3<Double>) -> SIMD3<Double> {
    // Each curve is mirrored for a negative coordinate.
    let light = SIMD3(coordinates.indices.map { copysign(linear(abs(coordinates[$0])), coordinates[$0]) })

    let xyz: SIMD3<Double>
    switch self {
    case .sRGB, .linearSRGB: return light
    case .displayP3, .linearDisplayP3: xyz = ColorMatrix.displayP3ToD65 * light
    case .adobeRGB: xyz = ColorMatrix.adobeRGBToD65 * light
    case .proPhotoRGB: xyz = ColorMatrix.d50ToD65 * (ColorMatrix.proPhotoRGBToD50 * light)
    case .rec2020: xyz = ColorMatrix.rec2020ToD65 * light
    case .xyzD65: xyz = light
    case .xyzD50: xyz = ColorMatrix.d50ToD65 * light
    }
    return ColorMatrix.d65ToSRGB * xyz
  }

  /// A coordinate that is not negative as linear light.
  private func linear(_ coordinate: Double) -> Double {
    switch self {
    case .sRGB, .displayP3: Color.linear(coordinate)
    case .adobeRGB: pow(coordinate, 563.0 / 256)
    case .proPhotoRGB: coordinate <= 1.0 / 32 ? coordinate / 16 : pow(coordinate, 1.8)
    case .rec2020: coordinate < 0.0812429 ? coordinate / 4.5 : pow((coordinate + 0.0992968) / 1.0992968, 1 / 0.45)
    case .linearSRGB, .linearDisplayP3, .xyzD65, .xyzD50: coordinate
    }
  }
}

extension Color {
  /// D50 in XYZ, which is the white of CIE Lab in CSS.
  private static let labWhite: SIMD3<Double> = [0.9642957, 1, 0.8251046]

  /// A colour outside sRGB has each channel clamped, as Chromium does on an sRGB screen.
  package init(_ coordinates: SIMD3<Double>, in space: ColorSpace, alpha: Double) {
    let channels: SIMD3<Double>
    if space == .sRGB {
      channels = coordinates.clamped(lowerBound: .zero, upperBound: .one)
    } else {
      let light = space.sRGBLight(of: coordinates).clamped(lowerBound: .zero, upperBound: .one)
      channels = SIMD3(Color.encoded(light.x), Color.encoded(light.y), Color.encoded(light.z))
    }
    self.init(red: channels.x, green: channels.y, blue: channels.z, alpha: alpha)
  }

  /// From CIE Lab: a lightness from 0 to 100, a and b.
  init(lab: SIMD3<Double>, alpha: Double) {
    // Lab's curve is a cube, which turns into a straight line below this root.
    let knee = 6.0 / 29
    func light(_ root: Double) -> Double {
      root > knee ? root * root * root : 3 * knee * knee * (root - 4.0 / 29)
    }

    let rootOfY = (lab[0] + 16) / 116
    let relative = SIMD3(light(rootOfY + lab[1] / 500), light(rootOfY), light(rootOfY - lab[2] / 200))
    self.init(relative * Color.labWhite, in: .xyzD50, alpha: alpha)
  }
}

/// A linear map from one colour space to another. D50 and D65 stand for XYZ with that white.
private struct ColorMatrix {
  static let displayP3ToD65: ColorMatrix = .init(
    first: [0.4865709, 0.2656677, 0.1982173],
    second: [0.2289746, 0.6917385, 0.0792869],
    third: [0, 0.0451134, 1.0439444])
  static let adobeRGBToD65: ColorMatrix = .init(
    first: [0.5766690, 0.1855582, 0.1882286],
    second: [0.2973450, 0.6273636, 0.0752915],
    third: [0.0270314, 0.0706889, 0.9913375])
  static let rec2020ToD65: ColorMatrix = .init(
    first: [0.6369580, 0.1446169, 0.1688810],
    second: [0.2627002, 0.6779981, 0.0593017],
    third: [0, 0.0280727, 1.0609851])
  static let proPhotoRGBToD50: ColorMatrix = .init(
    first: [0.7977605, 0.1351858, 0.0313493],
    second: [0.2880711, 0.7118432, 0.0000857],
    third: [0, 0, 0.8251046])
  static let d50ToD65: ColorMatrix = .init(
    first: [0.9554735, -0.0230985, 0.0632593],
    second: [-0.0283697, 1.0099954, 0.0210414],
    third: [0.0123140, -0.0205077, 1.3303659])
  static let d65ToSRGB: ColorMatrix = .init(
    first: [3.2409699, -1.5373832, -0.4986108],
    second: [-0.9692436, 1.8759675, 0.0415551],
    third: [0.0556301, -0.2039770, 1.0569715])

  // The rows.
  let first: SIMD3<Double>
  let second: SIMD3<Double>
  let third: SIMD3<Double>

  static func * (matrix: ColorMatrix, column: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3((matrix.first * column).sum(), (matrix.second * column).sum(), (matrix.third * column).sum())
  }
}
