import WhorlSupport
import WhorlSystem

/// The functions of giflib that compress a picture. They are found at run time, so that only GIF needs the library.
/// Each is named as in C, without `EGif`.
struct GIFLib: Sendable {
  private typealias File = UnsafeMutableRawPointer
  private typealias Writer = @convention(c) (File, UnsafePointer<UInt8>, Int32) -> Int32

  /// Where `UserData` lies in a `GifFileType` of giflib 5, on a machine of 64 bits.
  private static let userDataOffset: Int = 104
  private static let success: Int32 = 1

  static let installed: Result<GIFLib, Diagnostic> = .init { () throws(Diagnostic) in
    try GIFLib(files: ["libgif.so.7", "libgif.7.dylib"])
  }

  private let open: @convention(c) (UnsafeMutableRawPointer, Writer, UnsafeMutablePointer<Int32>?) -> File?
  private let putScreenDesc: @convention(c) (File, Int32, Int32, Int32, Int32, OpaquePointer?) -> Int32
  private let putImageDesc: @convention(c) (File, Int32, Int32, Int32, Int32, Bool, OpaquePointer?) -> Int32
  private let putLine: @convention(c) (File, UnsafeMutablePointer<UInt8>, Int32) -> Int32
  private let closeFile: @convention(c) (File, UnsafeMutablePointer<Int32>?) -> Int32
  private let makeMapObject: @convention(c) (Int32, UnsafePointer<UInt8>) -> OpaquePointer?
  private let freeMapObject: @convention(c) (OpaquePointer?) -> Void

  init(files: [String]) throws(Diagnostic) {
    let library = try SharedLibrary(
      "giflib", version: "5.1", files: files, neededBy: "GIF", debianPackage: "libgif7", homebrewPackage: "giflib")
    open = try library.function("EGifOpen")
    putScreenDesc = try library.function("EGifPutScreenDesc")
    putImageDesc = try library.function("EGifPutImageDesc")
    putLine = try library.function("EGifPutLine")
    closeFile = try library.function("EGifCloseFile")
    makeMapObject = try library.function("GifMakeMapObject")
    freeMapObject = try library.function("GifFreeMapObject")
  }

  /// One image of a GIF, from its descriptor to the end of its data. Frames are compressed apart, on several threads.
  /// - Parameter isLocal: Whether the image holds its palette, because that is not the file's.
  func image(of indices: inout [UInt8], in area: PixelRect, palette: Palette, isLocal: Bool) -> [UInt8] {
    let output = Output()
    let file = open(
      Unmanaged.passUnretained(output).toOpaque(),
      { file, bytes, count in
        let userData = file.load(fromByteOffset: GIFLib.userDataOffset, as: UnsafeRawPointer.self)
        Unmanaged<Output>.fromOpaque(userData).takeUnretainedValue().bytes += UnsafeBufferPointer(
          start: bytes, count: Int(count))
        return count
      }, nil)
    guard let file, let colors = makeMapObject(Int32(palette.tableSize), palette.table) else {
      preconditionFailure("giflib has run out of memory")
    }
    defer {
      _ = closeFile(file, nil)
      freeMapObject(colors)
      withExtendedLifetime(output) {}
    }

    _ = putScreenDesc(file, 1, 1, 8, 0, colors)
    output.bytes = []
    _ = putImageDesc(
      file, Int32(area.columns.lowerBound), Int32(area.rows.lowerBound), Int32(area.width), Int32(area.height), false,
      isLocal ? colors : nil)
    let status = putLine(file, &indices, Int32(indices.count))
    precondition(status == Self.success, "giflib takes as many pixels as the image has")
    return output.bytes
  }
}

private final class Output {
  var bytes: [UInt8] = []
}
