import WhorlSignal
import WhorlSupport

/// The curves of one scene. Equal animations get the very same curve, which lets the fitter share its work.
/// It also counts the work done, so that a runaway timeline is refused early.
package final class MotionCache {
  /// Progress from 0 to 1, without the rest that follows.
  struct Progress {
    var pieces: [Piece]
    var duration: Double
    /// What counts towards a scene's duration: one cycle of an endless animation.
    var counted: Double
  }

  package static let pieceLimit: Int = 200_000
  private static let stepLimit: Int = 2_000_000

  private var curves: [UnitCurve: Curve] = [:]
  private var stepped: [SteppedSpring.Launch: SteppedSpring] = [:]
  private var interpolating: [Animation.Base: (curve: Curve, duration: Double)] = [:]
  private var pieces: Int = 0
  private var steps: Int = 0

  package init() {}

  /// Counts pieces of motion against the limit.
  package func spend(pieces count: Int) throws(Diagnostic) {
    pieces += count
    guard pieces <= MotionCache.pieceLimit else {
      throw .error(
        "the motion needs more than the limit of \(MotionCache.pieceLimit) keys",
        hint: "repeat less, shorten the scene, or let a short scene loop")
    }
  }

  func curve(_ unit: UnitCurve) -> Curve {
    if let known: Curve = curves[unit] { return known }
    let made: Curve = unit.curve
    curves[unit] = made
    return made
  }

  func run(_ launch: SteppedSpring.Launch) throws(Diagnostic) -> SteppedSpring {
    if let known: SteppedSpring = stepped[launch] { return known }
    let made: SteppedSpring = try SteppedSpring(launch, line: curve(.linear))
    try spend(steps: made.stepCount)
    stepped[launch] = made
    return made
  }

  func spend(steps count: Int) throws(Diagnostic) {
    steps += count
    guard steps <= MotionCache.stepLimit else {
      throw .error(
        "the scene's different springs run for more than the limit of \(MotionCache.stepLimit / 300) s in all",
        hint: "use fewer kinds of spring, or less bounce")
    }
  }

  /// An endless animation is unrolled until it has passed `horizon`.
  func progress(of animation: Animation, horizon: Double) throws(Diagnostic) -> Progress {
    var inner: Animation = animation
    guard let modifier: Animation.Modifier = inner.modifiers.popLast() else { return try progress(of: animation.base) }
    switch modifier {
    case .delay(let delay):
      let base: Progress = try progress(of: inner, horizon: horizon - delay)
      let pieces: [Piece] = [Piece(at: 0, holding: 0)] + base.pieces.map { $0.retimed(speed: 1, delay: delay) }
      return Progress(pieces: pieces, duration: base.duration + delay, counted: base.counted + delay)
    case .speed(let speed):
      let base: Progress = try progress(of: inner, horizon: horizon * speed)
      let pieces: [Piece] = base.pieces.map { $0.retimed(speed: speed, delay: 0) }
      return Progress(pieces: pieces, duration: base.duration / speed, counted: base.counted / speed)
    case .repeats(let count, let autoreverses):
      let pass: Progress = try progress(of: inner, horizon: horizon)
      guard !inner.isEndless && pass.duration > 0 else { return pass }
      let cycle: Int = autoreverses ? 2 : 1
      let passes: Int = count ?? max(cycle, Int(min(max(horizon, 0) / pass.duration + 1e-6, 1e7)) + 1)
      try spend(pieces: passes * pass.pieces.count)
      // A return pass is 1 − E(t), not E run backwards.
      let back: [Piece] = autoreverses ? pass.pieces.map { $0.scaled(by: -1, plus: 1) } : pass.pieces
      let pieces: [Piece] = (0..<passes).flatMap { index in
        (index % 2 == 0 ? pass.pieces : back).map { $0.retimed(speed: 1, delay: Double(index) * pass.duration) }
      }
      return Progress(
        pieces: pieces, duration: Double(passes) * pass.duration, counted: Double(count ?? cycle) * pass.duration)
    }
  }

  private func progress(of base: Animation.Base) throws(Diagnostic) -> Progress {
    switch base {
    case .curve(let unit, let duration):
      guard duration > 1e-6 else { return Progress(pieces: [], duration: 0, counted: 0) }
      let piece: Piece = Piece(at: 0, base: 0, gain: 1, curve: curve(unit), rate: 1 / duration)
      return Progress(pieces: [piece], duration: duration, counted: duration)
    case .spring(let spring, _):
      let run: SteppedSpring = try run(SteppedSpring.Launch(spring))
      return Progress(pieces: run.pieces, duration: run.duration, counted: run.duration)
    case .interpolatingSpring(let spring, let velocity):
      if interpolating[base] == nil {
        let made: (curve: Curve, duration: Double) = try spring.progress(velocity: velocity)
        try spend(steps: made.curve.turns.count * 50)
        interpolating[base] = made
      }
      guard let (curve, duration): (Curve, Double) = interpolating[base] else { preconditionFailure("just stored") }
      return Progress(pieces: [Piece(at: 0, base: 0, gain: 1, curve: curve)], duration: duration, counted: duration)
    }
  }
}
