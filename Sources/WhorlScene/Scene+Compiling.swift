import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSyntax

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

    var header: Header = Header(size: size, duration: timeline.duration)
    (header.title, header.description, header.markers) = (title, description, timeline.markers)
    header.loop = header.duration > 0 ? loop : .once
    header.poster = min(poster ?? (header.loop == .once ? header.duration : 0), header.duration)
    if let poster: Double, poster > header.duration + 1e-6, !isReduced {
      throw .error(
        "the poster at \(poster.plain) s is after the end at \(header.duration.plain) s", at: posterPlace,
        hint: "choose a time within the scene")
    }
    let composition: Composition = Composition(header: header, layers: layers)
    for expectation in expectations where !isReduced { try expectation.checkNames(in: composition) }
    warnings += stage.warnings
    if header.loop != .once && !isReduced && composition.jumpsAtSeam {
      warnings.append(
        .warning(
          "the picture jumps when the loop restarts", at: loopPlace,
          hint: "end the timeline with a step back to the first state"))
    }
    return composition
  }
}
