// Gives contours equally many segments. Each contour in turn is laid against the one before it: corners that belong
// together are pinned to each other, and between two such pins, points correspond by their fraction of the length.
// Wherever one contour has a vertex and the other has none, the other's segment is cut.

extension Contour {
  /// The contours with equally many segments, in which segments of one index correspond. Segments are only ever split,
  /// so outlines and corners stay. The results are closed only if all the contours are.
  static func aligned(_ contours: [MeasuredContour]) -> [Contour] {
    let isClosed = contours.allSatisfy(\.isClosed)

    // An open contour cannot move its start, so those come first and the closed ones turn to suit them.
    let drawn = contours.indices.filter { contours[$0].length > 0 }
    let order = drawn.filter { !contours[$0].isClosed } + drawn.filter { contours[$0].isClosed }
    let rows = correspondingSegments(of: order.map { contours[$0] }, isClosed: isClosed)

    // A contour without length stays a point.
    let count = rows.first?.count ?? 1
    var result = contours.map { Contour(points: Array(repeating: $0.start, count: 3 * count + 1), isClosed: isClosed) }

    let isAlwaysLine = (0..<count).map { index in rows.allSatisfy { $0[index].isLine } }
    for (index, row) in zip(order, rows) {
      result[index].points = [row[0].start]
      for (segment, staysLine) in zip(row, isAlwaysLine) {
        // A line that bends needs handles of some length, or the shapes between would be scalloped.
        let handle = segment.isLine && !staysLine ? (segment.end - segment.start) * (1 / 3) : .zero
        result[index].addCurve(segment.control1 + handle, segment.control2 - handle, segment.end)
      }
    }
    return result
  }

  /// One row of segments for each contour. All rows are equally long.
  private static func correspondingSegments(of contours: [MeasuredContour], isClosed: Bool) -> [[Cubic]] {
    guard let first = contours.first else { return [] }

    var rows = [first.segments]
    for contour in contours.dropFirst() {
      let lastRow = rows[rows.count - 1]
      let guide = MeasuredContour(start: lastRow[0].start, segments: lastRow, isClosed: isClosed)
      let follower = contour.isClosed ? contour.restarted(following: guide) : contour

      // The earlier rows all correspond to the guide, so they take its cuts too.
      let cuts = CutList.aligning(guide, with: follower)
      rows = rows.map(cuts.first.apply) + [cuts.second.apply(to: follower.segments)]
    }
    return rows
  }
}

/// Walks along one contour, and collects the cuts that it needs to match the vertices of another.
///
/// The walk goes section by section, where a section lies between two pinned corners. Positions here run from 0 to 1 over
/// the current section.
private struct CutList {
  /// Two vertices count as one if their distance is below this fraction of the way to the nearer. That saves a sliver of
  /// a segment.
  private static let mergeFraction: Double = 0.1

  private let contour: MeasuredContour
  /// For each segment, rising fractions of its length.
  private var cuts: [[Double]]

  /// The vertices at which the current section starts and ends.
  private var sectionStart: Int = 0
  private var sectionEnd: Int = 0
  /// How far the walk has come.
  private var segment: Int = 0
  private var position: Double = 0.0

  private init(_ contour: MeasuredContour) {
    self.contour = contour
    cuts = contour.segments.map { _ in [] }
  }

  static func aligning(_ firstContour: MeasuredContour, with secondContour: MeasuredContour) -> (
    first: CutList, second: CutList
  ) {
    var first = CutList(firstContour)
    var second = CutList(secondContour)
    let ends = (own: firstContour.segments.count, other: secondContour.segments.count)

    for pin in firstContour.cornerPairs(with: secondContour) + [ends] {
      first.beginSection(endingAt: pin.own)
      second.beginSection(endingAt: pin.other)

      while first.hasVertexAhead || second.hasVertexAhead {
        let gap = abs(first.nextVertex - second.nextVertex)
        let nearlyMeet = gap <= mergeFraction * min(first.distanceAhead, second.distanceAhead)

        if first.hasVertexAhead && second.hasVertexAhead && nearlyMeet {
          first.passVertex()
          second.passVertex()
        } else if first.hasVertexAhead && (!second.hasVertexAhead || first.distanceAhead < second.distanceAhead) {
          second.cut(forNextVertexOf: first)
          first.passVertex()
        } else {
          first.cut(forNextVertexOf: second)
          second.passVertex()
        }
      }
    }
    return (first, second)
  }

  /// Cuts the segments of this contour, or of one that corresponds to it.
  func apply(to segments: [Cubic]) -> [Cubic] { zip(segments, cuts).flatMap { $0.cut(at: $1) } }

  private mutating func beginSection(endingAt vertex: Int) {
    sectionStart = sectionEnd
    sectionEnd = vertex
    segment = sectionStart
    position = 0
  }

  /// Whether another vertex comes before the end of the section.
  private var hasVertexAhead: Bool { segment + 1 < sectionEnd }
  private var nextVertex: Double { position(of: segment + 1) }
  private var distanceAhead: Double { nextVertex - position }

  private func position(of vertex: Int) -> Double {
    let start = contour.positions[sectionStart]
    return (contour.positions[vertex] - start) / (contour.positions[sectionEnd] - start).nonzero
  }

  private mutating func passVertex() {
    position = nextVertex
    segment += 1
  }

  /// Advances by the same fraction of what is left as takes `other` to its next vertex, and cuts there.
  private mutating func cut(forNextVertexOf other: CutList) {
    func fraction(_ part: Double, of whole: Double) -> Double { whole > 0 ? min(max(part / whole, 0), 1) : 0 }

    position += fraction(other.distanceAhead, of: 1 - other.position) * (1 - position)
    let segmentStart = position(of: segment)
    cuts[segment].append(fraction(position - segmentStart, of: nextVertex - segmentStart))
  }
}

extension Cubic {
  /// The parts between rising fractions of the curve's length.
  func cut(at fractions: [Double]) -> [Cubic] {
    guard !fractions.isEmpty else { return [self] }

    let length = length
    var parts: [Cubic] = []
    var rest = self
    var previous = 0.0
    for fraction in fractions {
      let (head, tail) = rest.split(at: rest.parameter(atLength: (fraction - previous) * length))
      parts.append(head)
      rest = tail
      previous = fraction
    }
    return parts + [rest]
  }
}
