import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension PropertyReader {
  /// A layer's or a group's transform, outermost first. It applies anchor, scale, skew, rotation and position in turn.
  func placements(of transform: JSONView?, turnsAlongPath: Bool = false) -> [Placement] {
    guard let transform else { return [] }
    let position = vector(transform["p"]) + shiftInDepth(of: transform)
    let scale = vector(transform["s"], or: Point(100, 100)).mapSignals(\.percent)
    let anchor = vector(transform["a"])

    let turns =
      transform.has("rx")
      ? turnsInDepth(of: transform) : [Placement(rotation: number(transform["r"] ?? transform["rz"]))]
    let along = Placement(rotation: turnsAlongPath ? heading(of: transform["p"]) : 0)
    let skews = Placement.skew(by: number(transform["sk"]), axis: number(transform["sa"]))
    return Placement.chain([along] + turns + skews, position: position, scale: scale, anchor: anchor)
  }

  /// An anchor that lies before or behind the layer swings it round as it turns.
  private func shiftInDepth(of transform: JSONView) -> Vector {
    guard transform.has("rx"), case let anchor = numbers(transform["a"], or: [0, 0, 0])[2], anchor.constant != 0 else {
      return .zero
    }
    let depth = anchor * numbers(transform["s"], or: [100, 100, 100])[2].percent
    let angles = numbers(transform["or"], or: [0, 0, 0]) + [number(transform["rx"]), number(transform["ry"])]
    let shifts = (0..<2).map { axis in depth * .combine(angles) { SIMD3(0, 0, 1).seen(afterTurningBy: $0)[axis] } }
    return Vector(shifts[0], shifts[1])
  }

  /// Rotations about all three axes, as they look from the front without perspective.
  private func turnsInDepth(of transform: JSONView) -> [Placement] {
    let orientation = numbers(transform["or"], or: [0, 0, 0])
    let own = [number(transform["rx"]), number(transform["ry"]), number(transform["rz"])]
    let tilts = [orientation[0], orientation[1], own[0], own[1]]

    if !tilts.contains(where: \.isAnimated) && !orientation[2].isAnimated && tilts.contains(where: { $0.constant != 0 })
    {
      let angles = (orientation + own).map { $0.value(at: 0) }
      let across = SIMD3(1, 0, 0).seen(afterTurningBy: angles)
      let down = SIMD3(0, 1, 0).seen(afterTurningBy: angles)
      return [Placement(matrix: Transform(across.x, across.y, down.x, down.y, 0, 0)), Placement(rotation: own[2])]
    }

    if tilts.count(where: { $0.constant != 0 }) > 1 {
      log.warn(transform, "a turn in depth about several axes is drawn without its skew", hint: "turn about one axis")
    }
    func flattening(_ angles: [Signal]) -> Placement { Placement(scale: Vector(angles[1].cosine, angles[0].cosine)) }
    return [flattening(orientation), Placement(rotation: orientation[2]), flattening(own), Placement(rotation: own[2])]
  }
}

extension Placement {
  /// At a right angle a skew would be endless.
  private static let steepestSlide: Double = 300

  /// Rotations and scales about the origin, outermost first, between a position and a scale about an anchor.
  static func chain(_ steps: [Placement], position: Vector, scale: Vector, anchor: Vector) -> [Placement] {
    var placements = [Placement(position: position)]
    for step in steps + [Placement(scale: scale, anchor: anchor)] where !step.isIdle {
      var last = placements[placements.count - 1]
      guard last.scale == .one && last.matrix == nil else {
        placements.append(step)
        continue
      }
      last = Placement(
        position: last.position, rotation: last.rotation + step.rotation, scale: step.scale, anchor: step.anchor,
        matrix: step.matrix)
      placements[placements.count - 1] = last
    }
    return placements.filter { !$0.isIdle }
  }

  /// A skew along an axis, as a rotation, a scale and another rotation, since the model has no skew that moves.
  static func skew(by angle: Signal, axis: Signal) -> [Placement] {
    guard angle.constant != 0 else { return [] }
    // Half of how far a point slides for each unit of its height.
    let slide = angle.map { min(max(-tan($0 * .pi / 180) / 2, -steepestSlide), steepestSlide) }
    let lean = slide.map { -atan($0) * 180 / .pi / 2 }
    let stretch = Vector(slide.map { hypot(1, $0) + $0 }, slide.map { hypot(1, $0) - $0 })

    let outer = Placement(rotation: lean + 45 - axis, scale: stretch)
    return [outer, Placement(rotation: lean - 45 + axis)]
  }
}

extension SIMD3<Double> {
  /// Where the point is seen after a rotation about y and x, and then an orientation about z, y and x.
  /// - Parameter angles: The orientation's x, y and z, and then the rotation's x and y.
  fileprivate func seen(afterTurningBy angles: [Double]) -> Point {
    var point = self
    /// Turns the first axis towards the second.
    func turn(_ first: Int, _ second: Int, by degrees: Double) {
      let turned = Transform.rotation(degrees: degrees).apply(to: Point(point[first], point[second]))
      point[first] = turned.x
      point[second] = turned.y
    }

    turn(0, 2, by: angles[4])
    turn(2, 1, by: angles[3])
    turn(0, 1, by: angles[2])
    turn(0, 2, by: angles[1])
    turn(2, 1, by: angles[0])
    return Point(point.x, point.y)
  }
}
