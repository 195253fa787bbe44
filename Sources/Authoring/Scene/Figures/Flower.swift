import WhorlComposition
import WhorlMotion
import WhorlSignal
import WhorlSupport

extension Stage {
  /// With n petals of radius R and p for how far it is minimized, petal i has its centre at the angle
  /// 240° + 90°p − 360°i/n and the distance R(1 − p)(1 − 0.7p), and the radius R(1 − 0.7p).
  ///
  /// That is a spiral, but nested as a turn, a scale and a shift each is linear in p, and so exports exactly.
  func flower(_ actor: Actor) throws(Diagnostic) -> Figure {
    let diameter: Signal = actor.number(.diameter).clamped(to: 0)
    let count: Signal = actor.number(.petals).clamped(to: 1)
    let minimized: Signal = actor.number(.minimized)
    let size: Vector = Vector(both: diameter)
    var disc: Layer = Layer(shape: Shape(.ellipse(size: size), fill: try actor.paint(.color) { $0.located(in: size) }))
    let share: Signal = count.map { 1 / $0 }
    disc.position = Vector(diameter.scaled(by: 0.5) * minimized.complement, 0)
    let sharedDisc = SharedLayer(disc)

    let drawn: Int = Int((count.peak - 1e-9).rounded(.up))
    try self.count(marks: drawn, for: actor)
    try cache.spend(pieces: drawn * count.pieceCount * 2)
    var bloom: Layer = Layer(
      children: (0..<drawn).map { number in
        let index: Double = Double(number)
        var petal = Layer(content: .instance(sharedDisc))
        petal.rotation = share.scaled(by: -360 * index, plus: 240)
        // The newest petal fades in as its neighbours make room.
        petal.opacity = count.clamped(to: index, index + 1).map { min(max(($0 - index) * (index + 1) / $0, 0), 1) }
        return petal
      })
    (bloom.rotation, bloom.scale) = (minimized.scaled(by: 90), Vector(both: minimized.scaled(by: -0.7, plus: 1)))
    return Figure(layer: Layer(children: [bloom]), size: size.scaled(by: 2))
  }
}
