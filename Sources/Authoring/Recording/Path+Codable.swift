import Foundation
import WhorlGeometry

/// A shape of the user's may report hundreds of points in every frame. Spelling each as JSON would take most of the
/// recording's time, so they travel as the bytes that they are in memory.
extension Path: Codable {
  private struct PackedContour: Codable {
    let points: Data
    let isClosed: Bool
  }

  package init(from decoder: any Decoder) throws {
    let contours = try [PackedContour](from: decoder).map { packed in
      let points = packed.points.withUnsafeBytes { bytes in
        let size = MemoryLayout<Point>.stride
        return (0..<bytes.count / size).map { bytes.loadUnaligned(fromByteOffset: $0 * size, as: Point.self) }
      }
      guard points.count % Path.pointsPerSegment == 1 else {
        throw DecodingError.dataCorrupted(
          .init(codingPath: decoder.codingPath, debugDescription: "a segment is cut short"))
      }
      return Contour(points: points, isClosed: packed.isClosed)
    }
    self.init(contours: contours)
  }

  package func encode(to encoder: any Encoder) throws {
    try contours.map { PackedContour(points: $0.points.withUnsafeBytes { Data($0) }, isClosed: $0.isClosed) }.encode(
      to: encoder)
  }
}
