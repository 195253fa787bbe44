import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSupport

@Suite struct BitmapTests {
  /// A black picture of 3 × 2 pixels, as Pillow saves it.
  static let png = Array(
    Data(base64Encoded: "iVBORw0KGgoAAAANSUhEUgAAAAMAAAACAQAAAAC1D1u3AAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC")!
  )
  /// The header of a PNG that claims 20,000 × 20,000 pixels, with the right checksum.
  static let hugePNG = Array(Data(base64Encoded: "iVBORw0KGgoAAAANSUhEUgAATiAAAE4gAQAAAADLC3uU")!)

  /// The segments of a JPEG of 3 × 2 pixels, without its tables, which are not looked at.
  static func jpeg(orientation: UInt8, isLittleEndian: Bool = false, frame: UInt8 = 0xC0) -> [UInt8] {
    func short(_ value: UInt16) -> [UInt8] {
      let bytes = [UInt8(value >> 8), UInt8(value & 255)]
      return isLittleEndian ? bytes.reversed() : bytes
    }
    let header: [UInt8] = isLittleEndian ? [0x49, 0x49, 42, 0, 8, 0, 0, 0] : [0x4D, 0x4D, 0, 42, 0, 0, 0, 8]
    let entry: [[UInt8]] = [short(1), short(0x112), short(3), [0, 0, 0, 0], short(UInt16(orientation)), [0, 0]]
    let exif = Array("Exif\0\0".utf8) + header + entry.joined()
    let start: [UInt8] = [0xFF, 0xD8, 0xFF, 0xE1, 0, UInt8(exif.count + 2)]
    return start + exif + [0xFF, frame, 0, 8, 8, 0, 2, 0, 3, 0, 0xFF, 0xDA, 0, 2, 1, 2, 0xFF, 0xD9]
  }

  private func refusal(_ file: [UInt8]) -> String {
    #expect(throws: Diagnostic.self) { try Bitmap(file: file) }?.message ?? ""
  }

  @Test func aPNGIsKeptAsItIs() throws {
    let image = try Bitmap(file: Self.png)
    #expect(image.size == Point(3, 2) && image.bytes == Self.png)
    #expect(try Bitmap(dataURL: image.dataURL) == image && image.dataURL.hasPrefix("data:image/png;base64,iVBOR"))
  }

  /// Where Exif says that the first stored pixel's corner belongs, and the end of the first stored row.
  @Test(arguments: [
    (1, Point(0, 0), Point(3, 0)), (2, Point(3, 0), Point(0, 0)), (3, Point(3, 2), Point(0, 2)),
    (4, Point(0, 2), Point(3, 2)), (5, Point(0, 0), Point(0, 3)), (6, Point(2, 0), Point(2, 3)),
    (7, Point(2, 3), Point(2, 0)), (8, Point(0, 3), Point(0, 0)),
  ])
  func aJPEGIsTurnedUprightAndLosesItsExif(code: Int, corner: Point, rowEnd: Point) throws {
    for isLittleEndian in [false, true] {
      let image = try Bitmap(file: Self.jpeg(orientation: UInt8(code), isLittleEndian: isLittleEndian))
      let turn = image.orientation ?? .identity
      #expect(turn.apply(to: .zero) == corner && turn.apply(to: Point(3, 0)) == rowEnd)
      #expect(image.size == (code < 5 ? Point(3, 2) : Point(2, 3)))
      #expect(!image.bytes.contains(Array("Exif".utf8)))
    }
  }

  @Test func aFileThatIsCutAnywhereIsRefused() {
    for file in [Self.png, Self.jpeg(orientation: 1)] {
      for count in 8..<file.count {
        #expect(refusal(Array(file.prefix(count))) == "the image is damaged: it is cut short")
      }
    }
  }

  @Test func aPNGWithAnyByteChangedIsRefused() {
    for index in Self.png.indices {
      var file = Self.png
      file[index] ^= 0x10
      #expect(!refusal(file).isEmpty)
    }
  }

  @Test func whatPlayersCannotHoldIsRefused() {
    #expect(refusal(Self.hugePNG).contains("20000 × 20000"))
    #expect(refusal(Self.png + Array(repeating: 0, count: 7_000_000)).contains("limit of 7 MB"))
    #expect(refusal(Self.jpeg(orientation: 1, frame: 0xC9)).contains("coding that browsers read"))
    #expect(refusal(Array("GIF89a".utf8)) == "the image is neither PNG nor JPEG")
  }
}
