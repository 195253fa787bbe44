import WhorlComposition
import WhorlMotion
import WhorlSignal
import WhorlSupport

/// Plays a scene's steps onto its nodes, and finds when each starts and ends.
struct Timeline {
  private(set) var duration: Double = 0
  private(set) var markers: [Marker] = []

  init(of scene: Scene, on stage: Stage) throws(Diagnostic) {
    let cache: MotionCache = stage.cache
    var motions: [[PropertyMotion?]] = []
    for step in scene.steps {
      motions.append(
        try step.changes.map { change throws(Diagnostic) in
          let motion: PropertyMotion? = try stage.motion(for: change)
          motion?.announce(change.values)
          return motion
        })
    }
    var (starts, ends, cursor): ([Double], [Double], Double) = ([], [], 0)
    var endless: [ObjectIdentifier: (motion: PropertyMotion, place: SourceLocation?)] = [:]
    for (step, motions) in zip(scene.steps, motions) {
      let start: Double =
        switch step.start {
        case .afterPrevious: cursor
        case .time(let time): time
        case .with(let index): starts[index]
        }
      let end: Double
      do { end = try Timeline.play(step, number: starts.count, on: motions, at: start, cache: cache) } catch {
        throw error.placed(at: step.place)
      }
      guard end <= Animation.longestDuration else {
        throw .error(
          "this step ends at \(end.plain) s, beyond the duration limit of 86400 s", at: step.place,
          hint: "shorten the timeline, or let a short one loop")
      }
      let isEndless: Bool = step.animation?.isEndless == true
      for case let motion? in motions where isEndless { endless[ObjectIdentifier(motion)] = (motion, step.place) }
      starts.append(start)
      ends.append(end)
      cursor = isEndless ? start : end
    }
    // A step that is written later but starts earlier changes how long these take, although not when they start.
    var (seen, revised): (Set<ObjectIdentifier>, [Double?]) = ([], ends.map { _ in nil })
    for case let motion? in motions.joined() where seen.insert(ObjectIdentifier(motion)).inserted {
      for (step, end) in motion.ends { revised[step] = max(revised[step] ?? end, end) }
    }
    for (index, step) in scene.steps.enumerated() {
      let end: Double = min(revised[index] ?? ends[index], Animation.longestDuration)
      duration = max(duration, end)
      if let name: String = step.name {
        markers.append(Marker(name: name, time: starts[index], duration: end - starts[index]))
      }
    }
    // Sums of decimal durations pick up rounding noise.
    duration = scene.duration ?? (duration * 1e9).rounded() / 1e9
    for (motion, place) in endless.values.sorted(by: { $0.place?.line ?? 0 < $1.place?.line ?? 0 }) {
      do { try motion.replay(horizon: duration, cache: cache) } catch { throw error.placed(at: place) }
    }
    markers = markers.filter { $0.time <= duration + Signal.instant }.map {
      Marker(name: $0.name, time: $0.time, duration: max(0, min($0.duration, duration - $0.time)))
    }
  }

  /// Returns when the step ends.
  private static func play(
    _ step: Step, number: Int, on motions: [PropertyMotion?], at start: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double {
    if case .wait(let seconds) = step.action { return start + seconds }
    var end: Double?
    for case (let change, let motion?) in zip(step.changes, motions) {
      guard let rest: Double = try motion.make(change, at: start, with: step.animation, step: number, cache: cache)
      else { continue }
      end = max(end ?? rest, rest)
    }
    // A step that changes nothing still takes its time, so that the steps after it do not shift with a parameter.
    if let end: Double { return end }
    guard let animation: Animation = step.animation else { return start }
    return try start + animation.duration(cache: cache)
  }
}

extension Step {
  var changes: [Change] {
    switch action {
    case .wait: []
    case .set(let changes, _), .keyframes(let changes): changes
    }
  }

  fileprivate var animation: Animation? { if case .set(_, let animation) = action { animation } else { nil } }
}
