import WhorlGeometry
import WhorlSupport

/// The structure of a JPEG file: segments that each start with a marker, and then the coded pixels.
struct JPEGFile {
  private enum Marker {
    static let prefix: UInt8 = 0xFF
    static let exif: UInt8 = 0xE1
    static let startOfScan: UInt8 = 0xDA
    static let startOfImage: UInt8 = 0xD8
    static let endOfImage: UInt8 = 0xD9
    /// The frame headers of the three codings that browsers read: baseline, extended and progressive.
    static let frames: ClosedRange<UInt8> = 0xC0...0xC2
  }

  static let signature: [UInt8] = [Marker.prefix, Marker.startOfImage]

  private static let exifSignature: [UInt8] = Array("Exif\0\0".utf8)
  private static let orientationTag: Int = 0x0112
  private static let exifEntrySize: Int = 12

  private(set) var size: Point = .zero
  private(set) var bytesWithoutExif: [UInt8] = signature
  /// Exif's code for how the pixels are stored, from 1 for upright to 8.
  private var orientationCode: Int = 1

  init(_ file: [UInt8]) throws(Diagnostic) {
    var rest = file.dropFirst(Self.signature.count)
    while true {
      // Any number of prefixes may stand before a marker.
      guard let marker = rest.dropFirst().firstIndex(where: { $0 != Marker.prefix }) else { throw .imageCutShort }
      guard rest.first == Marker.prefix else { throw .damagedImage("byte \(rest.startIndex) starts no segment") }
      if file[marker] == Marker.startOfScan { break }

      let length = rest[marker...].dropFirst().prefix(2).bigEndianNumber
      guard length >= 2 && marker + length < file.count else { throw .imageCutShort }
      let segment = rest[...(marker + length)]
      try read(segment, marker: file[marker], data: segment[marker...].dropFirst(3))
      rest = rest[segment.endIndex...]
    }

    guard size != .zero else {
      throw .error("the image has no frame in a coding that browsers read", hint: "save it as an ordinary JPEG")
    }
    guard let end = rest.firstRange(of: [Marker.prefix, Marker.endOfImage]) else { throw .imageCutShort }
    bytesWithoutExif += rest[..<end.upperBound]
  }

  /// What turns the stored pixels upright, if they are not.
  var orientation: Transform? {
    switch orientationCode {
    case 2: Transform(-1, 0, 0, 1, size.x, 0)
    case 3: Transform(-1, 0, 0, -1, size.x, size.y)
    case 4: Transform(1, 0, 0, -1, 0, size.y)
    case 5: Transform(0, 1, 1, 0, 0, 0)
    case 6: Transform(0, 1, -1, 0, size.y, 0)
    case 7: Transform(0, -1, -1, 0, size.y, size.x)
    case 8: Transform(0, -1, 1, 0, 0, size.x)
    default: nil
    }
  }

  private mutating func read(_ segment: ArraySlice<UInt8>, marker: UInt8, data: ArraySlice<UInt8>) throws(Diagnostic) {
    if marker == Marker.exif && data.starts(with: Self.exifSignature) {
      orientationCode = Self.orientationCode(inExif: data.dropFirst(Self.exifSignature.count)) ?? 1
      return
    }
    if Marker.frames.contains(marker) {
      // The header has a byte of precision, and then two bytes each of height and width.
      size = try Bitmap.size(
        width: data.dropFirst(3).prefix(2).bigEndianNumber, height: data.dropFirst().prefix(2).bigEndianNumber)
    }
    bytesWithoutExif += segment
  }

  /// Exif data is a TIFF file. Its bytes 4 to 7 point at a count of entries, each with a tag first and a value at 8.
  private static func orientationCode(inExif tiff: ArraySlice<UInt8>) -> Int? {
    let isLittleEndian = tiff.first == UInt8(ascii: "I")
    func number(at offset: Int, size: Int = 2) -> Int {
      let bytes = tiff.dropFirst(offset).prefix(size)
      return isLittleEndian ? bytes.reversed().bigEndianNumber : bytes.bigEndianNumber
    }

    let directory = number(at: 4, size: 4)
    let count = min(number(at: directory), tiff.count / exifEntrySize)
    let entries = (0..<count).map { directory + 2 + $0 * exifEntrySize }
    return entries.first { number(at: $0) == orientationTag }.map { number(at: $0 + 8) }
  }
}
