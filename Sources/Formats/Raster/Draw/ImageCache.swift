import Synchronization
import WhorlComposition
import WhorlSupport
import WhorlSystem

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

/// The functions of libjpeg-turbo that decode a JPEG. They are found at run time, and are named as in C, without `tj`.
private struct TurboJPEG: Sendable {
  /// `TJPF_BGRA`, which is a `Pixel` on a little-endian machine.
  private static let pixelFormat: Int32 = 8

  static let installed: Result<TurboJPEG, Diagnostic> = .init { () throws(Diagnostic) in try TurboJPEG() }

  private let initDecompress: @convention(c) () -> OpaquePointer?
  private let decompress2:
    @convention(c) (
      OpaquePointer?, UnsafePointer<UInt8>, UInt, UnsafeMutableRawPointer?, Int32, Int32, Int32, Int32, Int32
    ) -> Int32
  private let destroy: @convention(c) (OpaquePointer?) -> Int32

  private init() throws(Diagnostic) {
    let library = try SharedLibrary(
      "TurboJPEG", version: "1.2", files: ["libturbojpeg.so.0", "libturbojpeg.0.dylib"],
      neededBy: "drawing a JPEG image as pixels", debianPackage: "libturbojpeg0", homebrewPackage: "jpeg-turbo")
    initDecompress = try library.function("tjInitDecompress")
    decompress2 = try library.function("tjDecompress2")
    destroy = try library.function("tjDestroy")
  }

  func decode(_ file: [UInt8], into pixels: Pixels) throws(Diagnostic) {
    let decoder = initDecompress()
    defer { _ = destroy(decoder) }

    // A pitch and flags of 0 ask for the defaults.
    let status = decompress2(
      decoder, file, UInt(file.count), pixels.all.baseAddress, Int32(pixels.area.width), 0, Int32(pixels.area.height),
      Self.pixelFormat, 0)
    guard status == 0 else { throw .undecodable("JPEG") }
  }
}

extension Diagnostic {
  fileprivate static func undecodable(_ format: String) -> Diagnostic {
    .error("the pixels of a \(format) image in the scene cannot be decoded", hint: "save it again, in RGB")
  }
}
