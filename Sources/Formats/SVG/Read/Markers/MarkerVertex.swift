import Foundation
import WhorlGeometry

/// A point of an outline that can carry a marker.
struct MarkerVertex {
  let point: Point
  /// How much of the outline's length lies before the point, from 0 to 1.
  let progress: Double
  /// The directions in which the outline arrives and leaves.
  private var arriving: Point?
  private var leaving: Point?

  /// The outline's direction in degrees. At a corner, that lies halfway between its two sides.
  var heading: Double {
    let headings = [arriving, leaving].compactMap { $0 }.map { atan2($0.y, $0.x) * 180 / .pi }
    guard let first = headings.first, let last = headings.last else { return 0 }
    return first + (last - first).remainder(dividingBy: 360) / 2
  }

  /// The vertices in order. `data` is the path data that the outline was read from, if there is any.
  static func vertices(of path: Path, data: XMLText?) -> [MarkerVertex] {
    // An arc becomes several segments, and the joints between those are no vertices.
    let written = data.map(commandEnds)
    let totalLength = max(path.length, .leastNormalMagnitude)
    var length = 0.0
    var vertices: [MarkerVertex] = []

    for contour in path.contours {
      let first = vertices.count
      vertices.append(MarkerVertex(point: contour.start, progress: length / totalLength))
      var isAtVertex = true

      for segment in contour.segments {
        if isAtVertex { vertices[vertices.count - 1].leaving = segment.heading(at: 0) }
        length += segment.length
        isAtVertex = written?.contains(segment.end) ?? true
        guard isAtVertex else { continue }
        vertices.append(
          MarkerVertex(point: segment.end, progress: length / totalLength, arriving: segment.heading(at: 1)))
      }

      if contour.isClosed {
        vertices[first].arriving = vertices[vertices.count - 1].arriving
        vertices[vertices.count - 1].leaving = vertices[first].leaving
      }
    }
    return vertices
  }

  /// The points at which the commands of path data end, as far as it can be read.
  private static func commandEnds(in data: XMLText) -> Set<Point> {
    var reader = PathCommandReader(NumberScanner(data), for: .drawing)
    var ends: Set<Point> = []
    var pen = PathPen()
    while let command = try? reader.next() {
      pen.follow(command, isRelative: reader.isRelative)
      ends.insert(pen.point)
    }
    return ends
  }
}

extension Cubic {
  /// Nil for a segment that is only a point.
  fileprivate func heading(at parameter: Double) -> Point? {
    let handles =
      parameter == 0 ? [control1, control2, end].map { $0 - start } : [control2, control1, start].map { end - $0 }
    return handles.first { $0 != .zero }
  }
}
