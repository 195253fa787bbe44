import Synchronization
import WhorlComposition
import WhorlSupport

/// The pixels of each image, decoded when they are first drawn. Any thread may ask.
final class ImageCache: Sendable {
  private let cairo: Cairo
  private let decoded: Mutex<[Bitmap: Pixels]> = .init([:])

  init(cairo: Cairo) {
    self.cairo = cairo
  }

  func pixels(of bitmap: Bitmap) throws(Diagnostic) -> Pixels {
    try decoded.withLock { decoded throws(Diagnostic) in
      if let known = decoded[bitmap] { return known }

      let pixels = Pixels(PixelRect(columns: 0..<Int(bitmap.storedSize.x), rows: 0..<Int(bitmap.storedSize.y)))
      switch bitmap.format {
      case .png: try decode(png: bitmap.bytes, into: pixels)
      case .jpeg: try TurboJPEG.installed.get().decode(bitmap.bytes, into: pixels)
      }
      decoded[bitmap] = pixels
      return pixels
    }
  }

  private func decode(png: [UInt8], into pixels: Pixels) throws(Diagnostic) {
    var rest = png[...]
    let surface = withUnsafeMutablePointer(to: &rest) { rest in
      cairo.imageSurfaceCreateFromPngStream(
        { state, buffer, count in
          let rest = state.assumingMemoryBound(to: ArraySlice<UInt8>.self)
          guard rest.pointee.count >= count else { return Cairo.readError }
          _ = UnsafeMutableBufferPointer(start: buffer, count: Int(count)).update(from: rest.pointee)
          rest.pointee = rest.pointee.dropFirst(Int(count))
          return Cairo.success
        }, rest)
    }
    defer { cairo.surfaceDestroy(surface) }
    guard cairo.surfaceStatus(surface) == Cairo.success else { throw .undecodable("PNG") }

    let canvas = Canvas(pixels, cairo: cairo)
    cairo.setSourceSurface(canvas.context, surface, 0, 0)
    cairo.paintWithAlpha(canvas.context, 1)
  }
}

extension Diagnostic {
  static func undecodable(_ format: String) -> Diagnostic {
    .error("the pixels of a \(format) image in the scene cannot be decoded", hint: "save it again, in RGB")
  }
}
