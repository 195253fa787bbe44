import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// An `animation` node: a file of finished motion, such as a Lottie, which plays within the node's frame.
enum AnimationFigure: Figure {
  static let properties: [Property] = [.file, .size, .delay, .speed, .loop]

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    guard let playback = Playback(of: node.written) else {
      throw .error("\(node.name) needs 'file'", hint: "name a Lottie, an animated SVG or a keyframe file")
    }
    let composition = playback.footage.composition
    let canvasSize = composition.metadata.size

    // The file's ids are dropped, since they could meet the scene's own, or those of a second copy.
    var canvas = Layer(children: composition.layers).withoutNames
    try context.limits.charge(importOf: canvas)
    canvas = try played(canvas, as: playback, in: context)
    if let recolorer = node.recolorer { canvas = try recolorer.recolored(canvas) }

    let edge = Path.rectangle(size: canvasSize).transformed(by: .translation(canvasSize * 0.5))
    canvas.effects = [.clip(Clip(path: edge, rule: .nonzero))]
    // What blends in the file does so with the file's own layers, as in a player, and not with the scene.
    if canvas.holdsBlending { canvas.blend = .normal }

    let scale = node.size.scaleToFit(Vector(canvasSize)) ?? 1
    canvas.placement = Placement(scale: Vector(both: scale), anchor: Vector(canvasSize * 0.5))

    var picture = Layer(children: [canvas])
    picture.opacityRole = .composited
    return DrawnFigure(layer: picture, size: node.size)
  }

  private static func played(
    _ layer: Layer, as playback: Playback, in context: FigureContext
  ) throws(Diagnostic) -> Layer {
    let playCount = playback.playCount(before: context.horizon)
    let piecesInOnePlay = layer.signals.reduce(0) { $0 + $1.pieceCount }
    // Any count that is too large for this type is beyond the limit too.
    try context.limits.chargeKeys(Int(min(playCount * Double(piecesInOnePlay), Double(Int32.max))))

    return layer.mapSignals { playback.played($0, count: playCount) }
  }
}

extension Layer {
  fileprivate var holdsBlending: Bool {
    (blend ?? .normal) != .normal || (shape?.blend ?? .normal) != .normal || children.contains(where: \.holdsBlending)
  }
}
