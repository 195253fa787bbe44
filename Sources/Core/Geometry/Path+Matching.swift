extension Path {
  /// The same drawings with one structure, so that blending them point by point morphs each into the next.
  /// Paths that share a structure already come back unchanged.
  ///
  /// Contours may change their order, start and direction, which dashes and trimming would show. A closed contour that
  /// becomes an open one is cut where it is smooth, so that its caps hide in its stroke. A contour without a partner
  /// shrinks to a point; in an empty path, round and square caps draw that point as a dot.
  ///
  /// The defaults are safe for any paint. Knowing the paint allows a better morph:
  /// - Parameters:
  ///   - cap: `butt`, also for no stroke, lets a contour grow in place instead of out of another one's stroke.
  ///   - fillRule: `evenodd`, or nil for no fill, lets contours that overlap be reversed one by one.
  package static func matched(_ paths: [Path], cap: LineCap = .round, fillRule: FillRule? = .nonzero) -> [Path] {
    guard paths.contains(where: { !$0.hasStructure(of: paths[0]) }) else { return paths }
    let frames: [Rect] = paths.map(\.bounds)
    var strands: [Strand] = []
    for (index, path) in paths.enumerated() {
      var pairing: ContourPairing = ContourPairing(path, frame: frames[index], following: strands.map(\.latest))
      pairing.orient(keepingWinding: fillRule == .nonzero)
      for (piece, partner) in zip(pairing.pieces, pairing.partners) {
        if let partner: Int {
          strands[partner].members.append((index, piece))
        } else {
          strands.append(Strand(members: [(index, piece)]))
        }
      }
    }
    var result: [Path] = paths.map { _ in Path() }
    let landings: [[Point]] = paths.map { cap == .butt ? [] : $0.landings }
    for strand in strands {
      let aligned: [Contour] = Contour.aligned(strand.members.map(\.piece.route))
      for index in paths.indices {
        let nearest: Int = strand.members.indices.least { Double(abs(strand.members[$0].path - index)) } ?? 0
        var contour: Contour = aligned[nearest]
        if strand.members[nearest].path != index {
          let piece: ContourPiece = strand.members[nearest].piece
          let frame: Rect = frames[index]
          let place: Point = frame.isEmpty ? piece.route.bounds.center : frame.point(atRelative: piece.place)
          let seed: Point = landings[index].least { ($0 - place).length } ?? place
          contour.points = contour.points.map { _ in seed }
        }
        result[index].contours.append(contour)
      }
    }
    return result
  }

  /// Points on the outline, where a dot hides in the stroke. A long path offers only some, to bound the search.
  private var landings: [Point] {
    let segments: [Cubic] = contours.flatMap(\.segments)
    return stride(from: 0, to: segments.count, by: segments.count / 256 + 1).map { segments[$0].point(at: 0.5) }
  }
}

/// The contours that turn into one another, at most one from each path.
private struct Strand {
  var members: [(path: Int, piece: ContourPiece)]

  var latest: ContourPiece { members[members.count - 1].piece }
}

extension Sequence {
  /// The first element of the least finite cost.
  func least(by cost: (Element) -> Double) -> Element? {
    var best: (element: Element?, cost: Double) = (nil, .infinity)
    for element in self {
      let value: Double = cost(element)
      if value < best.cost { best = (element, value) }
    }
    return best.element
  }
}
