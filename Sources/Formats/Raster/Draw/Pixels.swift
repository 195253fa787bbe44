/// Alpha, red, green and blue, from the highest byte down. The colours are multiplied by alpha, as Cairo has them.
typealias Pixel = UInt32

/// A block of pixels, row by row, which starts out clear.
///
/// Cairo draws straight into this memory, so it stays where it is. One thread writes to it, or any number read.
final class Pixels: @unchecked Sendable {
  /// Where the block lies on the canvas.
  let area: PixelRect
  let all: UnsafeMutableBufferPointer<Pixel>

  init(_ area: PixelRect) {
    self.area = area
    all = .allocate(capacity: area.width * area.height)
    all.initialize(repeating: 0)
  }

  convenience init(copying other: Pixels) {
    self.init(other.area)
    copy(other.area, from: other)
  }

  deinit { all.deallocate() }

  /// Some columns of one row, both counted on the canvas.
  func row(_ y: Int, _ columns: Range<Int>) -> UnsafeMutableBufferPointer<Pixel> {
    let first = (y - area.rows.lowerBound) * area.width + columns.lowerBound - area.columns.lowerBound
    return all.extracting(first..<first + columns.count)
  }

  func copy(_ part: PixelRect, from other: Pixels) {
    for y in part.rows { _ = row(y, part.columns).update(fromContentsOf: other.row(y, part.columns)) }
  }

  /// The least rectangle within `part` that holds all that differs from `other`.
  func difference(from other: Pixels, within part: PixelRect) -> PixelRect {
    var bounds = PixelBounds()
    for y in part.rows {
      let own = row(y, part.columns)
      let theirs = other.row(y, part.columns)
      func differs(at x: Int) -> Bool { own[x] != theirs[x] }

      guard let first = own.indices.first(where: differs), let last = own.indices.last(where: differs) else { continue }
      bounds.include(x: part.columns.lowerBound + first, y: y)
      bounds.include(x: part.columns.lowerBound + last, y: y)
    }
    return bounds.rect
  }
}

extension Pixel {
  /// Blue, green, red and alpha.
  var channels: SIMD4<UInt8> { unsafeBitCast(littleEndian, to: SIMD4<UInt8>.self) }

  init(channels: SIMD4<UInt8>) { self.init(littleEndian: unsafeBitCast(channels, to: Pixel.self)) }

  /// An opaque pixel of these levels of blue, green and red.
  init(levels: SIMD3<Double>) { self.init(channels: SIMD4<UInt8>(SIMD4(levels, 255), rounding: .toNearestOrEven)) }

  func squaredDistance(to other: Pixel) -> Int32 {
    let difference = SIMD4<Int32>(truncatingIfNeeded: channels) &- SIMD4<Int32>(truncatingIfNeeded: other.channels)
    return (difference &* difference).wrappedSum()
  }

  /// Red, green, blue and alpha as files have them, with the colours not multiplied by alpha.
  var straightRGBA: SIMD4<UInt8> {
    let rgba = SIMD4(channels.z, channels.y, channels.x, channels.w)
    guard rgba.w != 0 && rgba.w != 0xFF else { return rgba }

    let alpha = UInt32(rgba.w)
    var straight = SIMD4<UInt8>(clamping: (SIMD4<UInt32>(truncatingIfNeeded: rgba) &* 0xFF &+ alpha / 2) / alpha)
    straight.w = rgba.w
    return straight
  }
}
