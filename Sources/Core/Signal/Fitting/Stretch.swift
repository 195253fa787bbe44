/// A stretch of time in which each component of a value follows one piece, so that nothing jumps.
struct Stretch {
  /// The component whose curve all the others follow, when the value moves along one straight line.
  struct Leader {
    let component: Int
    /// How far the whole value moves for each unit of that component's curve.
    let scale: Double
  }

  /// One for each component.
  let pieces: [Piece]
  let start: Double
  let end: Double
  let norm: Norm

  /// The fractions of a stretch at which different curves are compared. They crowd towards the start, where a spring
  /// does its moving, and are uneven so that no symmetry can make different curves look alike.
  private static let probes: [Double] = [0.02, 0.07, 0.19, 0.37, 0.58, 0.83, 1]
  /// Motions that differ by this fraction of their size are the same but for rounding errors.
  private static let proportionTolerance: Double = 1e-8

  var moves: Bool { pieces.contains { !$0.isConstant } }

  /// The distance from the stretch's value at a time to another value, which is given component by component.
  func distance(at time: Double, to component: (Int) -> Double) -> Double {
    norm.measure(count: pieces.count) { component($0) - pieces[$0].value(at: time) }
  }

  /// Nil if the components move independently, or not at all.
  var leader: Leader? {
    guard let first = pieces.firstIndex(where: { !$0.isConstant }) else { return nil }
    guard pieces.allSatisfy({ $0.isConstant || $0.sharesCurve(with: pieces[first]) }) else { return leaderBySampling }
    return Leader(component: first, scale: norm.measure(count: pieces.count) { pieces[$0].gain })
  }

  /// Different curves may still be multiples of each other, as when x and y were computed apart by the same formula.
  /// The component that moves most leads, if the motion of every other one is in proportion to it.
  private var leaderBySampling: Leader? {
    let motions = pieces.map { piece in
      let origin = piece.value(at: start)
      return Stretch.probes.map { piece.value(at: start + (end - start) * $0) - origin }
    }
    func dot(_ a: [Double], _ b: [Double]) -> Double { zip(a, b).reduce(0) { $0 + $1.0 * $1.1 } }

    let squares = motions.map { dot($0, $0) }
    guard let largest = squares.max(), largest > 0, let component = squares.firstIndex(of: largest) else { return nil }

    let ratios = motions.map { dot($0, motions[component]) / largest }
    let tolerance = Stretch.proportionTolerance * largest.squareRoot()
    let isInProportion = zip(motions, ratios).allSatisfy { motion, ratio in
      zip(motion, motions[component]).allSatisfy { abs($0 - $1 * ratio) <= tolerance }
    }
    guard isInProportion else { return nil }

    return Leader(
      component: component, scale: norm.measure(count: ratios.count) { ratios[$0] * pieces[component].gain })
  }
}

/// A curve between two readings of its clock.
struct CurvePart {
  let curve: Curve
  let start: Double
  let end: Double
  /// The value that the last key must have. It is the curve's own, or a spring's target close to that.
  let endValue: Double

  /// An end value this close to another is the same but for rounding errors.
  private static let valueTolerance: Double = 1e-9

  /// For a curve that is an easing: whether this is all of it, from 0 to 1.
  var isWholeEasing: Bool { Easing.isWhole(from: start, to: end) && abs(endValue - 1) < CurvePart.valueTolerance }

  /// The curve's easing, if it has one and the end value lies on it.
  var exactEasing: Easing? {
    guard let easing = curve.easing, abs(endValue - curve.sample(end)) < CurvePart.valueTolerance else { return nil }
    return easing
  }
}
