import Foundation
import WhorlGeometry
import WhorlSupport

/// A PNG or JPEG file, which is embedded as it is. Whorl checks its structure, and leaves decoding to the player.
package final class Bitmap: Hashable, Sendable {
  /// The raw values are the media types.
  package enum Format: String, CaseIterable, Sendable {
    case png = "image/png"
    case jpeg = "image/jpeg"

    /// The format that the file starts like, if any.
    package init?(of bytes: [UInt8]) {
      if bytes.starts(with: PNGFile.signature) {
        self = .png
      } else if bytes.starts(with: JPEGFile.signature) {
        self = .jpeg
      } else {
        return nil
      }
    }
  }

  /// In base 64, a larger file would pass the 10 MB that XML parsers allow an attribute.
  package static let byteLimit: Int = 7_000_000
  /// A player needs four bytes for each pixel.
  package static let pixelLimit: Int = 40_000_000
  package static let sideLimit: Int = 16_384

  package let format: Format
  /// The file, without a JPEG's Exif data: players differ on its orientation, and it may say where a photo was taken.
  package let bytes: [UInt8]
  /// The width and the height of the pixels as they are stored.
  package let storedSize: Point
  /// What turns the stored pixels upright, if they are not.
  package let orientation: Transform?

  package init(file: [UInt8]) throws(Diagnostic) {
    guard file.count <= Self.byteLimit else {
      throw .error(
        "the image is larger than the limit of \(Self.byteLimit / 1_000_000) MB",
        hint: "scale it down, or save a photo as JPEG")
    }
    switch Format(of: file) {
    case .png:
      format = .png
      bytes = file
      storedSize = try PNGFile.checkedSize(of: file)
      orientation = nil
    case .jpeg:
      let jpeg = try JPEGFile(file)
      format = .jpeg
      bytes = jpeg.bytesWithoutExif
      storedSize = jpeg.size
      orientation = jpeg.orientation
    case nil:
      throw .error("the image is neither PNG nor JPEG", hint: "save it in one of those formats")
    }
  }

  /// Reads an address such as `data:image/png;base64,…`. The bytes say which format it is, as they do in browsers.
  package convenience init(dataURL: String) throws(Diagnostic) {
    let parts = dataURL.utf8.split(separator: UInt8(ascii: ","), maxSplits: 1)
    guard parts.count == 2, let header = String(parts[0])?.lowercased(), header.hasPrefix("data:"),
      header.hasSuffix(";base64"), let data = Data(base64Encoded: Data(parts[1]), options: .ignoreUnknownCharacters)
    else {
      throw .error("the image is not embedded in base 64", hint: "write it as data:image/png;base64,…")
    }
    try self.init(file: Array(data))
  }

  package var dataURL: String { "data:\(format.rawValue);base64," + Data(bytes).base64EncodedString() }

  package var storedBounds: Rect { Rect(min: .zero, max: storedSize) }

  /// The width and the height of the upright picture.
  package var size: Point { storedBounds.transformed(by: orientation ?? .identity).size }

  package static func == (a: Bitmap, b: Bitmap) -> Bool { a === b || a.bytes == b.bytes }

  package func hash(into hasher: inout Hasher) { hasher.combine(bytes.count) }

  /// The size that a file states, if it is within the limits.
  static func size(width: Int, height: Int) throws(Diagnostic) -> Point {
    guard width > 0 && height > 0 else { throw .damagedImage("it has no pixels") }
    guard max(width, height) <= sideLimit && width * height <= pixelLimit else {
      throw .error(
        "the image is \(width) × \(height), and the limits are \(sideLimit) pixels a side and \(pixelLimit) in all",
        hint: "scale it down")
    }
    return Point(Double(width), Double(height))
  }
}

extension Diagnostic {
  static func damagedImage(_ fault: String) -> Diagnostic {
    .error("the image is damaged: \(fault)", hint: "save or download it again")
  }

  static let imageCutShort: Diagnostic = damagedImage("it is cut short")
}

extension Collection<UInt8> {
  /// The number that these bytes spell, with the highest first.
  package var bigEndianNumber: Int { reduce(0) { $0 << 8 | Int($1) } }
}
