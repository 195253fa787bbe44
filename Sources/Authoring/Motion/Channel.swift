import WhorlSignal
import WhorlSupport

/// One animated number. Changes are applied in the order of their times, and interrupt each other as in SwiftUI.
package struct Channel {
  /// A stepped spring, as placed in the channel.
  private struct SpringRun {
    let spring: SteppedSpring
    let start: Double
    var end: Double
    let speed: Double
    let origin: Double
    let scale: Double
  }

  /// The most timing curves that may be blending at once.
  package static let overlapLimit: Int = 32

  private var pieces: [Piece]
  private var springs: [SpringRun] = []
  /// When each of the blending animations ends.
  private var blendEnds: [Double] = []

  package init(_ value: Double) { pieces = [Piece(at: 0, holding: value)] }

  package var signal: Signal { pieces.count == 1 ? Signal(pieces[0].base) : Signal(pieces: pieces) }
  /// The value at which it comes to rest, and when.
  package var target: Double { pieces[pieces.count - 1].base }
  package var restTime: Double { pieces[pieces.count - 1].start }

  package func value(at time: Double) -> Double { pieces[index(at: time)].value(at: time) }

  private func index(at time: Double) -> Int { max(0, pieces.partitionPoint { $0.start > time + Signal.instant } - 1) }

  /// Drops whatever was to happen from `time` on, and puts `tail` there.
  package mutating func replace(from time: Double, with tail: [Piece]) {
    while let last: Piece = pieces.last, last.start >= time - Signal.instant { pieces.removeLast() }
    while let last: SpringRun = springs.last, last.start > time { springs.removeLast() }
    if let last: SpringRun = springs.last { springs[springs.count - 1].end = min(last.end, time) }
    pieces += tail
  }

  /// Starts towards `target`, and returns when it gets there. An endless animation runs until `horizon`.
  package mutating func animate(
    to target: Double, at time: Double, with animation: Animation, horizon: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double {
    if target == self.target && restTime <= time { return time }
    if case .spring(let spring, let blend) = animation.base,
      let timing: (speed: Double, delay: Double) = animation.timing
    {
      return try launch(spring, blend: blend, to: target, at: time + timing.delay, speed: timing.speed, cache: cache)
    }
    let progress: MotionCache.Progress = try cache.progress(of: animation, horizon: horizon - time)
    let end: Double = time + progress.duration
    let placed: [Piece] = progress.pieces.map { $0.retimed(speed: 1, delay: time) }
    var tail: [Piece]
    if restTime <= time + Signal.instant {
      tail = placed.map { $0.scaled(by: target - self.target, plus: self.target) }
    } else {
      // The new animation moves from the still-running result of the earlier ones towards its own target.
      blendEnds = blendEnds.filter { $0 > time } + [end]
      guard blendEnds.count <= Channel.overlapLimit else {
        throw .error(
          "more than the limit of \(Channel.overlapLimit) animations overlap on one property",
          hint: "space them out, or use a spring, which takes over from the one before")
      }
      let lead: [Piece] = [Piece(at: 0, holding: 0)]
      var underway: [Piece] = Array(pieces[index(at: time)...index(at: end)])
      underway[0].start = time
      let running: Signal = Signal(pieces: lead + underway + [Piece(at: end, holding: target)])
      let remaining: Signal = Signal(pieces: lead + placed + [Piece(at: end, holding: 1)]).complement
      let blended: [Piece] = (running.scaled(by: 1, plus: -target) * remaining).scaled(by: 1, plus: target).pieces
      let opening: Int = blended.partitionPoint { $0.start > time + Signal.instant } - 1
      tail =
        [blended[opening].starting(at: time)] + blended[(opening + 1)...].filter { $0.start < end - Signal.instant }
      try cache.spend(pieces: tail.count * blendEnds.count)
    }
    tail.append(Piece(at: end, holding: target))
    try cache.spend(pieces: tail.count)
    replace(from: time, with: tail)
    return time + progress.counted
  }

  private mutating func launch(
    _ spring: Spring, blend: Double, to target: Double, at time: Double, speed: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double {
    let shown: Double = value(at: time)
    var launch: SteppedSpring.Launch = SteppedSpring.Launch(spring)
    var (origin, scale): (Double, Double) = (shown, target - shown)
    if let former: SpringRun = springs.last(where: { $0.start <= time }), time < former.end {
      // The steps go on from the last one taken, which the smooth curve may be half a step behind or ahead of.
      let (value, velocity, acceleration): (Double, Double, Double) = former.spring.state(
        at: (time - former.start) * former.speed)
      origin = former.origin + value * former.scale
      scale = target - origin
      let pace: Double = former.speed / speed
      let carried: Double = velocity * former.scale * pace
      if abs(scale) < 1e-9 * abs(carried) { (scale, launch.target) = (carried, 0) }
      if scale != 0 {
        // In units of the travel and a little rounded, so that the components of a straight flight share one run.
        launch.velocity = Double(Float(carried / scale))
        launch.acceleration = Double(Float(acceleration * former.scale * pace * pace / scale))
      }
      if blend > 0 { (launch.formerResponse, launch.blendDuration) = (former.spring.launch.spring.duration, blend) }
    }
    let run: SteppedSpring = try cache.run(launch)
    let end: Double = time + run.duration / speed
    let tail: [Piece] = run.pieces(from: shown, origin: origin, scale: scale).map {
      $0.retimed(speed: speed, delay: time)
    }
    try cache.spend(pieces: 3)
    replace(from: time, with: tail + [Piece(at: end, holding: target)])
    springs.append(SpringRun(spring: run, start: time, end: end, speed: speed, origin: origin, scale: scale))
    blendEnds.removeAll()
    return end
  }
}

extension Animation {
  /// How long it takes from rest, delay included. An endless one counts as one cycle.
  package func duration(cache: MotionCache) throws(Diagnostic) -> Double {
    try cache.progress(of: self, horizon: 0).counted
  }
}
