import WhorlSignal
import WhorlSupport

/// When motion begins to repeat, and how often it does.
package struct Cycle {
  package var start: Double
  package let period: Double
  /// When a pass starts. With a negative delay, that is before the motion does.
  var passStart: Double

  /// The cycle `speed` times as fast, and then `delay` later, but not before time 0.
  func retimed(speed: Double, delay: Double) -> Cycle {
    Cycle(start: max(start / speed + delay, 0), period: period / speed, passStart: passStart / speed + delay)
  }

  /// The cycle from its first whole round at or after `time`. One that began in mid-pass would cost a key each round.
  func startingWhole(after time: Double) -> Cycle {
    let rounds = ((max(start, time) - passStart - Signal.instant) / period).rounded(.up)
    return Cycle(start: passStart + rounds * period, period: period, passStart: passStart)
  }
}

extension Animation {
  /// An animation's way from 0 to 1, starting at time 0, without the rest that follows.
  struct Progress {
    var pieces: [Piece]
    /// When the last piece ends.
    var duration: Double
    /// What counts towards a scene's duration. For an endless animation that is one cycle.
    var nominalDuration: Double
    /// Set if the pieces repeat up to their end.
    var cycle: Cycle?
  }

  /// How long the animation takes from rest, delay included. An endless one counts as one cycle.
  package func duration(cache: MotionCache) throws(Diagnostic) -> Double {
    try progress(horizon: 0, cache: cache).nominalDuration
  }

  /// Applies the modifiers to the base. An endless animation is unrolled until it has passed the time `horizon`.
  func progress(horizon: Double, cache: MotionCache) throws(Diagnostic) -> Progress {
    var inner = self
    switch inner.modifiers.popLast() {
    case nil:
      return try base.progress(cache: cache)
    case .delay(let delay):
      return try inner.progress(horizon: horizon - delay, cache: cache).delayed(by: delay, isEndless: isEndless)
    case .speed(let speed):
      return try inner.progress(horizon: horizon * speed, cache: cache).spedUp(by: speed)
    case .logicallyComplete:
      return try inner.progress(horizon: horizon, cache: cache)
    case .repeats(let count, let autoreverses):
      let pass = try inner.progress(horizon: horizon, cache: cache)
      guard !inner.isEndless && pass.duration > 0 else { return pass }
      return try pass.repeated(count, autoreverses: autoreverses, horizon: horizon, limiter: cache.limiter)
    }
  }
}

extension Animation.Base {
  fileprivate func progress(cache: MotionCache) throws(Diagnostic) -> Animation.Progress {
    switch self {
    case .curve(let unitCurve, let duration):
      guard duration > Animation.shortestDuration else { return Animation.Progress([], duration: 0) }
      let piece = Piece(at: 0, base: 0, gain: 1, curve: cache.curve(for: unitCurve), rate: 1 / duration)
      return Animation.Progress([piece], duration: duration)
    case .spring(let spring, _):
      let run = try cache.steppedSpring(for: SteppedSpring.Launch(spring))
      return Animation.Progress(run.pieces(leaving: 0, origin: 0, scale: 1), duration: run.duration)
    case .interpolatingSpring(let spring, let velocity):
      let run = try cache.closedFormRun(of: spring, velocity: velocity)
      return Animation.Progress([Piece(at: 0, base: 0, gain: 1, curve: run.curve)], duration: run.duration)
    }
  }
}

extension Animation.Progress {
  /// A horizon that rounding leaves short of a pass's start by this fraction of a pass still gets that pass.
  private static let passTolerance: Double = 1e-6
  /// Far more passes than `WorkLimiter` lets through, and few enough to be counted in an `Int`.
  private static let mostPasses: Double = 1e7

  fileprivate init(_ pieces: [Piece], duration: Double) {
    self.init(pieces: pieces, duration: duration, nominalDuration: duration)
  }

  fileprivate func delayed(by delay: Double, isEndless: Bool) -> Self {
    guard duration + delay > Animation.shortestDuration || delay >= 0 else { return Self([], duration: 0) }
    let later = pieces.map { $0.retimed(speed: 1, delay: delay) }
    return Self(
      pieces: delay < 0 ? later.playing(from: 0, to: .infinity) : [Piece(at: 0, holding: 0)] + later,
      duration: duration + delay,
      // An endless animation that starts part of the way in still counts as a whole cycle.
      nominalDuration: nominalDuration + (isEndless ? max(delay, 0) : delay),
      cycle: cycle?.retimed(speed: 1, delay: delay))
  }

  fileprivate func spedUp(by speed: Double) -> Self {
    Self(
      pieces: pieces.map { $0.retimed(speed: speed, delay: 0) },
      duration: duration / speed,
      nominalDuration: nominalDuration / speed,
      cycle: cycle?.retimed(speed: speed, delay: 0))
  }

  /// This progress `count` times over, or without a count for at least one cycle and until it has passed `horizon`.
  fileprivate func repeated(
    _ count: Int?, autoreverses: Bool, horizon: Double, limiter: WorkLimiter
  ) throws(Diagnostic) -> Self {
    let passesInCycle = autoreverses ? 2 : 1
    let passCount = count ?? max(passesInCycle, passesStarted(by: horizon))
    try limiter.charge(pieces: passCount * pieces.count)

    // A return pass is 1 − E(t), not E run backwards.
    let returnPieces = autoreverses ? pieces.map { $0.scaled(by: -1, plus: 1) } : pieces
    let allPieces = (0..<passCount).flatMap { index in
      let pass = index.isMultiple(of: 2) ? pieces : returnPieces
      return pass.map { $0.retimed(speed: 1, delay: Double(index) * duration) }
    }
    return Self(
      pieces: allPieces,
      duration: Double(passCount) * duration,
      nominalDuration: Double(count ?? passesInCycle) * duration,
      cycle: Cycle(start: 0, period: Double(passesInCycle) * duration, passStart: 0))
  }

  private func passesStarted(by time: Double) -> Int {
    Int(min(max(time, 0) / duration + Self.passTolerance, Self.mostPasses)) + 1
  }
}
