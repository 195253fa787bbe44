import WhorlRecording

/// Finds from the picture alone whether a recording repeats. State such as `degrees += 90` never does, and a view that
/// comes back is a new layer.
///
/// A period is checked by comparing pictures at probes, from the end backwards. That is sampled, not proven.
struct PeriodFinder {
  /// However lenient the search, the picture must be seen to repeat for this part of the recording.
  static let leastOverlap: Double = 0.25

  /// The probes are evenly spaced times, and times just after events and between them.
  private static let evenProbeCount: Int = 48
  private static let mostEventsProbed: Int = 32
  /// The golden ratio keeps probes from falling in step with any period.
  private static let offBeat: Double = 0.381966
  /// How long after an event its probe is, in seconds.
  private static let justAfter: Double = 1e-5
  /// The last few frames are not looked at, since no samples follow them.
  private static let endMargin: Double = 6 * Samples.frameLength
  /// Between two samples, a jump or a corner is not where it belongs. This far away, the curve is right again.
  private static let glitchReach: Double = 2.5 * Samples.frameLength
  /// These many seconds before the end, every candidate is tried first. Those pictures are drawn only once.
  private static let quickProbes: [Double] = [0.113, 0.571, 1.337]

  private let trial: Trial
  private let comparer: PictureComparer
  private let lastTap: Double
  private let end: Double

  init(_ trial: Trial, comparer: PictureComparer, lastTap: Double) {
    self.trial = trial
    self.comparer = comparer
    self.lastTap = lastTap
    end = trial.horizon - Self.endMargin
  }

  /// The time from which the picture stays as it is, although numbers go on changing. Nil if that is after `latest`.
  func restTime(atMost latest: Double) -> Double? {
    let probes = probes(until: end, events: trial.activity.events)
    guard var moving = probes.last(where: { !comparer.showsSame(at: $0, and: end) }) else { return 0 }
    guard moving < latest, var resting = probes.first(where: { $0 > moving }) else { return nil }

    while resting - moving > Samples.frameLength {
      let middle = (moving + resting) / 2
      if comparer.showsSame(at: middle, and: end) { resting = middle } else { moving = middle }
    }
    // An easing creeps on for a while within the comparer's tolerance.
    return trial.activity.events.first { $0 > resting && $0 < latest } ?? resting
  }

  /// The shortest period, from its earliest start. Unless the search is lenient, two whole rounds must be seen, which
  /// cover the later half of the recording.
  func repetition(isLenient: Bool) -> MotionPattern? {
    let candidates = PeriodCandidates(trial: trial, end: end).all
    let length = trial.horizon - lastTap
    func first(startingBy latestStart: (Double) -> Double) -> MotionPattern? {
      for period in candidates where latestStart(period) >= 0 && !comparer.isExhausted {
        if let start = start(of: period, atMost: latestStart(period)) { return .repeats(from: start, period: period) }
      }
      return nil
    }

    let sure = first { min(trial.horizon - 2 * $0, lastTap + length / 2) }
    guard sure == nil && isLenient else { return sure }
    return first { trial.horizon - $0 - length * Self.leastOverlap }
  }

  /// The earliest time from which the picture repeats until the end. Nil if that is after `latest`.
  private func start(of period: Double, atMost latest: Double) -> Double? {
    guard Self.quickProbes.allSatisfy({ repeats(at: end - $0 - period, after: period) }) else { return nil }

    let events = trial.activity.events
    let probes = probes(until: end - period, events: events + events.map { $0 - period })
    var start = 0.0
    if let failed = probes.lastIndex(where: { !repeats(at: $0, after: period) }) {
      guard probes[failed] < latest, let next = probes.dropFirst(failed + 1).first else { return nil }
      start = firstCleanStart(after: probes[failed], knownToRepeatFrom: next, period: period)
    }
    return start <= latest && holdsWithoutDrift(period, from: start) ? start : nil
  }

  /// A loop that starts with an event needs the fewest keys.
  private func firstCleanStart(after failure: Double, knownToRepeatFrom known: Double, period: Double) -> Double {
    let events = trial.activity.events.filter { $0 > failure && $0 < known + period }
    let clean = events.first { event in
      let times = [event + Self.justAfter, (event + max(known, event) + Self.justAfter * 2) / 2]
      return times.allSatisfy { $0 + period < end && comparer.showsSame(at: $0, and: $0 + period) }
    }
    let later = stride(from: known, to: known + period, by: Self.glitchReach)
    return clean ?? later.first { comparer.showsSame(at: $0, and: $0 + period) } ?? known
  }

  /// A slow motion changes too little in one period to be seen, so the first round is also compared with the last.
  private func holdsWithoutDrift(_ period: Double, from start: Double) -> Bool {
    [Self.offBeat, 1 - Self.offBeat].allSatisfy { share in
      let time = start + period * share
      let rounds = ((end - time) / period).rounded(.down)
      return rounds < 2 || repeats(at: time, after: rounds * period)
    }
  }

  private func repeats(at time: Double, after lag: Double) -> Bool {
    if comparer.showsSame(at: time, and: time + lag) { return true }
    guard trial.activity.isSampled && time > Self.glitchReach else { return false }
    return [time - Self.glitchReach, time + Self.glitchReach].allSatisfy { comparer.showsSame(at: $0, and: $0 + lag) }
  }

  /// Times from 0 up to `last`, in rising order.
  private func probes(until last: Double, events: [Double]) -> [Double] {
    let even = (0..<Self.evenProbeCount).map { last * (Double($0) + Self.offBeat) / Double(Self.evenProbeCount) }
    let starts = ([0] + events.filter { $0 > 0 && $0 < last }).distinctTimes
    let gaps = Array(zip(starts, starts.dropFirst() + [last])).thinned(to: Self.mostEventsProbed)
    return (even + gaps.flatMap { [$0 + Self.justAfter, $0 + ($1 - $0) * Self.offBeat] }).sorted()
  }
}
