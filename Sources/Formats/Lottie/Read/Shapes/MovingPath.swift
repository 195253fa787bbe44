import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// A path that is any function of some signals. `PathSampler` turns it into an outline.
struct MovingPath: Sendable {
  let inputs: [Signal]
  /// The path for one value of each input.
  let draw: @Sendable ([Double]) -> Path

  init(_ path: Path) {
    inputs = []
    draw = { _ in path }
  }

  init(of inputs: [Signal], draw: @escaping @Sendable ([Double]) -> Path) {
    let still = inputs.contains(where: \.isAnimated) ? nil : draw(inputs.map { $0.value(at: 0) })
    self.inputs = still == nil ? inputs : []
    self.draw = still.map { MovingPath($0).draw } ?? draw
  }

  /// The contours of all the parts, in order.
  init(joining parts: [MovingPath]) {
    self.init(of: parts.flatMap(\.inputs)) { numbers in
      var rest = numbers[...]
      return Path(
        contours: parts.flatMap { part in
          defer { rest = rest.dropFirst(part.inputs.count) }
          return part.draw(Array(rest.prefix(part.inputs.count))).contours
        })
    }
  }

  /// The path, if it never changes.
  var still: Path? { inputs.isEmpty ? draw([]) : nil }

  func path(at time: Double) -> Path { draw(inputs.map { $0.value(at: time) }) }

  /// `change` is given the path, and the values of the further signals.
  func changed(with further: [Signal], by change: @escaping @Sendable (Path, [Double]) -> Path) -> MovingPath {
    guard further.contains(where: \.isAnimated) else {
      let fixed = further.map { $0.value(at: 0) }
      return MovingPath(of: inputs) { change(draw($0), fixed) }
    }
    return MovingPath(of: inputs + further) { numbers in
      change(draw(Array(numbers.prefix(inputs.count))), Array(numbers.dropFirst(inputs.count)))
    }
  }

  /// The path as it lies under the placements, of which the first is the outermost.
  func placed(by placements: [Placement]) -> MovingPath {
    guard placements.contains(where: \.isAnimated) else {
      let transform = placements.transform(at: 0)
      return transform == .identity ? self : changed(with: []) { path, _ in path.transformed(by: transform) }
    }

    return changed(with: placements.flatMap(\.signals)) { path, numbers in
      var values = numbers.makeIterator()
      let frozen = placements.map { $0.mapSignals { _ in Signal(values.next() ?? 0) } }
      return path.transformed(by: frozen.transform(at: 0))
    }
  }
}

extension [Placement] {
  /// The first placement is the outermost.
  func transform(at time: Double) -> Transform { reduce(.identity) { $0 * $1.transform(at: time) } }
}
