import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

/// A scene in exact motion.
package struct PlayedScene {
  /// What is exported.
  package let composition: Composition
  /// The scene on its own clock and at its own size, which is what its expectations speak of.
  package let asWritten: Composition
}

extension Scene {
  /// Turns the scene into a picture in exact motion. Variants of a scene that share a `cache` share their curves.
  ///
  /// Each phase is a type that is made from the results of the phases before it, and does not change afterwards. All
  /// that the phases share besides is the count of their work and the list of their warnings.
  package func compile(
    cache: MotionCache = MotionCache(), warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> PlayedScene {
    guard size.x > 0 && size.y > 0 else { return try fitted().compile(cache: cache, warnings: &warnings) }
    if loopsAsItsFilesDo { return try loopingSeamlessly().compile(cache: cache, warnings: &warnings) }

    let limits = SceneLimits(limiter: cache.limiter)
    let log = WarningLog()
    let recolorer = Recolorer(overrides.recolorings)

    let tree = try NodeTree(self, recolorer: recolorer)
    let timeline = try Timeline(of: self, tree: tree, cache: cache)
    let flights = try HeroFlights(timeline, warnings: log)
    let layout = try Layout(timeline, limits: limits, warnings: log)
    let nodeLayers = try LayerBuilder(layout: layout, flights: flights, limits: limits).layers()

    let layers = try backgroundLayers(recolorer: recolorer) + nodeLayers
    let asWritten = Composition(metadata: try metadata(for: timeline), layers: layers)
    var shown = asWritten.dropping(before: timeline.seamlessLoop?.start ?? 0)
    if ownPoster(in: timeline) == nil {
      shown.metadata.poster = PosterSearch(in: shown).time(preferring: shown.metadata.poster)
    }

    if !isReduced {
      for expectation in expectations where overrides.duration == nil {
        try expectation.checkNames(in: asWritten)
      }
      warnOfAbruptEnd(of: asWritten, timeline: timeline, to: log)
      layout.noteOverflow(apartFrom: flights, to: log)
      if !isBuiltIn { timeline.noteIdleProperties(to: log) }
      warnings += recolorer?.notes ?? []
    }
    warnings += log.warnings

    // The reduced timeline may be too short for the poster, which only the full one shows.
    var overrides = overrides
    if isReduced { overrides.poster = overrides.poster.map { min($0, shown.metadata.duration) } }
    return PlayedScene(composition: try overrides.finishing(shown), asWritten: asWritten)
  }

  /// The scene with whole pixels for each side that is to fit, as found by laying it out once without them.
  private func fitted() throws(Diagnostic) -> Scene {
    let cache = MotionCache()
    let timeline = try Timeline(of: self, tree: NodeTree(self, recolorer: nil), cache: cache)
    let needed = try Layout(timeline, limits: SceneLimits(limiter: cache.limiter), warnings: WarningLog()).fittingSize
    guard max(needed.x, needed.y) <= Self.canvasSizes.upperBound else {
      throw .error(
        "a canvas that fits the nodes is beyond the limit of \(Self.canvasSizes.upperBound.plain) px",
        hint: "make them smaller")
    }

    func whole(_ length: Double) -> Double { max(length.rounded(decimals: 6).rounded(.up), 1) }
    var scene = self
    scene.size = Point(size.x > 0 ? size.x : whole(needed.x), size.y > 0 ? size.y : whole(needed.y))
    return scene
  }

  /// Whether all the scene's motion is files that loop for ever with a common period, and nothing says how it ends.
  /// A file that waits for its turn would lose that lead-in, so its scene has to ask for a seamless loop.
  private var loopsAsItsFilesDo: Bool {
    guard steps.isEmpty && isEndUnstated else { return false }

    let moving = nodes.playbacks.filter { $0.period > 0 }
    guard moving.allSatisfy({ $0.isEndless && $0.start <= 0 }) else { return false }
    return (try? SeamlessLoop(of: moving.compactMap(\.endlessMotion), restTime: 0)) != nil
  }

  private func loopingSeamlessly() -> Scene {
    var scene = self
    scene.loop = .seamless
    return scene
  }

  private var isEndUnstated: Bool { loop == nil && overrides.loop == nil && effectiveDuration == nil }

  var effectiveLoop: LoopChoice { overrides.loop ?? loop ?? .plays(.once) }
  var effectiveDuration: Double? { overrides.duration ?? duration }

  /// One layer if the scene has a background, and none otherwise.
  private func backgroundLayers(recolorer: Recolorer?) throws(Diagnostic) -> [Layer] {
    guard let color = overrides.background ?? background.map({ recolorer?.recolored($0) ?? $0 }) else { return [] }
    return [try color.layer(filling: size)]
  }

  private func metadata(for timeline: Timeline) throws(Diagnostic) -> Metadata {
    let end = timeline.duration
    let poster = ownPoster(in: timeline)
    if let poster, !isReduced { try Overrides.check(poster: poster, end: end, at: posterPlace) }

    var metadata = Metadata(size: size, duration: end)
    metadata.title = title
    metadata.description = description
    metadata.markers = timeline.markers
    metadata.loop = end > 0 ? effectiveLoop.loop : .once
    // A scene that is written to play once is known by how it ends.
    let isKnownByEnd = (loop?.loop ?? .once) == .once && timeline.seamlessLoop == nil
    metadata.poster = min(poster ?? (isKnownByEnd ? end : 0), end)
    return metadata
  }

  /// The scene's `poster`, unless another duration has cut it off. In a seamless loop, any cycle's moment will do.
  private func ownPoster(in timeline: Timeline) -> Double? {
    guard let poster, poster > timeline.duration + Timeline.endTolerance else { return poster }
    if let seamless = timeline.seamlessLoop {
      return seamless.start + (poster - seamless.start).truncatingRemainder(dividingBy: seamless.period)
    }
    return overrides.duration == nil ? poster : nil
  }

  /// Warns of a loop that jumps as it restarts, and of endless motion in a scene that was not told how to end.
  private func warnOfAbruptEnd(of composition: Composition, timeline: Timeline, to log: WarningLog) {
    guard timeline.seamlessLoop == nil else {
      if effectiveDuration != nil { log.add(.durationOfSeamlessLoop) }
      return
    }

    if composition.metadata.loop != .once && composition.jumpsAtSeam {
      // Whoever asks for a pause expects the picture to start afresh after it.
      let jump = jump(in: timeline)
      if jump.severity != .note || overrides.pause == nil { log.add(jump) }
    } else if isEndUnstated, let step = timeline.unfinishedSteps.first {
      log.warn(
        "this animation repeats for ever, but the scene stops after \(timeline.duration.plain) s", at: step.place,
        hint: #"add "loop": "seamless" to the scene, or a "duration" if it should end"#)
    } else if isEndUnstated, let playback = timeline.playbacks.first(where: \.isEndless) {
      log.warn(
        "the file of \(playback.node.name) repeats for ever, but the scene stops after \(timeline.duration.plain) s",
        at: playback.node.place,
        hint: #"add "loop": "seamless" to the scene, or "loop": false to the node if it should play once"#)
    }
  }

  /// A scene's own loop is meant to be smooth. One that an override has made of it is only worth a note.
  private func jump(in timeline: Timeline) -> Diagnostic {
    let isOverridden = overrides.duration != nil || (overrides.loop != nil && (loop?.loop ?? .once) == .once)
    let hint =
      if timeline.unfinishedSteps.contains(where: \.isCutOffInMidCycle) {
        #"it cuts repeatForever off in mid-cycle: use "loop": "seamless", or --loop seamless"#
      } else if timeline.playbacks.contains(where: \.isEndless) {
        #"it may cut the file of an animation node off: use "loop": "seamless", or --loop seamless"#
      } else if isOverridden {
        "--pause rests on the last picture first"
      } else {
        "end the timeline with a step back to the first state"
      }
    let culprits = timeline.unreturnedProperties.map { ", since \($0)" } ?? ""
    return Diagnostic(
      isOverridden ? .note : .warning, "the picture jumps when the loop restarts\(culprits)", at: loopPlace, hint: hint)
  }
}

extension SceneColor {
  /// A rectangle of this colour that fills a canvas.
  func layer(filling size: Point) throws(Diagnostic) -> Layer {
    let frame = Vector(size)
    let rect = Shape(.rect(size: frame, cornerRadius: 0), fill: try paint { $0.located(inFrameOf: frame) })
    return Layer(shape: rect, placement: Placement(position: Vector(size * 0.5)))
  }
}
