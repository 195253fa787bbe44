import WhorlGeometry

// What Cairo has no call for.

extension Pixels {
  /// Three box blurs in a row are within 3% of a Gaussian one, which is how SVG allows it to be drawn.
  private static let boxPasses: Int = 3
  /// The weights of blue, green and red in a luminance mask.
  private static let luminanceWeights: SIMD4<Float> = .init(0.0721, 0.7154, 0.2125, 0)

  /// A Gaussian blur with a σ for each axis. All around the block counts as clear.
  func blur(by deviations: Point) {
    blurLines(count: area.height, length: area.width, lineStride: area.width, step: 1, deviation: deviations.x)
    blurLines(count: area.width, length: area.height, lineStride: 1, step: area.width, deviation: deviations.y)
  }

  /// Gives each pixel its luminance as alpha, and no colour.
  func turnLuminanceIntoAlpha() {
    for index in all.indices where all[index] != 0 {
      let luminance = (SIMD4<Float>(all[index].channels) * Self.luminanceWeights).sum()
      all[index] = Pixel(luminance + 0.5) << 24
    }
  }

  private func blurLines(count: Int, length: Int, lineStride: Int, step: Int, deviation: Double) {
    let box = Box(variance: deviation * deviation / Double(Self.boxPasses), mostRadius: length)
    // Each line has clear ends that are as long as the box reaches.
    let padding = box.radius + 1
    var line = [SIMD4<Float>](repeating: .zero, count: length + 2 * padding)
    var blurred = line

    for first in stride(from: 0, to: count * lineStride, by: lineStride) {
      var ink: Pixel = 0
      for index in 0..<length {
        let pixel = all[first + index * step]
        ink |= pixel
        line[padding + index] = SIMD4<Float>(pixel.channels)
      }
      guard ink != 0 else { continue }

      for _ in 0..<Self.boxPasses {
        box.blur(line, into: &blurred, over: padding..<padding + length)
        swap(&line, &blurred)
      }
      for index in 0..<length {
        let levels = (line[padding + index] + 0.5).clamped(lowerBound: .zero, upperBound: .init(repeating: 255))
        all[first + index * step] = Pixel(
          channels: SIMD4(UInt8(levels.x), UInt8(levels.y), UInt8(levels.z), UInt8(levels.w)))
      }
    }
  }
}

/// An average over whole pixels, and over a part of the next on each side, so that a blur can grow smoothly.
/// See Gwosdek and others, "Theoretical Foundations of Gaussian Convolution by Extended Box Filtering", 2011.
private struct Box {
  let radius: Int
  private let edgeWeight: Float
  private let scale: Float

  init(variance: Double, mostRadius: Int) {
    let whole = (((12 * variance + 1).squareRoot() - 1) / 2).rounded(.down)
    let edge = (2 * whole + 1) * (3 * variance - whole * (whole + 1)) / (6 * ((whole + 1) * (whole + 1) - variance))
    radius = Int(min(whole, Double(mostRadius)))
    edgeWeight = Float(edge)
    scale = Float(1 / (2 * whole + 1 + 2 * edge))
  }

  func blur(_ line: [SIMD4<Float>], into result: inout [SIMD4<Float>], over range: Range<Int>) {
    var sum = line[range.lowerBound - radius..<range.lowerBound + radius].reduce(.zero, +)
    for index in range {
      sum += line[index + radius]
      result[index] = (sum + (line[index - radius - 1] + line[index + radius + 1]) * edgeWeight) * scale
      sum -= line[index - radius]
    }
  }
}
