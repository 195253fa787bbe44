import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// Gives a length to each stroked contour that is only its caps. Most players draw nothing for one of no length, and
/// rlottie nothing for one under 1/32 px along both axes.
struct LottieDots {
  /// In pixels, the shortest that rlottie draws in any direction.
  static let visibleLength: Double = 0.045

  /// The most pixels that lengthening a dot moves one of its ends.
  let reach: Double

  init(tolerance: Double) { reach = min(tolerance / 2, 0.05) }

  func areIn(_ file: KeyedComposition) -> Bool {
    var found: Bool = false
    file.forEachStroke { _, shape, magnification in
      guard !found && shape.cap != .butt, case .path(let track) = shape.outline else { return }
      found = !track.allValues { value in
        !file.paths[Int(value[value.startIndex])].path.contours.contains { isDot($0, of: shape, magnification) }
      }
    }
    return found
  }

  func lengthen(in file: inout KeyedComposition) {
    var paths: [RoundedPath] = file.paths
    file.forEachStroke { node, shape, magnification in
      guard shape.cap != .butt, case .path(let track) = shape.outline else { return }
      let keyed: [Path] = (track.still + (track.keys?.values ?? [])).map { paths[Int($0)].path }
      // A closed contour has no caps, and is closed in all keys or in none.
      let mayChange: [Bool] = keyed[0].contours.indices.map { index in
        !keyed[0].contours[index].isClosed || keyed.allSatisfy { isDot($0.contours[index], of: shape, magnification) }
      }
      let decimals: Int = (10 * magnification / reach).decadesAboveOne
      let changed: KeyedShape = shape.copy()
      changed.outline = .path(
        track.redrawn(among: &paths) { source in
          var result: RoundedPath = source
          for (index, contour) in source.path.contours.enumerated()
          where mayChange[index] && isDot(contour, of: shape, magnification) {
            // A twelfth of the reach is left for rounding.
            result.path.contours[index] = contour.lengthened(by: 0.92 * reach / magnification)
            result.decimals = max(source.decimals, decimals)
          }
          return result
        })
      node.shape = changed
    }
    file.paths = paths
  }

  /// Whether it is short of the length that a dot is given.
  private func isDot(_ contour: Contour, of shape: KeyedShape, _ magnification: Double) -> Bool {
    guard contour.points.count > 1 || contour.isClosed else { return false }
    // Unless it is a point, a closed contour shows its joins.
    let showsCaps: Bool = !contour.isClosed || shape.cap == .round && shape.join == .round
    return contour.isWithin(showsCaps ? 0.8 * reach / magnification : 0)
  }
}

extension Contour {
  private var middle: Point { (start + end) * 0.5 }

  /// Whether no point is further than this from the middle between its ends.
  func isWithin(_ distance: Double) -> Bool {
    let middle: Point = middle
    return points.allSatisfy { ($0 - middle).dot($0 - middle) <= distance * distance }
  }

  /// An open line that reaches this far to both sides of its middle, with as many segments.
  fileprivate func lengthened(by reach: Double) -> Contour {
    let chord: Point = end - start
    let arm: Point = chord == .zero ? Point(reach, 0) : chord * (reach / chord.length)
    return Contour(
      points: (0..<Swift.max(points.count, 4)).map { $0 < 2 ? middle - arm : middle + arm }, isClosed: false)
  }
}
