import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Stage {
  /// A track, an arc for each lap, and a label.
  func ring(_ actor: Actor) throws(Diagnostic) -> Figure {
    let frame: Vector = actor.vector(.size).map { $0.clamped(to: 0) }
    let diameter: Signal = .smaller(frame.x, frame.y)
    let progress: Signal = actor.number(.progress).clamped(to: 0)
    let angle: Signal = actor.number(.startAngle)
    let mirror: Vector = Vector(1, actor.initial(.clockwise)?.flag == false ? -1 : 1)

    var circle: Shape = Shape(.ellipse(size: Vector(both: diameter)))
    circle.lineWidth = actor.number(.lineWidth).clamped(to: 0)
    circle.stroke = try actor.paint(.trackColor) { $0.located(in: frame) }
    var layers: [Layer] = [Layer(shape: circle)]

    circle.style.cap = .round
    let laps: Int = Int((progress.peak - 1e-9).rounded(.up))
    try count(marks: laps, for: actor)
    if laps > 12 {
      warnings.append(
        .warning(
          "\(actor.node.name) is filled \(laps) times over", at: actor.node.place(of: .progress),
          hint: "1 is a full ring: write a percentage as 62% or 0.62"))
    }
    for lap in 0..<laps {
      if lap > 0 { try count(motion: progress, for: actor) }
      // The arc is turned to its start, and a gradient must not turn with it.
      circle.stroke = try actor.paint(lap > 0 && actor.has(.lapColor) ? .lapColor : .color) {
        $0.located(in: frame).rotated(by: angle.scaled(by: -1)) * mirror
      }
      circle.trimEnd = progress.scaled(by: 1, plus: -Double(lap)).clamped(to: 0, 1)
      var arc: Layer = Layer(shape: circle)
      (arc.rotation, arc.scale) = (angle, mirror)
      layers.append(arc)
    }

    if actor.initial(.showLabel)?.flag == true {
      // However thick the stroke, there is room for 100% and 10:00.
      let hole: Double = max(0.7, 1 - circle.lineWidth.peak / max(diameter.peak, 1e-9))
      let lettering: Lettering = Lettering(
        actor, weight: .semibold, fontSize: diameter.scaled(by: 0.24), color: .labelColor, room: hole / 0.24,
        stage: self)
      layers += try lettering.layers(for: .label, whenEmpty: (progress, .percent)).layers
    }
    return Figure(layer: Layer(children: layers), size: frame)
  }
}

extension Vector {
  func rotated(by degrees: Signal) -> Vector {
    let detail: Double = max(1, (degrees.range.upperBound - degrees.range.lowerBound) / 90)
    let cosine: Signal = degrees.map(detail: detail) { cos($0 * .pi / 180) }
    let sine: Signal = degrees.map(detail: detail) { sin($0 * .pi / 180) }
    return Vector(x * cosine - y * sine, x * sine + y * cosine)
  }
}
