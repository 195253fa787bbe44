import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension LayerContent {
  /// The bounds of content that moves are taken once a frame, but at most this often.
  private static let mostBoundsSamples: Double = 40
  /// Measuring this many shapes is about as much work as reading one.
  private static let shapesPerItem: Int = 10
  /// Browsers widen the region to whole pixels. This is half a pixel of a picture that is shown 500 pixels wide.
  private static let marginPerTolerance: Double = 4

  /// lottie-web cuts a layer that has a shadow off at the bounds of its outlines. Nil if the effect states a region of
  /// its own, which is there to leave the shadow whole.
  func shadowRegion(of content: Layer, for effect: LayerEffect) -> Effect? {
    guard !effect.json.has("fs") else { return nil }
    let clock = reader.clock
    let picture = Composition(metadata: Metadata(size: stage.size, duration: clock.end), layers: [content])
    let margin = Point(1, 1) * (stage.tolerance * Self.marginPerTolerance)
    func bounds(at time: Double) -> Rect {
      let items = file.log.isRefused ? [] : picture.frame(at: time).items
      return file.log.grants(items.shapes.count / Self.shapesPerItem, .items, for: effect.json)
        ? items.outlineBounds.outset(by: margin) : .empty
    }
    guard content.isAnimated else {
      let bounds = bounds(at: 0)
      return bounds.isEmpty ? nil : .clip(Clip(bounds))
    }

    let count = min(max(((clock.end - clock.start) * file.frameRate).rounded(), 1), Self.mostBoundsSamples)
    let times = (0...Int(count)).map { clock.start + (clock.end - clock.start) * Double($0) / count }
    let samples = times.map(bounds)

    func signal(_ number: (Rect) -> Double) -> Signal {
      var course = Course(number(samples[0]))
      for next in times.indices.dropFirst() where times[next - 1] < times[next] {
        // What appears or vanishes between two samples keeps its whole room.
        let ends = [samples[next - 1], samples[next]].filter { !$0.isEmpty }.map(number)
        course.move(from: ends.first ?? 0, to: ends.last ?? 0, over: times[next - 1]..<times[next])
      }
      course.hold(number(samples[samples.count - 1]), from: clock.end)
      return Signal(pieces: course.pieces.playing(from: 0, to: .infinity))
    }
    let box = Shape(.rect(size: Vector(signal(\.size.x), signal(\.size.y)), cornerRadius: 0), fill: Paint(.white))
    let center = Vector(signal(\.center.x), signal(\.center.y))
    return .mask(Mask(Layer(shape: box, placement: Placement(position: center))))
  }
}

extension [Frame.Item] {
  /// The bounds of the outlines, without their strokes. Clear paints count, but hidden layers do not.
  fileprivate var outlineBounds: Rect {
    reduce(.empty) { bounds, item in
      switch item {
      case .shape(let shape):
        let path = shape.fill?.path ?? shape.stroke?.path ?? Path()
        return bounds.union(path.transformed(by: shape.transform).bounds)
      case .faded(_, opacity: 0):
        return bounds
      case .faded(let items, _), .clipped(let items, _), .masked(let items, _, _), .blurred(let items, _, _),
        .shadowed(let items, _), .blended(let items, _):
        return bounds.union(items.outlineBounds)
      }
    }
  }
}
