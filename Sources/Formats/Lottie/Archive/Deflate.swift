import CZlib

/// Raw deflate streams and their checksums, as zip holds them. zlib does the work.
enum Deflate {
  /// The largest window, negative for a stream without zlib's own wrapper.
  private static let windowBits: Int32 = -15
  /// zlib's default.
  private static let memoryLevel: Int32 = 8
  /// Swift cannot see the macros `deflateInit2` and `inflateInit2`, which pass this along with zlib's version.
  private static let streamSize: Int32 = .init(MemoryLayout<z_stream>.size)

  static func checksum(_ bytes: [UInt8]) -> Int { Int(crc32(0, bytes, uInt(bytes.count))) }

  static func packed(_ bytes: [UInt8]) -> [UInt8] {
    withStream { stream in
      let status = deflateInit2_(
        stream, Z_BEST_COMPRESSION, Z_DEFLATED, windowBits, memoryLevel, Z_DEFAULT_STRATEGY, ZLIB_VERSION, streamSize)
      defer { deflateEnd(stream) }

      let capacity = Int(deflateBound(stream, uLong(bytes.count)))
      guard status == Z_OK, let packed = run(deflate, on: stream, input: bytes[...], capacity: capacity) else {
        preconditionFailure("zlib packs any bytes into the room that it asked for")
      }
      return packed
    }
  }

  /// Nil if the stream is damaged or does not hold exactly `size` bytes. No more than that is ever unpacked.
  static func unpacked(_ bytes: ArraySlice<UInt8>, size: Int) -> [UInt8]? {
    withStream { stream in
      guard inflateInit2_(stream, windowBits, ZLIB_VERSION, streamSize) == Z_OK else { return nil }
      defer { inflateEnd(stream) }

      // zlib refuses to run with no room at all, even for an empty entry.
      let unpacked = run(inflate, on: stream, input: bytes, capacity: max(size, 1))
      return unpacked?.count == size ? unpacked : nil
    }
  }

  /// zlib keeps the stream's address, so the stream must not move.
  private static func withStream<Result>(_ body: (z_streamp) -> Result) -> Result {
    var stream = z_stream()
    return withUnsafeMutablePointer(to: &stream, body)
  }

  /// Runs `deflate` or `inflate` over all of the input at once. Nil if that fails, or needs more than `capacity` bytes.
  private static func run(
    _ step: (z_streamp?, Int32) -> Int32, on stream: z_streamp, input: ArraySlice<UInt8>, capacity: Int
  ) -> [UInt8]? {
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
    return status == Z_STREAM_END ? output : nil
  }
}
