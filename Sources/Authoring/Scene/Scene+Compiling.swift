import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

extension Scene {
  /// Plays the timeline, lays out the nodes and draws them. Variants of a scene that share a `cache` share curves.
  package func compile(cache: MotionCache = MotionCache(), warnings: inout [Diagnostic]) throws(Diagnostic)
    -> Composition
  {
    let stage: Stage = try Stage(self, cache: cache)
    let timeline: Timeline = try Timeline(of: self, on: stage)
    stage.duration = timeline.duration
    try stage.claimHeroEnds()
    try stage.layOut(stage.root)
    var layers: [Layer] = try stage.layers(in: stage.root)
    if let background: SceneColor {
      let frame: Vector = Vector(size)
      let paint: Paint = try background.paint { $0.located(in: frame) }
      layers.insert(Layer(shape: Shape(.rect(size: frame, cornerRadius: 0), fill: paint)), at: 0)
      layers[0].position = Vector(size * 0.5)
    }

    var metadata: Metadata = Metadata(size: size, duration: timeline.duration)
    (metadata.title, metadata.description, metadata.markers) = (title, description, timeline.markers)
    metadata.loop = metadata.duration > 0 ? loop : .once
    metadata.poster = min(poster ?? (metadata.loop == .once ? metadata.duration : 0), metadata.duration)
    if let poster: Double, poster > metadata.duration + 1e-6, !isReduced {
      throw .error(
        "the poster at \(poster.plain) s is after the end at \(metadata.duration.plain) s", at: posterPlace,
        hint: "choose a time within the scene")
    }
    let composition: Composition = Composition(metadata: metadata, layers: layers)
    for expectation in expectations where !isReduced { try expectation.checkNames(in: composition) }
    warnings += stage.warnings
    guard !isReduced else { return composition }
    if metadata.loop != .once && composition.jumpsAtSeam {
      warnings.append(
        .warning("the picture jumps when the loop restarts", at: loopPlace, hint: try seamHint(on: stage)))
    } else if loop == .once && loopPlace == nil && duration == nil, let step: Step = try endlessStep(on: stage) {
      warnings.append(
        .warning(
          "this animation repeats for ever, but the scene stops after \(metadata.duration.plain) s", at: step.place,
          hint: #"add "loop": true to the scene, or a "duration" if it should end; 'whorl init' copies a template"#))
    }
    return composition
  }

  private func seamHint(on stage: Stage) throws(Diagnostic) -> String {
    let end: Double = stage.duration
    let cut: Step? = try endlessStep(on: stage) { abs($0.value(at: 0) - $0.value(at: end)) > 1e-6 }
    guard cut != nil else { return "end the timeline with a step back to the first state" }
    return #"it cuts repeatForever off in mid-cycle: write a step out and a step back instead, staggered with "at", "#
      + #"or replace "loop" by a long "duration""#
  }

  /// The first endless step with a number that is still moving when the scene ends, and that passes `test`.
  private func endlessStep(on stage: Stage, where test: (Signal) -> Bool = { _ in true }) throws(Diagnostic) -> Step? {
    for step in steps {
      guard case .set(let changes, let animation?) = step.action, animation.isEndless else { continue }
      for change in changes {
        for signal in try stage.motion(for: change)?.signals ?? []
        where signal.pieces.last?.start ?? 0 > stage.duration + 1e-6 && test(signal) {
          return step
        }
      }
    }
    return nil
  }
}
