import WhorlSupport
import WhorlSystem

/// The functions of libjpeg-turbo that decode a JPEG. They are found at run time, and are named as in C, without `tj`.
struct TurboJPEG: Sendable {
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
