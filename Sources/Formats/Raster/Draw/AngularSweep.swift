import Foundation
import WhorlComposition
import WhorlGeometry

/// The pixels of an angular gradient, which Cairo lacks.
struct AngularSweep {
  /// The colours are looked up in a table of this many steps.
  private static let stepCount: Int = 2048

  private let center: Point
  private let ray: Point
  /// Blue, green, red and alpha from 0 to 255, multiplied by alpha.
  private let colors: [SIMD4<Double>]

  init(center: Point, ray: Point, stops: [PaintedShape.Stop], opacity: Double) {
    self.center = center
    self.ray = ray * (1 / ray.length)

    var next = 0
    colors = (0...Self.stepCount).map { step in
      let offset = Double(step) / Double(Self.stepCount)
      while next < stops.count && stops[next].offset <= offset { next += 1 }

      let from = stops[max(next - 1, 0)]
      let to = stops[min(next, stops.count - 1)]
      let amount = to.offset > from.offset ? (offset - from.offset) / (to.offset - from.offset) : 0
      let color = from.color.channels + (to.color.channels - from.color.channels) * amount
      return SIMD4(color.x, color.y, color.z, 1) * (color.w * opacity * 255)
    }
  }

  /// `transform` leads from the gradient's coordinates to the canvas's.
  func pixels(in area: PixelRect, transform: Transform) -> Pixels {
    let pixels = Pixels(area)
    guard let inverse = transform.inverse else { return pixels }
    let scale = abs(transform.determinant).squareRoot()

    for y in area.rows {
      let row = pixels.row(y, area.columns)
      for (index, x) in area.columns.enumerated() {
        let offset = inverse.apply(to: Point(Double(x) + 0.5, Double(y) + 0.5)) - center
        let color = color(along: ray.dot(offset) * scale, across: ray.cross(offset) * scale)
        row[index] = Pixel(channels: SIMD4<UInt8>(color, rounding: .toNearestOrEven))
      }
    }
    return pixels
  }

  /// The distances are in pixels, along the ray and clockwise of it.
  private func color(along: Double, across: Double) -> SIMD4<Double> {
    // A pixel that the ray runs through has some of the first colour and some of the last.
    if along > 0 && abs(across) < 0.5 { return colors[0] * (0.5 + across) + colors[Self.stepCount] * (0.5 - across) }

    let turns = atan2(across, along) / (2 * .pi)
    return colors[Int(((turns < 0 ? turns + 1 : turns) * Double(Self.stepCount)).rounded())]
  }
}

extension Color {
  fileprivate var channels: SIMD4<Double> { SIMD4(blue, green, red, alpha) }
}
