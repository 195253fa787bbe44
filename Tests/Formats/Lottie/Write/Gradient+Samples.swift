import WhorlComposition
import WhorlSignal

extension Gradient {
  /// `colors` has red, green, blue and alpha for each offset.
  init(_ kind: Kind, start: Vector, end: Vector, offsets: [Double], colors: [[Signal]]) {
    let stops = zip(offsets, colors).map { offset, color in
      Stop(offset: offset, color: RGB { color[$0] }, alpha: color[3])
    }
    self.init(kind, start: start, end: end, stops: stops)
  }
}
