import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Stage {
  func shape(_ actor: Actor) throws(Diagnostic) -> Figure {
    var (shape, size, center): (Shape, Vector, Vector) = (Shape(.path(Path())), .zero, .zero)
    shape.style = StrokeStyle(cap: actor.word(.lineCap, or: .butt), join: actor.word(.lineJoin, or: .miter))
    shape.fillRule = actor.word(.fillRule, or: .nonzero)
    let isFilled: Bool = actor.has(.fill) || actor.node[.stroke] == nil
    switch actor.node.kind {
    case .path: (shape.outline, size, center) = try outline(ofPath: actor, like: shape, isFilled: isFilled)
    case .rect:
      size = try frameSize(of: actor)
      let widest: Signal = actor.has(.cornerRadius) ? Signal.smaller(size.x, size.y).scaled(by: 0.5) : 0
      shape.outline = .rect(size: size, cornerRadius: .smaller(actor.number(.cornerRadius).clamped(to: 0), widest))
    default:
      size = try frameSize(of: actor)
      shape.outline = .ellipse(size: actor.node.kind == .circle ? Vector(both: .smaller(size.x, size.y)) : size)
    }
    if isFilled { shape.fill = try actor.paint(.fill) { $0.located(in: size) + center } }
    if actor.has(.stroke) {
      shape.stroke = try actor.paint(.stroke) { $0.located(in: size) + center }
      shape.lineWidth = actor.number(.lineWidth).clamped(to: 0)
      shape.trimStart = actor.number(.trimStart).clamped(to: 0, 1)
      shape.trimEnd = actor.number(.trimEnd).clamped(to: 0, 1)
    } else if let idle: Property = [.trimStart, .trimEnd].first(where: actor.has) {
      warnings.append(
        .warning(
          "'\(idle.rawValue)' does nothing on \(actor.node.name), which has no stroke", at: actor.node.place(of: idle),
          hint: "trim affects strokes only: give it a \"stroke\""))
    }
    return Figure(layer: Layer(shape: shape), size: size, center: center)
  }

  /// Without a size of its own, a shape fills its parent's frame, as in SwiftUI.
  private func frameSize(of actor: Actor) throws(Diagnostic) -> Vector {
    if actor.has(.size) { return actor.vector(.size).map { $0.clamped(to: 0) } }
    guard let parent: Actor = actor.parent, parent.has(.size), parent.node[.stack] == nil else {
      throw .error("\(actor.node.name) needs a size", hint: "add \"size\": 40, or a pair such as [40, 20]")
    }
    let (before, after): (Vector, Vector) = actor.padding
    return (parent.size - before - after).map { $0.clamped(to: 0) }
  }

  /// The frame is the bounds of the first path. With a size, each path is fitted into that instead.
  private func outline(
    ofPath actor: Actor, like shape: Shape, isFilled: Bool
  ) throws(Diagnostic) -> (Outline, size: Vector, center: Vector) {
    let choices: [(value: Value, weight: Signal)] = actor.choices(.d)
    var paths: [Path] = choices.compactMap(\.value.path)
    guard let bounds: Rect = paths.first?.bounds else {
      throw .error("\(actor.node.name) needs 'd'", hint: "add SVG path data, such as \"d\": \"M0 0 L40 20\"")
    }
    var weights: [Signal] = choices.map(\.weight)
    let size: Vector = actor.has(.size) ? try frameSize(of: actor) : Vector(bounds.size)
    if actor.has(.size) {
      for index in paths.indices {
        let own: Rect = paths[index].bounds
        let factor: Signal = size.scaleToFit(Vector(own.size)) ?? 1
        paths[index] = paths[index].mapPoints { ($0 - own.center) * (factor.constant ?? 1) }
        if factor.isAnimated { weights[index] = weights[index] * factor }
      }
    }
    if paths.count > 1 {
      paths = Path.matched(
        paths, cap: actor.has(.stroke) ? shape.style.cap : .butt, fillRule: isFilled ? shape.fillRule : nil)
    }
    let outline: Outline =
      size.isAnimated
      ? .blend(base: paths[0].mapPoints { _ in .zero }, deltas: paths, weights: weights)
      : .morph(paths, weights: weights)
    return (outline, size, actor.has(.size) ? .zero : Vector(bounds.center))
  }
}

extension Vector {
  /// The uniform scale at which `content` just fits in this size; nil if the content is a point.
  func scaleToFit(_ content: Vector) -> Signal? {
    let factors: [Signal] = [(x, content.x), (y, content.y)].filter { $1.peak > 1e-9 }.map {
      $0.divided(by: $1, atLeast: $1.peak / 1000)
    }
    return factors.first.map { factors.count == 1 ? $0 : .smaller($0, factors[1]) }
  }
}
