import WhorlComposition
import WhorlMotion
import WhorlSupport

/// Plays a timeline's steps in the order in which they are written, and finds when each one starts and ends.
struct StepPlayer {
  /// When a step starts and ends, in seconds. An endless step ends after one cycle.
  struct Span {
    let start: Double
    let end: Double
  }

  private let changed: ChangedProperties
  private let cache: MotionCache
  private let colorCache: ColorCache = .init()
  /// One player for each of the changed properties that the steps so far have reached, under the same index.
  private var players: [PropertyPlayer] = []
  /// The span of each step so far, as it was when the step was played.
  private var spans: [Span] = []
  /// When a step that follows the previous one starts.
  private var nextStart: Double = 0.0
  /// For the index of each property with an endless animation, where the last such step is written.
  private var endlessPlaces: [Int: SourceLocation?] = [:]

  init(_ changed: ChangedProperties, cache: MotionCache) {
    self.changed = changed
    self.cache = cache
  }

  /// Plays all of a timeline's steps.
  mutating func play(_ steps: [Step]) throws(Diagnostic) {
    for (index, step) in steps.enumerated() {
      try play(step, isAwaited: steps.dropFirst(index + 1).first?.followsPrevious == true)
    }
    for index in players.indices {
      do {
        try players[index].catchUp(cache: cache)
      } catch {
        throw error.placed(at: players[index].changes.last?.change.place)
      }
    }
  }

  /// `isAwaited` says whether the next step starts when this one ends.
  private mutating func play(_ step: Step, isAwaited: Bool) throws(Diagnostic) {
    let start =
      switch step.start {
      case .afterPrevious: nextStart
      case .time(let time): time
      case .with(let index, let offset): spans[index].start + offset
      }
    guard start >= 0 else {
      throw .error(
        "this step starts at \(start.plain) s, before the scene", at: step.place, hint: "subtract less in \"at\"")
    }

    let end: Double
    do {
      end = try perform(step, at: start, isAwaited: isAwaited)
    } catch {
      throw error.placed(at: step.place)
    }
    guard end <= Animation.longestDuration else {
      throw .error(
        "this step ends at \(end.plain) s, beyond the duration limit of \(Animation.longestDuration.plain) s",
        at: step.place, hint: "shorten the timeline, or let a short one loop")
    }

    spans.append(Span(start: start, end: end))
    // Nothing waits for an endless step.
    nextStart = step.isEndless ? start : step.logicalDuration.map { min(start + $0, end) } ?? end
  }

  /// Makes the step's changes, and returns when the step ends.
  private mutating func perform(_ step: Step, at start: Double, isAwaited: Bool) throws(Diagnostic) -> Double {
    if case .wait(let seconds) = step.action { return start + seconds }

    let stepIndex = spans.count
    var lastEnd: Double?
    for resolved in changed.changesByStep[stepIndex] {
      let index = resolved.propertyIndex
      if index == players.count {
        let entry = changed.properties[index]
        players.append(
          try PropertyPlayer(entry.property, from: entry.initialValue, taking: entry.newValues, colorCache: colorCache))
      }
      if step.isEndless {
        endlessPlaces[index] = step.place
      }

      let change = TimedChange(change: resolved.change, time: start, animation: step.animation, stepIndex: stepIndex)
      // Nothing but playing them tells how long keyframes take.
      let needsEnd = isAwaited || !resolved.change.keyframes.isEmpty
      if let end = try players[index].add(change, isAwaited: needsEnd, cache: cache) {
        lastEnd = max(lastEnd ?? end, end)
      }
    }

    // A step that changes nothing still takes its time, so that the steps after it do not shift with a parameter.
    if let lastEnd { return lastEnd }
    guard let animation = step.animation else { return start }
    return try start + animation.duration(cache: cache)
  }

  /// Each step's span, once all have been played. A step that is written later but starts earlier changes how long
  /// the others take, although not when they start.
  var finalSpans: [Span] {
    var ends = [Double?](repeating: nil, count: spans.count)
    for player in players {
      for change in player.changes {
        guard let end = change.end else { continue }
        ends[change.stepIndex] = max(ends[change.stepIndex] ?? end, end)
      }
    }
    return zip(spans, ends).map { span, end in
      Span(start: span.start, end: min(end ?? span.end, Animation.longestDuration))
    }
  }

  /// Plays the endless animations on to the scene's end, which is known only when all the steps have been played.
  mutating func continueEndlessAnimations(until end: Double) throws(Diagnostic) {
    // In the order of the file, so that it is always the same step that reaches a limit.
    let inFileOrder = endlessPlaces.sorted { ($0.value?.line ?? 0, $0.key) < ($1.value?.line ?? 0, $1.key) }
    for (index, place) in inFileOrder {
      do {
        try players[index].replay(until: end, cache: cache)
      } catch {
        throw error.placed(at: place)
      }
    }
  }

  /// The animations that nothing ever stops, named after their properties.
  var endlessMotions: [EndlessMotion] {
    zip(changed.properties, players).flatMap { entry, player in
      let name = entry.node.written.name(of: entry.property)
      return player.endlessCycles.map { EndlessMotion(name: name, start: $0.start, period: $0.period) }
    }
  }

  /// The motion of each of the changed properties, under the same index.
  var motions: [PropertyMotion] { players.map(\.motion) }
}
