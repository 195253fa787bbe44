import WhorlGeometry
import WhorlSignal

/// A track of paths. At each time one of its blends shows, with the weights of that time.
///
/// A series of paths has a blend for each step from one to the next, so the track grows only with the number of steps.
/// Different blends may have different structures.
package struct Morph: Animated, Equatable, Sendable {
  package var blends: [PathBlend]
  /// Which blend shows. It only jumps.
  package var index: Signal
  /// One for each delta of the blend that has the most.
  package var weights: [Signal]

  package init(blends: [PathBlend], index: Signal = 0, weights: [Signal]) {
    self.blends = blends
    self.index = index
    self.weights = weights
  }

  /// The weights and then, unless there is only one blend, the index.
  package var components: [Signal] { blends.count > 1 ? weights + [index] : weights }

  /// The path for one value of each of the `components`.
  package func path(for values: [Double]) -> Path {
    blends[blends.count > 1 ? Int(values[weights.count]) : 0].path(weights: values)
  }

  package func path(at time: Double) -> Path { path(for: components.map { $0.value(at: time) }) }

  package func mapSignals(_ transform: (Signal) -> Signal) -> Morph {
    Morph(blends: blends, index: transform(index), weights: weights.map(transform))
  }

  /// The same track with every path changed. `transform` must keep sums and multiples of paths, as taking one contour does.
  package func mapPaths(_ transform: (Path) -> Path) -> Morph {
    let changed = blends.map { PathBlend(base: transform($0.base), deltas: $0.deltas.map(transform)) }
    return Morph(blends: changed, index: index, weights: weights)
  }
}

/// `base` plus each of `deltas` times a weight. All the paths have the same contours and numbers of points.
package struct PathBlend: Equatable, Sendable {
  package var base: Path
  package var deltas: [Path]

  package init(base: Path, deltas: [Path]) {
    self.base = base
    self.deltas = deltas
  }

  /// The blend that is the first path at no weight, and each later one at a weight of 1.
  package init(among paths: [Path]) {
    self.init(base: paths[0], deltas: paths.dropFirst().map { Path.blend([$0, paths[0]], weights: [1, -1]) })
  }

  func path(weights: [Double]) -> Path { .blend([base] + deltas, weights: [1] + weights) }
}
