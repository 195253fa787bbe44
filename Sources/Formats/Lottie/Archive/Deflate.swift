import CZlib

/// Deflate streams and their checksums, as zip and gzip hold them. zlib does the work.
enum Deflate {
  /// What surrounds a stream. The raw value is zlib's `windowBits`, which also asks for the largest window.
  enum Wrapper: Int32 {
    case bare = -15
    case gzip = 31
  }

  struct Output {
    let bytes: [UInt8]
    /// False if the stream is damaged, or if there was no room for all of it.
    let isComplete: Bool
  }

  /// zlib's default.
  private static let memoryLevel: Int32 = 8
  /// Swift cannot see the macros `deflateInit2` and `inflateInit2`, which pass this along with zlib's version.
  private static let streamSize: Int32 = .init(MemoryLayout<z_stream>.size)

  static func checksum(_ bytes: [UInt8]) -> Int { Int(crc32(0, bytes, uInt(bytes.count))) }

  static func packed(_ bytes: [UInt8], in wrapper: Wrapper = .bare) -> [UInt8] {
    withStream { stream in
      let status = deflateInit2_(
        stream, Z_BEST_COMPRESSION, Z_DEFLATED, wrapper.rawValue, memoryLevel, Z_DEFAULT_STRATEGY, ZLIB_VERSION,
        streamSize)
      defer { deflateEnd(stream) }

      let capacity = Int(deflateBound(stream, uLong(bytes.count)))
      let output = run(deflate, on: stream, input: bytes[...], capacity: capacity)
      precondition(status == Z_OK && output.isComplete, "zlib packs any bytes into the room that it asked for")
      return output.bytes
    }
  }

  /// Nil if the stream is damaged or does not hold exactly `size` bytes. No more than that is ever unpacked.
  static func unpacked(_ bytes: ArraySlice<UInt8>, size: Int) -> [UInt8]? {
    // zlib refuses to run with no room at all, even for an empty entry.
    let output = unpacked(bytes, from: .bare, upTo: max(size, 1))
    return output.isComplete && output.bytes.count == size ? output.bytes : nil
  }

  static func unpacked(_ bytes: ArraySlice<UInt8>, from wrapper: Wrapper, upTo capacity: Int) -> Output {
    withStream { stream in
      guard inflateInit2_(stream, wrapper.rawValue, ZLIB_VERSION, streamSize) == Z_OK else {
        return Output(bytes: [], isComplete: false)
      }
      defer { inflateEnd(stream) }

      return run(inflate, on: stream, input: bytes, capacity: capacity)
    }
  }

  /// zlib keeps the stream's address, so the stream must not move.
  private static func withStream<Result>(_ body: (z_streamp) -> Result) -> Result {
    var stream = z_stream()
    return withUnsafeMutablePointer(to: &stream, body)
  }

  /// Runs `deflate` or `inflate` over all of the input at once, and stops after `capacity` bytes of output.
  private static func run(
    _ step: (z_streamp?, Int32) -> Int32, on stream: z_streamp, input: ArraySlice<UInt8>, capacity: Int
  ) -> Output {
    var status = Z_OK
    let output = [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
      input.withUnsafeBufferPointer { input in
        stream.pointee.next_in = input.baseAddress
        stream.pointee.avail_in = uInt(input.count)
        stream.pointee.next_out = output.baseAddress
        stream.pointee.avail_out = uInt(capacity)
        status = step(stream, Z_FINISH)
      }
      count = Int(stream.pointee.total_out)
    }
    return Output(bytes: output, isComplete: status == Z_STREAM_END)
  }
}
