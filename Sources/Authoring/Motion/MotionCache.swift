import WhorlSignal
import WhorlSupport

/// The curves of one scene. Equal animations get the very same curve, which lets the fitter share its work.
package final class MotionCache {
  private struct ClosedFormKey: Hashable {
    let spring: Spring
    let velocity: Double
  }

  /// Finding one turn of a closed form is charged as this many steps, a rough estimate of its cost.
  private static let stepsPerTurn: Int = 50

  /// The scene's limiter. The cache charges it for each spring that it has to compute.
  package let limiter: WorkLimiter = .init()

  private var curves: [UnitCurve: Curve] = [:]
  private var steppedSprings: [SteppedSpring.Launch: SteppedSpring] = [:]
  private var closedFormRuns: [ClosedFormKey: Spring.Run] = [:]

  package init() {}

  func curve(for unitCurve: UnitCurve) -> Curve {
    if let known = curves[unitCurve] { return known }

    let curve = unitCurve.makeCurve()
    curves[unitCurve] = curve
    return curve
  }

  func steppedSpring(for launch: SteppedSpring.Launch) throws(Diagnostic) -> SteppedSpring {
    if let known = steppedSprings[launch] { return known }

    let spring = try SteppedSpring(launch, line: curve(for: .linear))
    try limiter.charge(springSteps: spring.stepCount)
    steppedSprings[launch] = spring
    return spring
  }

  func closedFormRun(of spring: Spring, velocity: Double) throws(Diagnostic) -> Spring.Run {
    let key = ClosedFormKey(spring: spring, velocity: velocity)
    if let known = closedFormRuns[key] { return known }

    let run = try spring.run(velocity: velocity)
    try limiter.charge(springSteps: run.curve.turns.count * Self.stepsPerTurn)
    closedFormRuns[key] = run
    return run
  }
}
