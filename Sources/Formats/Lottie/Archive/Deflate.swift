import CZlib

/// Raw deflate streams and their checksums, as zip holds them.
enum Deflate {
  /// The largest window, negative for a stream without zlib's own wrapper.
  private static let windowBits: Int32 = -15
  private static let streamSize: Int32 = Int32(MemoryLayout<z_stream>.size)

  static func checksum(_ bytes: [UInt8]) -> Int { Int(crc32(0, bytes, uInt(bytes.count))) }

  static func packed(_ bytes: [UInt8]) -> [UInt8] {
    withStream { stream in
      let status: Int32 = deflateInit2_(
        stream, Z_BEST_COMPRESSION, Z_DEFLATED, windowBits, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, streamSize)
      defer { deflateEnd(stream) }
      let room: Int = Int(deflateBound(stream, uLong(bytes.count)))
      guard status == Z_OK, let packed: [UInt8] = run(deflate, on: stream, input: bytes[...], room: room) else {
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
      return run(inflate, on: stream, input: bytes, room: max(size, 1)).flatMap { $0.count == size ? $0 : nil }
    }
  }

  /// zlib keeps the stream's address, so it must not move.
  private static func withStream<Result>(_ body: (z_streamp) -> Result) -> Result {
    var stream: z_stream = z_stream()
    return withUnsafeMutablePointer(to: &stream, body)
  }

  private static func run(
    _ step: (z_streamp?, Int32) -> Int32, on stream: z_streamp, input: ArraySlice<UInt8>, room: Int
  ) -> [UInt8]? {
    var status: Int32 = Z_OK
    let output: [UInt8] = [UInt8](unsafeUninitializedCapacity: room) { output, count in
      input.withUnsafeBufferPointer { input in
        (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, uInt(input.count))
        (stream.pointee.next_out, stream.pointee.avail_out) = (output.baseAddress, uInt(room))
        status = step(stream, Z_FINISH)
      }
      count = Int(stream.pointee.total_out)
    }
    return status == Z_STREAM_END ? output : nil
  }
}
