import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// Gives a length to each stroked contour that is only its caps. Most players draw nothing for a contour of no length,
/// and rlottie nothing for one under 1/32 px along both axes.
struct DotLengthening {
  /// The shortest line that rlottie draws in any direction, in pixels: √2/32, rounded up.
  static let visibleLength: Double = 0.045

  /// Twice the visible length is enough for any dot, however large the tolerance.
  private static let largestReach: Double = 0.05
  /// A dot's ends move by this part of the reach. The rest is left for rounding them, to a tenth of the reach.
  private static let lengthenedPart: Double = 0.92
  private static let roundingStepsPerReach: Double = 10
  /// A contour within this part of the reach is a dot. One that is nearly long enough stays as it is.
  private static let dotPart: Double = 0.8

  /// The most pixels that lengthening a dot moves one of its ends.
  let reach: Double

  init(tolerance: Double) {
    reach = min(tolerance / 2, DotLengthening.largestReach)
  }

  func isNeeded(in file: KeyedComposition) -> Bool {
    guard !file.paths.isEmpty else { return false }
    return file.strokedNodes.contains { stroked in
      guard let track = stroked.cappedPaths else { return false }
      return track.indices.contains { index in
        file.paths[index].path.contours.contains { isDot($0, of: stroked) }
      }
    }
  }

  func apply(to file: inout KeyedComposition) {
    file.replaceStrokes { stroked, paths in
      guard let track = stroked.cappedPaths else { return nil }
      let mayChange = contoursThatMayChange(
        in: ([track.stillIndex] + track.indices).map { paths[$0].path }, of: stroked)

      var shape = stroked.shape
      shape.outline = .path(track.mapPaths(among: &paths) { lengtheningDots(of: $0, where: mayChange, in: stroked) })
      return stroked.node.replacing(placement: stroked.node.placement, content: .shape(shape))
    }
  }

  /// A lengthened dot is open, and a contour is closed in all keys or in none. So a closed one must be a dot in all.
  private func contoursThatMayChange(in paths: [Path], of stroked: StrokedNode) -> [Bool] {
    paths[0].contours.indices.map { index in
      !paths[0].contours[index].isClosed || paths.allSatisfy { isDot($0.contours[index], of: stroked) }
    }
  }

  private func lengtheningDots(of source: RoundedPath, where mayChange: [Bool], in stroked: StrokedNode) -> RoundedPath
  {
    let neededDecimals = (DotLengthening.roundingStepsPerReach * stroked.magnification / reach).decadesAboveOne
    let halfLength = DotLengthening.lengthenedPart * reach / stroked.magnification

    var result = source
    for (index, contour) in source.path.contours.enumerated() where mayChange[index] && isDot(contour, of: stroked) {
      result.path.contours[index] = contour.line(halfLength: halfLength)
      result.decimals = max(source.decimals, neededDecimals)
    }
    return result
  }

  private func isDot(_ contour: Contour, of stroked: StrokedNode) -> Bool {
    guard contour.points.count > 1 || contour.isClosed else { return false }
    // A closed contour shows its joins, so only a mere point is a dot, unless joins and caps look alike.
    let showsCaps = !contour.isClosed || (stroked.stroke.cap == .round && stroked.stroke.join == .round)
    return contour.staysNearMiddle(within: showsCaps ? DotLengthening.dotPart * reach / stroked.magnification : 0)
  }
}

extension StrokedNode {
  /// The shape's paths, if it is a path whose stroke has caps.
  fileprivate var cappedPaths: PathTrack? {
    guard stroke.cap != .butt, case .path(let track) = shape.outline else { return nil }
    return track
  }
}

extension Contour {
  /// Half way between the two ends.
  private var middle: Point { (start + end) * 0.5 }

  func staysNearMiddle(within distance: Double) -> Bool {
    let middle = middle
    return points.allSatisfy { ($0 - middle).dot($0 - middle) <= distance * distance }
  }

  /// An open line through the middle, in the contour's direction. It has as many segments, and at least one.
  fileprivate func line(halfLength: Double) -> Contour {
    let chord = end - start
    let half = chord == .zero ? Point(halfLength, 0) : chord * (halfLength / chord.length)
    // The first point and its handle lie at one end, and all the others at the other.
    let pointsPerSegment = 4
    let line = (0..<Swift.max(points.count, pointsPerSegment)).map { $0 < 2 ? middle - half : middle + half }
    return Contour(points: line, isClosed: false)
  }
}
