// A morph looks right when corners stay corners. This file finds the corners of two contours that belong together.
// Its limits and weights were found by trial.

extension MeasuredContour {
  /// Corners do not belong together if they are further apart than this, relative to the bounds of their contours.
  private static let farthestCornerAcross: Double = 0.35
  /// Nor do they if their positions along the contours differ by this much.
  private static let farthestCornerAlong: Double = 0.25
  /// Nor do they if their sides differ by more than about 78°, which has this cosine.
  private static let leastCornerLikeness: Double = 0.2
  /// A difference in the direction of their sides counts this much, beside the two distances.
  private static let directionWeight: Double = 0.25

  /// A second candidate whose cost is within this factor of the best makes the choice unclear.
  private static let rivalFactor: Double = 1.1
  /// Among more pairs of corners than this, the eye follows none, and the search would be slow.
  private static let mostCornerPairs: Int = 4096

  /// A start this close to a vertex, as a fraction of the length, moves onto it instead of splitting a segment.
  private static let vertexSnapDistance: Double = 0.02
  /// A contour that will be open starts at least this fraction of a segment away from any vertex, which may be a corner
  /// whose join it would lose.
  private static let openingMargin: Double = 0.25

  /// The vertices, after the first, where both contours have a corner and each is the other's clear favourite. The pairs
  /// are in order along both.
  func cornerPairs(with other: MeasuredContour) -> [(own: Int, other: Int)] {
    let corners = segments.indices.dropFirst().filter(hasCorner)
    let otherCorners = other.segments.indices.dropFirst().filter(other.hasCorner)
    guard corners.count * otherCorners.count <= Self.mostCornerPairs else { return [] }

    func cost(_ corner: Int, _ otherCorner: Int) -> Double {
      cornerCost(corner, to: otherCorner, of: other, along: positions[corner] - other.positions[otherCorner])
    }

    var pairs: [(own: Int, other: Int)] = []
    for corner in corners {
      guard let partner = otherCorners.cheapest(by: { cost(corner, $0) }) else { continue }

      // Choosing between near equals would make the morph of two symmetric shapes lopsided.
      let limit = cost(corner, partner) * Self.rivalFactor
      let isClear =
        corners.count { cost($0, partner) <= limit } == 1 && otherCorners.count { cost(corner, $0) <= limit } == 1
      let isInOrder = partner > pairs.last?.other ?? 0
      if isClear && isInOrder { pairs.append((corner, partner)) }
    }
    return pairs
  }

  /// This closed contour, starting where it travels least from `guide`.
  func restarted(following guide: MeasuredContour) -> MeasuredContour {
    func contour(of segments: [Cubic], startingAt vertex: Int) -> MeasuredContour {
      MeasuredContour(start: start, segments: Array(segments[vertex...] + segments[..<vertex]), isClosed: true)
    }

    let position = bestStart(following: guide).position
    if guide.isClosed, let vertex = startingVertex(near: position, following: guide) {
      return contour(of: segments, startingAt: vertex)
    }

    let (index, fraction) = locate(position)
    let margin = guide.isClosed ? 0 : Self.openingMargin
    var split = segments
    split.replaceSubrange(index...index, with: segments[index].cut(at: [min(max(fraction, margin), 1 - margin)]))
    return contour(of: split, startingAt: index + 1)
  }

  /// The corner that belongs with the guide's first vertex, or else a vertex that is very near the position.
  private func startingVertex(near position: Double, following guide: MeasuredContour) -> Int? {
    /// The shorter way round from the position to a vertex.
    func offset(of vertex: Int) -> Double { (positions[vertex] - position).remainder(dividingBy: 1) }

    let corners = guide.hasCorner(at: 0) ? segments.indices.filter(hasCorner) : []
    if let corner = corners.cheapest(by: { cornerCost($0, to: 0, of: guide, along: offset(of: $0)) }) { return corner }

    let nearby = segments.indices.filter { abs(offset(of: $0)) < Self.vertexSnapDistance }
    return nearby.cheapest { abs(offset(of: $0)) }
  }

  /// How poorly two corners go together. The cost is infinite if they do not belong together at all.
  /// - Parameter along: The difference between their positions.
  private func cornerCost(_ vertex: Int, to otherVertex: Int, of other: MeasuredContour, along: Double) -> Double {
    let across = (bounds.relative(segments[vertex].start) - other.bounds.relative(other.segments[otherVertex].start))
      .length
    guard across < Self.farthestCornerAcross && abs(along) < Self.farthestCornerAlong else { return .infinity }

    // A tip does not belong with a notch, nor with a tip whose sides run another way.
    let own = headings(at: vertex)
    let others = other.headings(at: otherVertex)
    let likeness = min(own.arriving.dot(others.arriving), own.leaving.dot(others.leaving))
    let turnsSameWay = own.arriving.cross(own.leaving) * others.arriving.cross(others.leaving) >= 0
    guard likeness > Self.leastCornerLikeness && turnsSameWay else { return .infinity }

    return across + abs(along) + (1 - likeness) * Self.directionWeight
  }
}
