import WhorlGeometry

/// A corner of a path as Lottie has it, with two handles that are relative to the corner.
struct Vertex {
  /// A handle of this part of the radius makes a quarter of a circle, in lottie-web.
  static let roundness: Double = 0.5519

  let point: Point
  let arriving: Point
  let leaving: Point

  init(_ point: Point, arriving: Point = .zero, leaving: Point = .zero) {
    self.point = point
    self.arriving = arriving
    self.leaving = leaving
  }
}

extension [Vertex] {
  /// The same closed path from the same start, the other way round.
  var turnedRound: [Vertex] {
    (prefix(1) + dropFirst().reversed()).map { Vertex($0.point, arriving: $0.leaving, leaving: $0.arriving) }
  }
}

extension Path {
  /// A closed path always has its last segment, so that its structure depends on the number of vertices alone.
  init(_ vertices: [Vertex], isClosed: Bool) {
    guard vertices.count > (isClosed ? 0 : 1) else {
      self.init()
      return
    }

    var contour = Contour(points: [vertices[0].point], isClosed: isClosed)
    contour.points.reserveCapacity(vertices.count * Path.pointsPerSegment + 1)
    for index in 0..<vertices.count - (isClosed ? 0 : 1) {
      let from = vertices[index]
      let to = vertices[(index + 1) % vertices.count]
      contour.addCurve(from.point + from.leaving, to.point + to.arriving, to.point)
    }
    self.init(contours: [contour])
  }

  /// Cuts each vertex without handles round, by at most half of each edge.
  func withCornersRounded(by radius: Double) -> Path {
    Path(contours: contours.flatMap { Path($0.vertices(roundedBy: radius), isClosed: $0.isClosed).contours })
  }
}

extension Contour {
  /// For a contour that was made of vertices.
  private var vertices: [Vertex] {
    let last = points.count - 1
    return stride(from: 0, through: isClosed ? last - 1 : last, by: Path.pointsPerSegment).map { index in
      let before = index > 0 ? index - 1 : (isClosed ? last - 1 : 0)
      let point = points[index]
      return Vertex(point, arriving: points[before] - point, leaving: points[min(index + 1, last)] - point)
    }
  }

  fileprivate func vertices(roundedBy radius: Double) -> [Vertex] {
    let vertices = vertices
    return vertices.enumerated().flatMap { index, vertex in
      let isEnd = !isClosed && (index == 0 || index == vertices.count - 1)
      guard !isEnd && vertex.arriving == .zero && vertex.leaving == .zero else { return [vertex] }

      func cut(towards neighbor: Int) -> Point {
        let edge = vertices[(neighbor + vertices.count) % vertices.count].point - vertex.point
        return edge == .zero ? .zero : edge * min(radius / edge.length, 0.5)
      }
      let before = cut(towards: index - 1)
      let after = cut(towards: index + 1)
      return [
        Vertex(vertex.point + before, leaving: before * -Vertex.roundness),
        Vertex(vertex.point + after, arriving: after * -Vertex.roundness),
      ]
    }
  }
}
