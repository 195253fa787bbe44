import Foundation

extension Contour {
  /// The routes as contours with equally many segments, in which segments of one index correspond. Segments are only
  /// ever split, so outlines and corners stay. The contours are closed only if all the routes are.
  static func aligned(_ routes: [Route]) -> [Contour] {
    let isClosed: Bool = routes.allSatisfy(\.isClosed)
    let drawn: [Int] = routes.indices.filter { routes[$0].length > 0 }
    // An open route cannot move its start, so those come first and the closed ones turn to suit them.
    let order: [Int] = drawn.filter { !routes[$0].isClosed } + drawn.filter { routes[$0].isClosed }
    var rows: [[Cubic]] = []
    for index in order {
      guard let last: [Cubic] = rows.last else {
        rows = [routes[index].segments]
        continue
      }
      let guide: Route = Route(start: last[0].start, segments: last, isClosed: isClosed)
      let route: Route = routes[index].isClosed ? routes[index].restarted(following: guide) : routes[index]
      let cuts: Cuts = Cuts(guide, route)
      rows = rows.map { $0.cut(at: cuts.first) } + [route.segments.cut(at: cuts.second)]
    }
    let count: Int = rows.first?.count ?? 1
    var result: [Contour] = routes.map {
      Contour(points: Array(repeating: $0.start, count: 3 * count + 1), isClosed: isClosed)
    }
    let isStraight: [Bool] = (0..<count).map { index in rows.allSatisfy { $0[index].isLine } }
    for (index, row) in zip(order, rows) {
      result[index].points = [row[0].start]
      for (segment, staysStraight) in zip(row, isStraight) {
        // A line that bends needs handles of some length, or the shapes between would be scalloped.
        let reach: Point = segment.isLine && !staysStraight ? (segment.end - segment.start) * (1 / 3) : .zero
        result[index].addCurve(segment.control1 + reach, segment.control2 - reach, segment.end)
      }
    }
    return result
  }
}

/// Where to cut two routes so that they have the same number of segments: for each segment, shares of its length.
private struct Cuts {
  var first: [[Double]]
  var second: [[Double]]

  /// Between corners that belong together, points correspond by their share of the length.
  init(_ a: Route, _ b: Route) {
    (first, second) = (a.segments.map { _ in [] }, b.segments.map { _ in [] })
    var (i, j): (Int, Int) = (0, 0)
    for (endA, endB) in a.cornerPairs(with: b) + [(a.segments.count, b.segments.count)] {
      let (own, other): ([Double], [Double]) = (a.shares(from: i, to: endA), b.shares(from: j, to: endB))
      // `p` and `q` count the segments that are done, and `here` is how far each side has come.
      var (p, q, here): (Int, Int, Point) = (0, 0, .zero)
      while p + 2 < own.count || q + 2 < other.count {
        let (hasOwn, hasOther): (Bool, Bool) = (p + 2 < own.count, q + 2 < other.count)
        let (ahead, otherAhead): (Double, Double) = (own[p + 1] - here.x, other[q + 1] - here.y)
        // Vertices that nearly meet are made to, which saves a sliver of a segment.
        if hasOwn && hasOther && abs(own[p + 1] - other[q + 1]) <= 0.1 * min(ahead, otherAhead) {
          here = Point(own[p + 1], other[q + 1])
          (p, q) = (p + 1, q + 1)
        } else if hasOwn && (!hasOther || ahead < otherAhead) {
          here = Point(own[p + 1], here.y + Cuts.step(ahead, of: 1 - here.x, onto: 1 - here.y))
          second[j + q].append(Cuts.step(here.y - other[q], of: other[q + 1] - other[q], onto: 1))
          p += 1
        } else {
          here = Point(here.x + Cuts.step(otherAhead, of: 1 - here.y, onto: 1 - here.x), other[q + 1])
          first[i + p].append(Cuts.step(here.x - own[p], of: own[p + 1] - own[p], onto: 1))
          q += 1
        }
      }
      (i, j) = (endA, endB)
    }
  }

  /// The same part of `other` as `part` is of `whole`.
  private static func step(_ part: Double, of whole: Double, onto other: Double) -> Double {
    whole > 0 ? min(max(part / whole, 0), 1) * other : 0
  }
}

extension Route {
  /// Corners further apart than this, relative to their bounds or along their routes, do not belong together.
  private static let cornerReach: (across: Double, along: Double) = (0.35, 0.25)

  /// The stations from one vertex to another, stretched to run from 0 to 1.
  fileprivate func shares(from low: Int, to high: Int) -> [Double] {
    stations[low...high].map { ($0 - stations[low]) / max(stations[high] - stations[low], .leastNormalMagnitude) }
  }

  /// Vertices where both have a corner and each is the other's nearest, in order along both.
  fileprivate func cornerPairs(with other: Route) -> [(Int, Int)] {
    let own: [Int] = segments.indices.dropFirst().filter(hasCorner)
    let others: [Int] = other.segments.indices.dropFirst().filter(other.hasCorner)
    // Among very many corners the eye follows none, and the search would be slow.
    guard own.count * others.count <= 4096 else { return [] }
    func gap(_ i: Int, _ j: Int) -> Double { cornerGap(i, to: j, of: other, along: stations[i] - other.stations[j]) }
    var pairs: [(Int, Int)] = []
    for i in own {
      guard let j: Int = others.least(by: { gap(i, $0) }) else { continue }
      // Choosing between near equals would make the morph of two symmetric shapes lopsided.
      let limit: Double = gap(i, j) * 1.1
      let isClear: Bool = own.count { gap($0, j) <= limit } == 1 && others.count { gap(i, $0) <= limit } == 1
      if isClear && j > pairs.last?.1 ?? 0 { pairs.append((i, j)) }
    }
    return pairs
  }

  private func cornerGap(_ index: Int, to otherIndex: Int, of other: Route, along: Double) -> Double {
    let across: Point = bounds.relative(segments[index].start) - other.bounds.relative(other.segments[otherIndex].start)
    guard across.length < Route.cornerReach.across && abs(along) < Route.cornerReach.along else { return .infinity }
    let (arriving, leaving): (Point, Point) = headings(at: index)
    let (otherArriving, otherLeaving): (Point, Point) = other.headings(at: otherIndex)
    // A tip does not belong with a notch, nor with a tip whose sides run another way.
    let likeness: Double = min(arriving.dot(otherArriving), leaving.dot(otherLeaving))
    guard likeness > 0.2 && arriving.cross(leaving) * otherArriving.cross(otherLeaving) >= 0 else { return .infinity }
    return across.length + abs(along) + (1 - likeness) / 4
  }

  /// This closed route, starting where it travels least from `guide`.
  fileprivate func restarted(following guide: Route) -> Route {
    let station: Double = bestStart(following: guide).station
    func offset(_ index: Int) -> Double { remainder(stations[index] - station, 1) }
    func rotated(to index: Int, in segments: [Cubic]) -> Route {
      Route(start: start, segments: Array(segments[index...] + segments[..<index]), isClosed: true)
    }
    if guide.isClosed {
      let corners: [Int] = guide.hasCorner(at: 0) ? segments.indices.filter(hasCorner) : []
      let vertex: Int? =
        corners.least { cornerGap($0, to: 0, of: guide, along: offset($0)) }
        ?? segments.indices.least { abs(offset($0)) < 0.02 ? abs(offset($0)) : .infinity }
      if let vertex: Int { return rotated(to: vertex, in: segments) }
    }
    let index: Int = segment(at: station)
    // A route that will be open must not start on a corner, whose join it would lose.
    let margin: Double = guide.isClosed ? 0 : 0.25
    let halves: [Cubic] = [segments[index]].cut(at: [[min(max(share(at: station, of: index), margin), 1 - margin)]])
    return rotated(to: index + 1, in: segments[..<index] + halves + segments[(index + 1)...])
  }
}

extension [Cubic] {
  /// Splits each segment at rising shares of its length.
  fileprivate func cut(at shares: [[Double]]) -> [Cubic] {
    var result: [Cubic] = []
    for (segment, shares) in zip(self, shares) {
      let length: Double = shares.isEmpty ? 0 : segment.length
      var (rest, done): (Cubic, Double) = (segment, 0)
      for share in shares {
        let (head, tail): (Cubic, Cubic) = rest.split(at: rest.parameter(atLength: (share - done) * length))
        result.append(head)
        (rest, done) = (tail, share)
      }
      result.append(rest)
    }
    return result
  }
}
