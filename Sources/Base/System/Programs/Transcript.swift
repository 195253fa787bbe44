/// The start and the end of what a program prints. A compiler's first messages matter most, and a crash's last.
struct Transcript {
  /// At least this many bytes are kept of each.
  private static let partSize: Int = 256 << 10

  private var start: [UInt8] = []
  private var end: [UInt8] = []

  var text: String { String(decoding: start + end, as: UTF8.self) }

  mutating func append(_ bytes: ArraySlice<UInt8>) {
    let room = Self.partSize - start.count
    start += bytes.prefix(room)
    end += bytes.dropFirst(room)
    if end.count > 2 * Self.partSize { end = Array(end.suffix(Self.partSize)) }
  }
}
