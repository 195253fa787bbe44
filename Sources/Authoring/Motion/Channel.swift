import WhorlSignal
import WhorlSupport

/// One animated number. Changes are applied in the order of their times, and interrupt each other as in SwiftUI.
package struct Channel {
  /// A stepped spring as it is placed in the channel, where it gives `origin + scale × value`.
  private struct PlacedSpring {
    let run: SteppedSpring
    let start: Double
    /// When the spring rests or is cut off.
    var end: Double
    let speed: Double
    let origin: Double
    let scale: Double
  }

  /// How a stepped spring sets off, and how its value is mapped to the channel's.
  private struct Departure {
    var launch: SteppedSpring.Launch
    var origin: Double
    var scale: Double
  }

  /// The most timing curves that may be blending at once. Each makes every later sample dearer.
  private static let overlapLimit: Int = 32
  /// A travel below this fraction of the inherited velocity is too short to serve as the unit of a spring's run.
  private static let shortestRelativeTravel: Double = 1e-9
  /// A stepped spring adds its lead-in, its curve and its rest.
  private static let piecesPerSpring: Int = 3

  /// The motion so far. The last piece is always a constant.
  private var pieces: [Piece]
  private var springs: [PlacedSpring] = []
  /// When each of the blending animations ends.
  private var blendEnds: [Double] = []
  /// The latest animation that repeats, and when it ends or is cut off.
  private var repeating: (cycle: Cycle, end: Double)?
  /// The animations that go on for ever. There are several if one blends with another.
  package private(set) var endlessCycles: [Cycle] = []

  package init(_ value: Double) {
    pieces = [Piece(at: 0, holding: value)]
  }

  package var signal: Signal {
    guard pieces.count > 1 else { return Signal(pieces[0].base) }
    let played = Signal(pieces: pieces)
    guard let (cycle, end) = repeating,
      let repetition = Repetition(start: cycle.start, period: cycle.period, until: end)
    else { return played }
    return played.folded(by: repetition).unfolded(by: repetition)
  }

  /// The value at which the channel comes to rest.
  package var target: Double { pieces[pieces.count - 1].base }
  /// When the channel comes to rest.
  package var restTime: Double { pieces[pieces.count - 1].start }

  package func value(at time: Double) -> Double { pieces[pieces.index(at: time)].value(at: time) }

  /// Drops whatever was to happen from `time` on, and puts `tail` there.
  package mutating func replace(from time: Double, with tail: [Piece]) {
    while let last = pieces.last, last.start >= time - Signal.instant { pieces.removeLast() }
    pieces += tail
    repeating = repeating.map { ($0.cycle, min($0.end, time)) }
    endlessCycles = []

    while let last = springs.last, last.start > time { springs.removeLast() }
    if let last = springs.last { springs[springs.count - 1].end = min(last.end, time) }
  }

  /// Starts towards `newTarget`, and returns when it gets there. An endless animation runs until `horizon`.
  package mutating func animate(
    to newTarget: Double, at time: Double, with animation: Animation, horizon: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double {
    if newTarget == target && restTime <= time { return time }
    if case .spring(let spring, let blendDuration) = animation.base, let timing = animation.timing {
      return try launch(
        spring, blendDuration: blendDuration, to: newTarget, at: time + timing.delay, speed: timing.speed, cache: cache)
    }

    let progress = try animation.progress(horizon: horizon - time, cache: cache)
    let placed = progress.pieces.map { $0.retimed(speed: 1, delay: time) }
    let end = time + progress.duration

    var tail: [Piece]
    if restTime <= time + Signal.instant {
      tail = placed.map { $0.scaled(by: newTarget - target, plus: target) }
    } else {
      try countBlend(from: time, to: end)
      tail = blend(towards: newTarget, by: placed, from: time, to: end)
      try cache.limiter.charge(blends: tail.count * blendEnds.count)
    }
    // A channel that was already heading for its target may get there before this animation ends.
    let restsEarly = restTime > time && tail.last?.curve == nil && tail.last?.base == newTarget && progress.cycle == nil
    if !restsEarly { tail.append(Piece(at: end, holding: newTarget)) }

    try cache.limiter.charge(pieces: tail.count)
    let earlierRest = restTime
    let earlierCycles = endlessCycles
    replace(from: time, with: tail)

    if var cycle = progress.cycle?.retimed(speed: 1, delay: time) {
      // The motion repeats once all that it blends with has come to rest, or itself repeats.
      repeating = (cycle.startingWhole(after: earlierRest), end)
      if earlierCycles.isEmpty { cycle.start = max(cycle.start, earlierRest) }
      if animation.isEndless { endlessCycles = earlierCycles + [cycle] }
    }
    return time + progress.nominalDuration
  }

  // MARK: Blending timing curves

  private mutating func countBlend(from start: Double, to end: Double) throws(Diagnostic) {
    blendEnds.removeAll { $0 <= start }
    blendEnds.append(end)
    guard blendEnds.count <= Self.overlapLimit else {
      throw .error(
        "more than the limit of \(Self.overlapLimit) animations overlap on one property",
        hint: "space them out, or use a spring, which takes over from the one before")
    }
  }

  /// The pieces that move from the still-running result of the earlier animations towards `newTarget`, which is
  /// `newTarget + (running − newTarget) × (1 − progress)`.
  private func blend(towards newTarget: Double, by progress: [Piece], from start: Double, to end: Double) -> [Piece] {
    var underway = Array(pieces[pieces.index(at: start)...pieces.index(at: end)])
    underway[0].start = start

    let leadIn = [Piece(at: 0, holding: 0)]
    let running = Signal(pieces: leadIn + underway + [Piece(at: end, holding: newTarget)])
    let remaining = Signal(pieces: leadIn + progress + [Piece(at: end, holding: 1)]).complement
    let blended = (running.scaled(by: 1, plus: -newTarget) * remaining).scaled(by: 1, plus: newTarget).pieces

    let first = blended.index(at: start)
    let later = blended[(first + 1)...].filter { $0.start < end - Signal.instant }
    return [blended[first].starting(at: start)] + later
  }

  // MARK: Stepped springs

  /// Starts a stepped spring, and returns when it rests.
  private mutating func launch(
    _ spring: Spring, blendDuration: Double, to newTarget: Double, at time: Double, speed: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double {
    let shownValue = value(at: time)
    var departure = Departure(launch: SteppedSpring.Launch(spring), origin: shownValue, scale: newTarget - shownValue)
    if let interrupted = springs.last(where: { $0.start <= time }), time < interrupted.end {
      departure = Self.departure(of: spring, interrupting: interrupted, to: newTarget, at: time, speed: speed)
      if blendDuration > 0 {
        departure.launch.formerResponse = interrupted.run.launch.spring.duration
        departure.launch.blendDuration = blendDuration
      }
    }

    let run = try cache.steppedSpring(for: departure.launch)
    let end = time + run.duration / speed
    let tail = run.pieces(leaving: shownValue, origin: departure.origin, scale: departure.scale)
      .map { $0.retimed(speed: speed, delay: time) }

    try cache.limiter.charge(pieces: Self.piecesPerSpring)
    replace(from: time, with: tail + [Piece(at: end, holding: newTarget)])
    springs.append(
      PlacedSpring(run: run, start: time, end: end, speed: speed, origin: departure.origin, scale: departure.scale))
    blendEnds.removeAll()
    return end
  }

  /// The steps go on from the last one that the interrupted spring took, which its smooth curve may be half a step
  /// behind or ahead of.
  private static func departure(
    of spring: Spring, interrupting former: PlacedSpring, to target: Double, at time: Double, speed: Double
  ) -> Departure {
    let state = former.run.state(at: (time - former.start) * former.speed)
    let origin = former.origin + state.value * former.scale
    let speedRatio = former.speed / speed
    let velocity = state.velocity * former.scale * speedRatio
    let acceleration = state.acceleration * former.scale * speedRatio * speedRatio

    var launch = SteppedSpring.Launch(spring)
    var scale = target - origin
    if abs(scale) < shortestRelativeTravel * abs(velocity) {
      // A spring that is sent to where it is still coasts on, so its velocity serves as the unit.
      scale = velocity
      launch.target = 0
    }
    if scale != 0 {
      // Rounding to single precision lets the components of a straight flight share one run.
      launch.velocity = Double(Float(velocity / scale))
      launch.acceleration = Double(Float(acceleration / scale))
    }
    return Departure(launch: launch, origin: origin, scale: scale)
  }
}
