import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlScene
import WhorlSignal
import WhorlSupport

/// What is left of `rotation3DEffect` besides the affine map of its `SpatialTurn`.
///
/// No format can project, so the outlines themselves are warped: a point p, measured from the anchor, goes to
/// p / (1 + tilt · p). The turn's affine map then puts it where the eye sees it. The widths of lines are not warped.
struct Perspective {
  private let turn: SpatialTurn
  private let context: DrawingContext
  /// After the turn's inputs come the strength, the frame's size and the anchor.
  private let inputs: [Signal]

  /// The eye is at the frame's longer side divided by `strength`. Nil if there is nothing to warp.
  init?(of turn: SpatialTurn, strength: Signal, size: Vector, anchor: Vector, on context: DrawingContext) {
    guard !turn.staysFlat && strength.constant != 0 else { return nil }
    self.turn = turn
    self.context = context
    inputs = turn.inputs + [strength, size.x, size.y, anchor.x, anchor.y]
  }

  /// - Parameter outer: The placements between the effect and the layer, outermost first.
  func warped(_ source: Layer, under outer: [Placement] = []) throws(Diagnostic) -> Layer {
    var layer = source
    let placements = outer + [layer.placement]

    switch layer.content {
    case .shape(var shape):
      shape.outline = try warped(shape.outline, under: placements)
      layer.content = .shape(shape)
    case .group, .instance:
      layer.content = .group(
        try layer.children.map { child throws(Diagnostic) in try warped(child, under: placements) })
    case .image:
      context.warn(
        "an image under rotation3DEffect is turned without perspective",
        hint: "use an SVG drawing, or pass perspective: 0")
    }
    layer.effects = try layer.effects.map { effect throws(Diagnostic) in try warped(effect, under: placements) }
    return layer
  }

  private func warped(_ effect: Effect, under placements: [Placement]) throws(Diagnostic) -> Effect {
    switch effect {
    case .clip(let clip):
      var shape = Shape(try warped(.path(clip.path), under: placements), fill: Paint(.white))
      shape.fillRule = clip.rule
      guard shape.outline.isAnimated else { return .clip(Clip(path: shape.outline.path(at: 0), rule: clip.rule)) }
      return .mask(Mask(Layer(shape: shape)))
    case .mask(let mask):
      return .mask(Mask(try warped(mask.content, under: placements), mode: mask.mode))
    case .blur, .shadow:
      return effect
    }
  }

  private func warped(_ outline: Outline, under placements: [Placement]) throws(Diagnostic) -> Outline {
    let moments = Moment.row(of: inputs + placements.flatMap(\.signals) + outline.signals)
    let warps = moments.map { warp(for: $0.values) }
    let steepest = warps.reduce(0) { max($0, $1.tilt.length) }

    var changes: [PathTrack.Change] = []
    for (moment, warp) in zip(moments, warps) {
      var values = moment.values.dropFirst(inputs.count).makeIterator()
      func freeze(_: Signal) -> Signal { Signal(values.next() ?? 0) }
      let transform = placements.reduce(Transform.identity) { $0 * $1.mapSignals(freeze).transform(at: 0) }
      let path = outline.frozen(by: freeze)

      let warped = transform.inverse.map {
        warp.applied(to: path.transformed(by: transform), steepestTilt: steepest).transformed(by: $0)
      }
      try context.limits.chargePoints(path.pointCount)
      changes.append(PathTrack.Change(at: moment.time, to: warped ?? path, since: moment.since))
    }

    var track = PathTrack(changes[0].path, inputs: [])
    track.changes = Array(changes.dropFirst())
    return PathPlayer(track, inputs: []).outline.pruned
  }

  /// The warp for one value of each input.
  private func warp(for values: [Double]) -> Warp {
    let image = SpatialTurn.Image(values)
    let own = Array(values[turn.inputs.count..<inputs.count])
    let nearness = own[0] / max(own[1], own[2], 1)
    return Warp(anchor: Point(own[3], own[4]), tilt: Point(image.x.z, image.y.z) * -nearness)
  }
}

extension Outline {
  /// The path for the values that `freeze` gives the signals. A rectangle keeps its structure as its radius passes 0.
  fileprivate func frozen(by freeze: (Signal) -> Signal) -> Path {
    let frozen = mapSignals(freeze)
    guard case .rect(_, let moving) = self, moving.isAnimated, case .rect(let size, let radius) = frozen else {
      return frozen.path(at: 0)
    }
    return .roundedRectangle(size: size.value(at: 0), radius: radius.value(at: 0))
  }
}
