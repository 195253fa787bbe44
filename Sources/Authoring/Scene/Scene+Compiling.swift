import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

extension Scene {
  /// Turns the scene into a picture in exact motion. Variants of a scene that share a `cache` share their curves.
  ///
  /// Each phase is a type that is made from the results of the phases before it, and does not change afterwards. All
  /// that the phases share besides is the count of their work and the list of their warnings.
  package func compile(
    cache: MotionCache = MotionCache(), warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> Composition {
    let limits = SceneLimits(limiter: cache.limiter)
    let log = WarningLog()

    let tree = try NodeTree(self)
    let timeline = try Timeline(steps: steps, duration: duration, tree: tree, cache: cache)
    let flights = try HeroFlights(timeline, warnings: log)
    let layout = try Layout(timeline, limits: limits, warnings: log)
    let nodeLayers = try LayerBuilder(layout: layout, flights: flights, limits: limits).layers()

    let layers = try backgroundLayers() + nodeLayers
    let composition = Composition(metadata: try metadata(for: timeline), layers: layers)
    if !isReduced {
      for expectation in expectations {
        try expectation.checkNames(in: composition)
      }
      warnOfAbruptEnd(of: composition, timeline: timeline, to: log)
    }
    warnings += log.warnings
    return composition
  }

  /// One layer if the scene has a background, and none otherwise.
  private func backgroundLayers() throws(Diagnostic) -> [Layer] {
    guard let background else { return [] }
    let frame = Vector(size)
    let paint = try background.paint { $0.located(inFrameOf: frame) }
    let rect = Shape(.rect(size: frame, cornerRadius: 0), fill: paint)
    return [Layer(shape: rect, placement: Placement(position: Vector(size * 0.5)))]
  }

  private func metadata(for timeline: Timeline) throws(Diagnostic) -> Metadata {
    let end = timeline.duration
    if let poster, poster > end + Timeline.endTolerance, !isReduced {
      throw .error(
        "the poster at \(poster.plain) s is after the end at \(end.plain) s", at: posterPlace,
        hint: "choose a time within the scene")
    }

    var metadata = Metadata(size: size, duration: end)
    metadata.title = title
    metadata.description = description
    metadata.markers = timeline.markers
    metadata.loop = end > 0 ? loop : .once
    // A scene that plays once is known by how it ends.
    let defaultPoster = metadata.loop == .once ? end : 0
    metadata.poster = min(poster ?? defaultPoster, end)
    return metadata
  }

  /// Warns of a loop that jumps as it restarts, and of endless motion in a scene that was not told how to end.
  private func warnOfAbruptEnd(of composition: Composition, timeline: Timeline, to log: WarningLog) {
    let isEndUnstated = loop == .once && loopPlace == nil && duration == nil

    if composition.metadata.loop != .once && composition.jumpsAtSeam {
      let hint =
        timeline.unfinishedSteps.contains(where: \.isCutOffInMidCycle)
        ? #"it cuts repeatForever off in mid-cycle: write a step out and a step back instead, staggered with "at", "#
          + #"or replace "loop" by a long "duration""#
        : "end the timeline with a step back to the first state"
      log.warn("the picture jumps when the loop restarts", at: loopPlace, hint: hint)
    } else if isEndUnstated, let step = timeline.unfinishedSteps.first {
      log.warn(
        "this animation repeats for ever, but the scene stops after \(timeline.duration.plain) s", at: step.place,
        hint: #"add "loop": true to the scene, or a "duration" if it should end; 'whorl init' copies a template"#)
    }
  }
}
