import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// Runs straight from `start` to `end` in one second.
func ramp(_ start: Double, _ end: Double) -> Signal {
  Signal(pieces: [Piece(at: 0, base: start, gain: end - start, curve: .linear, rate: 1), Piece(at: 1, holding: end)])
}

func square(_ side: Signal, fill: Paint = Paint(.black)) -> Shape {
  Shape(.rect(size: Vector(both: side), cornerRadius: 0), fill: fill)
}

func composition(_ layers: Layer...) -> Composition {
  Composition(metadata: Metadata(size: Point(100, 100), duration: 1), layers: layers)
}

func gradient(from start: Vector, to end: Vector) -> Gradient {
  let stops = [
    Gradient.Stop(offset: 0, color: RGB(red: 1, green: 0, blue: 0), alpha: 1),
    Gradient.Stop(offset: 1, color: RGB(red: 0, green: 0, blue: 1), alpha: 0.5),
  ]
  return Gradient(.linear, start: start, end: end, stops: stops)
}
