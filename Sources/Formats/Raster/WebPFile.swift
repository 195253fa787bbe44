/// The structure of a WebP file: a header, and then chunks that each have a type and a length.
package enum WebPFile {
  private static let headerSize: Int = 12
  private static let chunkHeaderSize: Int = 8
  /// Where the count of plays lies in the chunk `ANIM`, and a frame's milliseconds in the chunk `ANMF`.
  private static let playsField: Range<Int> = 4..<6
  private static let durationField: Range<Int> = 12..<15
  private static let frameDurations: ClosedRange<Int> = 11...0xFF_FFFF

  package static func hasSignature(_ file: [UInt8]) -> Bool {
    file.starts(with: "RIFF".utf8) && file.dropFirst(8).starts(with: "WEBP".utf8)
  }

  /// Each chunk's type and data. Nil unless they fill the file exactly.
  static func chunks(in file: [UInt8]) -> [(type: String, data: Range<Int>)]? {
    var chunks: [(type: String, data: Range<Int>)] = []
    var position = headerSize
    while position + chunkHeaderSize <= file.count {
      let length = file[position + 4..<position + chunkHeaderSize].littleEndianNumber
      let start = position + chunkHeaderSize
      chunks.append((String(decoding: file[position..<position + 4], as: UTF8.self), start..<start + length))
      position = start + length + length % 2
    }
    let statedSize = file.dropFirst(4).prefix(4).littleEndianNumber + chunkHeaderSize
    return position == file.count && statedSize == file.count ? chunks : nil
  }

  /// Sets the count of plays, and lets the last frame last until the end. ffmpeg never tells the encoder when that is.
  static func setTiming(of file: inout [UInt8], plays: Int, milliseconds: Int) {
    let chunks = chunks(in: file) ?? []
    func places(of field: Range<Int>, in type: String) -> [Range<Int>] {
      chunks.filter { $0.type == type && $0.data.count >= field.upperBound }
        .map { $0.data.lowerBound + field.lowerBound..<$0.data.lowerBound + field.upperBound }
    }
    func set(_ place: Range<Int>?, to number: Int) {
      guard let place else { return }
      var bytes: [UInt8] = []
      bytes.append(number, asLittleEndianBytes: place.count)
      file.replaceSubrange(place, with: bytes)
    }

    let durations = places(of: durationField, in: "ANMF")
    let left = milliseconds - durations.dropLast().reduce(0) { $0 + file[$1].littleEndianNumber }
    set(durations.last, to: min(max(left, frameDurations.lowerBound), frameDurations.upperBound))
    set(places(of: playsField, in: "ANIM").first, to: plays)
  }
}
