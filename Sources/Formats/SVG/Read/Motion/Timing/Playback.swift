import WhorlSignal

/// When one animation applies, and how far along it is then. SMIL and CSS both come down to this. Times are seconds.
struct Playback {
  /// One time that the animation is begun.
  struct Interval: Equatable {
    var begin: Double
    var end: Double
  }

  /// The values of CSS's `animation-direction`.
  enum Direction: String {
    case normal, reverse, alternate
    case alternateReverse = "alternate-reverse"

    var alternates: Bool { self == .alternate || self == .alternateReverse }

    func isReversed(inIteration iteration: Double) -> Bool {
      let startsReversed = self == .reverse || self == .alternateReverse
      let isOdd = iteration.truncatingRemainder(dividingBy: 2) == 1
      return startsReversed != (alternates && isOdd)
    }
  }

  enum State {
    case idle
    /// One iteration plays, whose own time is 0 at `origin`.
    case playing(origin: Double, isReversed: Bool)
    /// The progress is from 0 to 1.
    case holding(progress: Double)
  }

  /// A state, which lasts until the next phase starts.
  struct Phase {
    let start: Double
    let state: State
    var iteration: Double = 0
    /// When the interval began. In SMIL, the animation that began later overrides the other.
    var begin: Double = 0
  }

  /// In rising order.
  var intervals: [Interval]
  /// Set if the intervals from `first` on come again and again.
  var cycle: (first: Int, period: Double)?
  /// Whether more intervals follow than are listed, in no cycle that was found.
  var isIrregular: Bool = false
  /// The length of one iteration. It is infinite for an animation that only sets a value.
  var duration: Double
  /// The length of all iterations together.
  var activeDuration: Double
  var direction: Direction = .normal
  var fillsBackwards: Bool = false
  var fillsForwards: Bool = false

  var course: Course {
    guard let last = intervals.last else { return .rests(from: 0) }
    if isIrregular { return .wanders(from: 0) }
    if let cycle { return .repeats(from: max(intervals[cycle.first].begin, 0), period: cycle.period) }

    let stop = min(last.end, last.begin + activeDuration)
    guard stop == .infinity else { return .rests(from: max(stop, 0)) }
    guard duration < .infinity else { return .rests(from: max(last.begin, 0)) }
    return .repeats(from: max(last.begin, 0), period: direction.alternates ? 2 * duration : duration)
  }

  /// The phases that start before `horizon`, of which the first starts at or before 0. Nil if there are too many.
  func phases(until horizon: Double, limit: Int) -> [Phase]? {
    let opening: State = fillsBackwards ? .holding(progress: direction.isReversed(inIteration: 0) ? 1 : 0) : .idle
    var phases = [Phase(start: -.infinity, state: opening)]

    var index = 0
    while let interval = interval(at: index), interval.begin < horizon {
      index += 1
      let nextBegin = self.interval(at: index)?.begin ?? .infinity
      let stop = min(interval.end, interval.begin + activeDuration, nextBegin)
      guard addIterations(from: interval.begin, to: min(stop, horizon), to: &phases, limit: limit) else { return nil }
      if stop < horizon { phases.append(closing(at: stop, begin: interval.begin)) }
    }
    return phases
  }

  private func interval(at index: Int) -> Interval? {
    guard index >= intervals.count else { return intervals[index] }
    guard let cycle else { return nil }

    let (rounds, place) = (index - cycle.first).quotientAndRemainder(dividingBy: intervals.count - cycle.first)
    let original = intervals[cycle.first + place]
    let delay = Double(rounds) * cycle.period
    return Interval(begin: original.begin + delay, end: original.end + delay)
  }

  /// Returns false if that takes the list beyond the limit.
  private func addIterations(from begin: Double, to stop: Double, to phases: inout [Phase], limit: Int) -> Bool {
    guard duration < .infinity else {
      phases.append(Phase(start: begin, state: .holding(progress: 0), begin: begin))
      return phases.count <= limit
    }
    guard duration > 0 else { return true }

    // Iterations that are over before time 0 are never seen.
    let first = max((-begin / duration).rounded(.down), 0)
    let count = ((stop - begin - Signal.instant) / duration).rounded(.up) - first
    guard count <= Double(limit - phases.count) else { return false }

    for step in 0..<Int(max(count, 0)) {
      let iteration = first + Double(step)
      let origin = begin + iteration * duration
      let state = State.playing(origin: origin, isReversed: direction.isReversed(inIteration: iteration))
      phases.append(Phase(start: origin, state: state, iteration: iteration, begin: begin))
    }
    return true
  }

  /// What follows an interval. One that stops between two iterations holds the end of the earlier.
  private func closing(at stop: Double, begin: Double) -> Phase {
    guard fillsForwards else { return Phase(start: stop, state: .idle) }

    let elapsed = duration > 0 ? (stop - begin) / duration : 1
    let roundingError = 1e-9
    let iteration = max((elapsed - roundingError).rounded(.down), 0)
    let progress = elapsed - iteration > 1 - roundingError ? 1 : elapsed - iteration
    let shown = direction.isReversed(inIteration: iteration) ? 1 - progress : progress
    return Phase(start: stop, state: .holding(progress: shown), iteration: iteration, begin: begin)
  }
}
