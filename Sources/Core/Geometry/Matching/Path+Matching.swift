// Prepares paths for morphing. A morph blends paths point by point, so they need one structure, and it looks right only
// if points that belong together have the same index. There are three steps:
//
// 1. `ContourPairing` decides which contours turn into one another, and which way round each runs.
// 2. `Contour.aligned` gives the contours of each such chain a common start, and splits their segments until they match.
// 3. A path that has no contour in a chain gets one that has shrunk to a point.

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
    return rematched(paths, cap: cap, fillRule: fillRule)
  }

  /// Like `matched`, but also for paths whose common structure is a coincidence.
  package static func rematched(_ paths: [Path], cap: LineCap, fillRule: FillRule?) -> [Path] {
    let bounds = paths.map(\.bounds)
    let hidingPlaces = paths.map { cap == .butt ? [] : $0.pointsOnOutline }
    var result = paths.map { _ in Path() }

    for chain in chains(through: paths, bounds: bounds, keepingWinding: fillRule == .nonzero) {
      let aligned = Contour.aligned(chain.links.map(\.contour.measured))

      for index in paths.indices {
        let nearest = chain.links.indices.cheapest { Double(abs(chain.links[$0].path - index)) } ?? 0
        var contour = aligned[nearest]
        if chain.links[nearest].path != index {
          let point = chain.links[nearest].contour.vanishingPoint(in: bounds[index], among: hidingPlaces[index])
          contour.points = contour.points.map { _ in point }
        }
        result[index].contours.append(contour)
      }
    }
    return result
  }

  /// The same drawing for the `evenodd` rule, with each hole running against the contour around it. That is how holes
  /// are made for the `nonzero` rule, so the two kinds of hole can then be matched.
  package var withHolesReversed: Path {
    let placed = PlacedContour.all(in: self, bounds: bounds)
    guard let outermost = placed.max(by: { abs($0.area) < abs($1.area) }) else { return self }

    let rewound = zip(contours, placed).map { contour, role in
      let runsWithOutermost = role.area * outermost.area > 0
      guard role.area != 0 && runsWithOutermost == role.isHole else { return contour }
      return Contour(points: contour.points.reversed(), isClosed: contour.isClosed)
    }
    return Path(contours: rewound)
  }

  /// Each contour of each path continues a chain from the paths before it, or starts a new one.
  private static func chains(through paths: [Path], bounds: [Rect], keepingWinding: Bool) -> [ContourChain] {
    var chains: [ContourChain] = []
    for (index, path) in paths.enumerated() {
      var pairing = ContourPairing(path, bounds: bounds[index], following: chains.map(\.latest))
      pairing.orient(keepingWinding: keepingWinding)

      for (contour, partner) in zip(pairing.contours, pairing.partners) {
        let link = ContourChain.Link(path: index, contour: contour)
        if let partner {
          chains[partner].links.append(link)
        } else {
          chains.append(ContourChain(links: [link]))
        }
      }
    }
    return chains
  }

  /// The middles of the segments, where a dot hides in the stroke. A long path offers only some, to bound the search.
  private var pointsOnOutline: [Point] {
    let mostPoints = 256
    let segments = contours.flatMap(\.segments)
    return stride(from: 0, to: segments.count, by: segments.count / mostPoints + 1).map { segments[$0].point(at: 0.5) }
  }
}

/// The contours that turn into one another, at most one from each path.
private struct ContourChain {
  struct Link {
    /// The index of the contour's path.
    let path: Int
    let contour: PlacedContour
  }

  var links: [Link]

  var latest: PlacedContour { links[links.count - 1].contour }
}

extension PlacedContour {
  /// Where the contour shrinks to in a path that lacks it: its own place within that path's bounds, or the nearest of the
  /// hiding places if there are any.
  fileprivate func vanishingPoint(in bounds: Rect, among hidingPlaces: [Point]) -> Point {
    let place = bounds.isEmpty ? measured.bounds.center : bounds.point(atRelative: relativeCenter)
    return hidingPlaces.cheapest { ($0 - place).length } ?? place
  }
}
