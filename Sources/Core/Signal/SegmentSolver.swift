import Foundation
import WhorlGeometry

/// Finds the one Bézier easing that best follows a stretch of motion.
///
/// The motion is given over the unit interval. `progress` is how far along it is, from 0 to 1, and `miss` is how far
/// from it a value would be that had made some other progress at that moment.
enum SegmentSolver {
  /// Parameters that crowd towards the ends, where least squares comes close to the least worst error.
  private static let nodes: [Double] = (1...10).map { (1 - cos(.pi * (Double($0) + 0.25) / 11.5)) / 2 }

  /// Damped Gauss-Newton on the four handles. Sampling by the Bézier's own parameter spares solving for it.
  @inline(__always) static func easing(
    from guess: SIMD4<Double>, precision: Double, progress: (Double) -> Double
  ) -> Easing {
    var (handles, best): (SIMD4<Double>, SIMD4<Double>) = (guess, guess)
    var (bestCost, damping): (Double, Double) = (.infinity, 1e-5)
    var overshoots: Int = 0
    let nodes: [Double] = nodes
    for round in 0..<14 {
      var system: NormalEquations = NormalEquations()
      for u in nodes {
        let (first, second): (Double, Double) = (3 * u * (1 - u) * (1 - u), 3 * u * u * (1 - u))
        let x: Double = first * handles[0] + second * handles[2] + u * u * u
        let y: Double = first * handles[1] + second * handles[3] + u * u * u
        let value: Double = progress(x)
        let slope: Double = (progress(x + 1e-6) - value) * 1e6
        system.add(SIMD4(-slope * first, first, -slope * second, second), residual: y - value)
      }
      let stalled: Bool = round > 1 && abs(system.cost - bestCost) < bestCost * 0.03
      // The valley is long and bent, so a step that climbs its side may still be the quickest way down.
      overshoots = system.cost < bestCost ? 0 : overshoots + 1
      if overshoots == 0 { (best, bestCost, damping) = (handles, system.cost, damping / 8) }
      if stalled || bestCost < precision * precision { break }
      if overshoots > 1 {
        (handles, bestCost, damping) = (best, bestCost * 1.1, damping * 800)
        continue
      }
      let step: SIMD4<Double> = system.step(from: handles, damping: damping)
      let longest: Double = max(step.max(), -step.min())
      guard longest.isFinite else { break }
      handles = (handles + step * min(1, 0.2 / longest)).clamped(lowerBound: .zero, upperBound: .one)
    }
    return Easing(best[0], best[1], best[2], best[3])
  }

  /// A quick estimate, for the search: the worst miss at `samples` points, with a margin for what lies between them.
  @inline(__always) static func estimatedError(
    of easing: Easing, samples: Int, givingUpAt limit: Double = .infinity, miss: (_ x: Double, _ y: Double) -> Double
  ) -> Double {
    var worst: Double = 0
    for step in 0...samples where worst <= limit {
      // Half even and half smoothstep: closer together near the ends, where the error swings fastest.
      let even: Double = Double(step) / Double(samples)
      let u: Double = even * (0.5 + even * (1.5 - even))
      let x: Double = Easing.coordinate(easing.x1, easing.x2, at: u)
      worst = max(worst, miss(x, Easing.coordinate(easing.y1, easing.y2, at: u)))
    }
    return worst * 1.03
  }

  /// The error that is reported: it samples twice as often, far more so at the ends, and climbs each high peak.
  @inline(__always) static func error(
    of easing: Easing, samples: Int, givingUpAt limit: Double = .infinity, miss: (_ x: Double, _ y: Double) -> Double
  ) -> Double {
    @inline(__always) func height(at even: Double) -> Double {
      let u: Double = even * even * (3 - 2 * even)
      return miss(Easing.coordinate(easing.x1, easing.x2, at: u), Easing.coordinate(easing.y1, easing.y2, at: u))
    }
    let spacing: Double = 0.5 / Double(samples)
    var (before, last, worst): (Double, Double, Double) = (.infinity, height(at: 0), 0)
    for step in 1...2 * samples where worst <= limit {
      let next: Double = height(at: Double(step) * spacing)
      if last > before && last >= next && last > worst * 0.8 {
        // Towards the top of the parabola through the three samples.
        let shift: Double = (next - before) / (2 * (2 * last - before - next))
        worst = max(worst, height(at: (Double(step - 1) + shift) * spacing))
      }
      (before, last, worst) = (last, next, max(worst, last, next))
    }
    return worst * 1.015
  }

  /// The easing with the fewest decimals that stays within the allowance, or with the most if none does.
  @inline(__always) static func rounded(
    _ easing: Easing, allowance: Double, samples: Int, miss: (_ x: Double, _ y: Double) -> Double
  ) -> (easing: Easing, error: Double) {
    let handles: SIMD4<Double> = SIMD4(easing.x1, easing.y1, easing.x2, easing.y2)
    var scale: Double = 100
    while true {
      let near: SIMD4<Double> = (handles * scale).rounded(.toNearestOrEven) / scale
      let candidate: Easing = Easing(near[0], near[1], near[2], near[3])
      let isLast: Bool = scale > 1e8
      let error: Double = error(of: candidate, samples: samples, givingUpAt: isLast ? .infinity : allowance, miss: miss)
      if error <= allowance || isLast { return (candidate, error) }
      scale *= 10
    }
  }
}

private struct NormalEquations {
  var a: SIMD4<Double> = .zero
  var b: SIMD4<Double> = .zero
  var c: SIMD4<Double> = .zero
  var d: SIMD4<Double> = .zero
  var gradient: SIMD4<Double> = .zero
  var cost: Double = 0

  @inline(__always) mutating func add(_ row: SIMD4<Double>, residual: Double) {
    a += row * row[0]
    b += row * row[1]
    c += row * row[2]
    d += row * row[3]
    gradient += row * residual
    cost += residual * residual
  }

  /// A handle that rests on the unit square's edge and is pushed outward stays where it is.
  func step(from handles: SIMD4<Double>, damping: Double) -> SIMD4<Double> {
    var stiffness: SIMD4<Double> = SIMD4(repeating: damping + 1e-13)
    var step: SIMD4<Double> = .zero
    for _ in 0..<3 {
      step = solve(adding: stiffness)
      var isFree: Bool = true
      for index in 0..<4 where stiffness[index] < 1e9 {
        guard (handles[index] <= 0 && step[index] < 0) || (handles[index] >= 1 && step[index] > 0) else { continue }
        (stiffness[index], isFree) = (1e15, false)
      }
      if isFree { break }
    }
    return step
  }

  /// Gaussian elimination, which needs no pivoting as the matrix is positive definite.
  private func solve(adding diagonal: SIMD4<Double>) -> SIMD4<Double> {
    var (a, b, c, d): (SIMD4<Double>, SIMD4<Double>, SIMD4<Double>, SIMD4<Double>) = (a, b, c, d)
    (a[0], b[1], c[2], d[3]) = (a[0] + diagonal[0], b[1] + diagonal[1], c[2] + diagonal[2], d[3] + diagonal[3])
    var right: SIMD4<Double> = -gradient
    func eliminate(_ row: inout SIMD4<Double>, _ index: Int, with pivot: SIMD4<Double>, _ column: Int) {
      let factor: Double = row[column] / pivot[column]
      row -= pivot * factor
      right[index] -= right[column] * factor
    }
    eliminate(&b, 1, with: a, 0)
    eliminate(&c, 2, with: a, 0)
    eliminate(&d, 3, with: a, 0)
    eliminate(&c, 2, with: b, 1)
    eliminate(&d, 3, with: b, 1)
    eliminate(&d, 3, with: c, 2)
    let w: Double = right[3] / d[3]
    let z: Double = (right[2] - c[3] * w) / c[2]
    let y: Double = (right[1] - b[2] * z - b[3] * w) / b[1]
    return SIMD4((right[0] - a[1] * y - a[2] * z - a[3] * w) / a[0], y, z, w)
  }
}
