import WhorlComposition
import WhorlMotion
import WhorlSignal
import WhorlSupport

/// The second phase of compiling: the steps are played, and each property that they change becomes signals.
struct Timeline {
  /// A step that repeats for ever and is still moving when the scene ends.
  struct UnfinishedStep {
    let place: SourceLocation?
    /// Whether the step leaves a number somewhere else than where that number began.
    let isCutOffInMidCycle: Bool
  }

  /// A time that is no more than this after the scene's end counts as the end, since people round what they write.
  static let endTolerance: Double = 1e-6

  /// Two values of a repeating number that differ by no more than this are the same point of its cycle.
  static let cycleTolerance: Double = 1e-6

  let tree: NodeTree
  /// The scene's duration, in seconds.
  let duration: Double
  /// The time up to which motion is needed. At the very end of a scene that loops, what repeats has begun again.
  let horizon: Double
  let markers: [Marker]
  let playbacks: [Playback]
  /// Each node of the tree with its motion, under the same index.
  let nodes: [AnimatedNode]
  let unfinishedSteps: [UnfinishedStep]
  /// Set if the scene asks for one, and has endless motion. It ends with the timeline.
  private(set) var seamlessLoop: SeamlessLoop?
  /// The parts of artwork that some step changes, by their `svg` node and their id.
  private let parts: [NodeIndex: [String: AnimatedNode]]
  private let cache: MotionCache

  /// Without a duration, the timeline lasts until its last step and its last `animation` node end, or to the end of
  /// its seamless loop.
  init(of scene: Scene, tree: NodeTree, cache: MotionCache) throws(Diagnostic) {
    let steps = scene.steps
    let changed = try ChangedProperties(steps: steps, in: tree)

    var player = StepPlayer(changed, cache: cache)
    try player.play(steps)
    let spans = player.finalSpans
    let playbacks = scene.nodes.playbacks
    if scene.effectiveLoop == .seamless {
      let stepRests = zip(steps, spans).map { $0.isEndless ? $1.start : $1.end }
      let restTime = Self.latest(of: stepRests + playbacks.filter { !$0.isEndless }.map(\.end))
      let endlessMotions = player.endlessMotions + playbacks.compactMap(\.endlessMotion)
      do {
        seamlessLoop = try SeamlessLoop(of: endlessMotions, restTime: restTime)
        try Overrides.check(duration: seamlessLoop?.end ?? 0)
      } catch {
        throw error.placed(at: scene.loopPlace)
      }
    }
    let statedEnd = seamlessLoop?.end ?? scene.effectiveDuration
    let end = if let statedEnd { statedEnd } else { try Self.lastEnd(of: spans, and: playbacks) }
    try player.continueEndlessAnimations(until: end)
    let motions = player.motions

    self.tree = tree
    self.cache = cache
    self.duration = end
    self.playbacks = playbacks
    let restarts = scene.effectiveLoop == .plays(.forever)
    horizon = restarts ? end + Self.endTolerance : end - Self.endTolerance
    markers = Self.markers(for: steps, spans: spans, until: end)
    unfinishedSteps = Self.unfinishedSteps(among: steps, changed: changed, motions: motions, at: end)
    (nodes, parts) = Self.distribute(motions, of: changed, over: tree)
  }

  /// What the timeline does to the parts of this node's artwork.
  func parts(of owner: NodeIndex) -> AnimatedParts {
    AnimatedParts(owner: owner, directory: tree.parts, nodesByID: parts[owner] ?? [:], duration: duration, cache: cache)
  }

  /// Every node and part that some step changes, in a fixed order.
  var changedNodes: [AnimatedNode] {
    let changedParts = parts.sorted { $0.key < $1.key }.flatMap { $0.value.sorted { $0.key < $1.key }.map(\.value) }
    return nodes.filter { !$0.motions.isEmpty } + changedParts
  }

  private static func lastEnd(of spans: [StepPlayer.Span], and playbacks: [Playback]) throws(Diagnostic) -> Double {
    for playback in playbacks {
      do { try Overrides.check(duration: playback.end) } catch { throw error.placed(at: playback.node.place) }
    }
    return latest(of: spans.map(\.end) + playbacks.map(\.end))
  }

  private static func latest(of times: [Double]) -> Double {
    let end = times.reduce(0, max)
    // Sums of decimal durations pick up rounding noise, which whole nanoseconds leave out.
    let nanosecondsPerSecond = 1e9
    return (end * nanosecondsPerSecond).rounded() / nanosecondsPerSecond
  }

  /// A marker for each named step that starts within the scene, cut off at the scene's end.
  private static func markers(for steps: [Step], spans: [StepPlayer.Span], until end: Double) -> [Marker] {
    zip(steps, spans).compactMap { step, span in
      guard let name = step.name, span.start <= end + Signal.instant else { return nil }
      return Marker(name: name, time: span.start, duration: max(0, min(span.end - span.start, end - span.start)))
    }
  }

  private static func unfinishedSteps(
    among steps: [Step], changed: ChangedProperties, motions: [PropertyMotion], at end: Double
  ) -> [UnfinishedStep] {
    steps.indices.filter { steps[$0].isEndless }.compactMap { index in
      let signals = changed.changesByStep[index].flatMap { motions[$0.propertyIndex].signals }
      let moving = signals.filter { $0.restTime > end + endTolerance }
      guard !moving.isEmpty else { return nil }

      let isCutOff = moving.contains { abs($0.value(at: 0) - $0.value(at: end)) > cycleTolerance }
      return UnfinishedStep(place: steps[index].place, isCutOffInMidCycle: isCutOff)
    }
  }

  /// Hands each motion to the node or the part whose property it is.
  private static func distribute(
    _ motions: [PropertyMotion], of changed: ChangedProperties, over tree: NodeTree
  ) -> (nodes: [AnimatedNode], parts: [NodeIndex: [String: AnimatedNode]]) {
    var nodes = tree.nodes.map { AnimatedNode($0) }
    var parts: [NodeIndex: [String: AnimatedNode]] = [:]

    for (property, motion) in zip(changed.properties, motions) {
      switch property.target {
      case .node(let index): nodes[index].motions.append(motion)
      case .part(let part):
        parts[part.owner, default: [:]][part.id, default: AnimatedNode(property.node)].motions.append(motion)
      }
    }
    return (nodes, parts)
  }
}
