import CZlib
import WhorlGeometry
import WhorlSupport

/// The structure of a PNG file: a signature, and then chunks, each of which has a checksum.
package enum PNGFile {
  private struct Chunk {
    let type: String
    let data: ArraySlice<UInt8>
  }

  package static let signature: [UInt8] = [0x89] + "PNG\r\n\u{1A}\n".utf8

  /// A chunk's length, its type and its checksum each take this many bytes, and so do the width and the height.
  private static let fieldSize: Int = 4
  private static let headerSize: Int = 13

  /// The size in pixels, of a file that has a header, pixels and an end, and whose checksums are right.
  package static func checkedSize(of file: [UInt8]) throws(Diagnostic) -> Point {
    var rest = file.dropFirst(signature.count)
    let header = try nextChunk(in: &rest)
    guard header.type == "IHDR" && header.data.count == headerSize else { throw .damagedImage("it has no header") }
    let size = try Bitmap.size(
      width: header.data.prefix(fieldSize).bigEndianNumber,
      height: header.data.dropFirst(fieldSize).prefix(fieldSize).bigEndianNumber)

    var hasPixels = false
    while case let chunk = try nextChunk(in: &rest), chunk.type != "IEND" {
      hasPixels = hasPixels || (chunk.type == "IDAT" && !chunk.data.isEmpty)
    }
    guard hasPixels else { throw .damagedImage("it has no pixels") }
    return size
  }

  private static func nextChunk(in rest: inout ArraySlice<UInt8>) throws(Diagnostic) -> Chunk {
    let length = rest.prefix(fieldSize).bigEndianNumber
    guard rest.count >= length + 3 * fieldSize else { throw .imageCutShort }

    let typeAndData = rest.dropFirst(fieldSize).prefix(fieldSize + length)
    let stated = rest[typeAndData.endIndex...].prefix(fieldSize)
    let checksum = typeAndData.withUnsafeBufferPointer { crc32(0, $0.baseAddress, uInt($0.count)) }
    guard Int(checksum) == stated.bigEndianNumber else {
      throw .damagedImage("the checksum at byte \(stated.startIndex) is wrong")
    }

    rest = rest[stated.endIndex...]
    let type = String(decoding: typeAndData.prefix(fieldSize), as: UTF8.self)
    return Chunk(type: type, data: typeAndData.dropFirst(fieldSize))
  }
}
