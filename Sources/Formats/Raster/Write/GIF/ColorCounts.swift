import WhorlComposition
import WhorlGeometry

/// How many pixels have each opaque colour.
struct ColorCounts: Sendable {
  /// Beyond this many colours, as in a photo, further ones lose their lowest bits.
  private static let mostExactColors: Int = 1 << 15
  private static let coarseMask: Pixel = 0xFFFC_FCFC
  private static let coarseMiddle: Pixel = 0x0002_0202

  private(set) var counts: [Pixel: Int] = [:]

  mutating func add(_ color: Pixel, count: Int) {
    let isExact = counts.count < Self.mostExactColors || counts[color] != nil
    counts[isExact ? color : color & Self.coarseMask | Self.coarseMiddle, default: 0] += count
  }

  mutating func add(_ pixels: Pixels, in area: PixelRect) {
    for y in area.rows {
      let row = pixels.row(y, area.columns)
      var start = 0
      for index in 1...row.count where index == row.count || row[index] != row[start] {
        add(row[start], count: index - start)
        start = index
      }
    }
  }

  /// In the order of the colours, so that the result does not depend on how they hash.
  mutating func add(_ other: ColorCounts) {
    for (color, count) in other.counts.sorted(by: { $0.key < $1.key }) { add(color, count: count) }
  }
}

extension [Frame.Item] {
  /// Whether some shape is filled with a gradient or an image.
  var hasShading: Bool {
    shapes.compactMap(\.fill?.ink).contains { ink in
      if case .solid = ink { false } else { true }
    }
  }

  /// The colours of the solid and opaque paints.
  var ownColors: [Pixel] {
    shapes.flatMap { shape in
      [(shape.fill?.ink, shape.fill?.opacity), (shape.stroke?.ink, shape.stroke?.opacity)].compactMap { ink, opacity in
        guard case .solid(let color) = ink, opacity == 1 else { return nil }
        return Pixel(levels: SIMD3(color.blue, color.green, color.red) * 255)
      }
    }
  }
}
