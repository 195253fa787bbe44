import Foundation

/// Finds the one Bézier easing that best follows a segment.
///
/// This is a least-squares problem in the four numbers of the handles. At ten fixed values of the Bézier's parameter, the
/// easing gives a point (x, y), and the residual is `y − progress(x)`. Sampling by the parameter avoids solving for it.
/// The method is Levenberg–Marquardt: linearise the residuals, solve the damped normal equations for a step, and adjust
/// the damping by how the step turned out. The handles stay inside the unit square, as SMIL demands.
///
/// The constants were found by trial. They affect only the speed and the number of keys, never the promised tolerance,
/// because the error of the result is measured separately.
enum EasingSolver {
  /// Parameters that crowd towards the ends, much as Chebyshev nodes do. Least squares at such nodes comes close to the
  /// least worst error. The 0.25 and the 11.5 keep the ten nodes off both ends, where every easing is exact.
  private static let nodes: [Double] = (1...10).map { (1 - cos(.pi * (Double($0) + 0.25) / 11.5)) / 2 }

  private static let mostRounds: Int = 14
  /// The solver stops when a round changes the cost by less than this fraction.
  private static let smallestGain: Double = 0.03
  /// No handle moves further in one round, since the linearisation holds only nearby.
  private static let longestStep: Double = 0.2

  private static let firstDamping: Double = 1e-5
  /// The damping is divided by this after a step that lowers the cost.
  private static let dampingRelief: Double = 8.0
  /// The damping is multiplied by this on going back to the best handles.
  private static let dampingPenalty: Double = 800.0
  /// The best cost is raised by this factor then, so that the next round takes those handles as progress.
  private static let retreatMargin: Double = 1.1

  /// The best easing that was found in a bounded number of rounds.
  /// - Parameter tolerance: The solver stops early once the residuals together are below this.
  static func bestEasing(for target: some SegmentTarget, startingFrom guess: Easing?, tolerance: Double) -> Easing {
    var handles = (guess ?? tangentEasing(for: target)).handles
    var best = (handles: handles, cost: Double.infinity)
    var damping = firstDamping
    var uphillSteps = 0

    for round in 0..<mostRounds {
      let equations = linearize(target, around: handles)
      let hasStalled = round > 1 && abs(equations.cost - best.cost) < best.cost * smallestGain

      if equations.cost < best.cost {
        best = (handles, equations.cost)
        damping /= dampingRelief
        uphillSteps = 0
      } else {
        uphillSteps += 1
      }
      if hasStalled || best.cost < tolerance * tolerance { break }

      // The cost's valley is long and bent, so one step that climbs its side may still be the quickest way down.
      if uphillSteps > 1 {
        handles = best.handles
        best.cost *= retreatMargin
        damping *= dampingPenalty
        continue
      }

      let step = equations.step(from: handles, damping: damping)
      let length = step.largestMagnitude
      guard length.isFinite else { break }
      handles = (handles + step * min(1, longestStep / length)).clamped(lowerBound: .zero, upperBound: .one)
    }
    return Easing(handles: best.handles)
  }

  /// The residual at each node, with its derivatives by x1, y1, x2 and y2.
  private static func linearize(_ target: some SegmentTarget, around handles: SIMD4<Double>) -> NormalEquations {
    // The motion's slope is a forward difference over one part in this many.
    let slopeSteps = 1e6

    var equations = NormalEquations()
    for u in nodes {
      // The weights of the two handles in the Bézier's point.
      let first = 3 * u * (1 - u) * (1 - u)
      let second = 3 * u * u * (1 - u)
      let x = first * handles[0] + second * handles[2] + u * u * u
      let y = first * handles[1] + second * handles[3] + u * u * u

      let progress = target.progress(at: x)
      let slope = (target.progress(at: x + 1 / slopeSteps) - progress) * slopeSteps
      equations.add(residual: y - progress, derivatives: SIMD4(-slope * first, first, -slope * second, second))
    }
    return equations
  }

  /// A first guess, with its handles along the motion's tangents at both ends.
  private static func tangentEasing(for target: some SegmentTarget) -> Easing {
    // The slopes are taken over the first and the last of this many parts of the time.
    let parts = 50.0
    let leaving = max(0, target.progress(at: 1 / parts) * parts)
    let arriving = max(0, (1 - target.progress(at: 1 - 1 / parts)) * parts)

    // The end near which most of the motion happens gets the shorter handle.
    let short = 0.28
    let long = 0.42
    let movesEarly = target.progress(at: 0.5) > 0.5

    /// A handle's width, shortened on a steep tangent so that the handle stays well inside the unit square.
    func width(_ preferred: Double, slope: Double) -> Double {
      let greatestRise = 0.7
      let leastSlope = 1e-9
      return min(preferred, greatestRise / max(slope, leastSlope))
    }

    let first = width(movesEarly ? short : long, slope: leaving)
    let second = width(movesEarly ? long : short, slope: arriving)
    return Easing(first, first * leaving, 1 - second, 1 - second * arriving)
  }
}
