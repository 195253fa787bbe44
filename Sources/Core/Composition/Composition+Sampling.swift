import WhorlGeometry
import WhorlSignal

/// Where a layer is at one moment.
package struct Measurement: Hashable, Sendable {
  /// On the canvas, strokes included and whatever the opacity. Blur and clips do not count.
  package var bounds: Rect
  /// The layer's own times its ancestors'.
  package var opacity: Double
}

extension Composition {
  /// The ids of the layers, in paint order.
  package var ids: [String] {
    func collect(_ layer: Layer) -> [String] { (layer.id.map { [$0] } ?? []) + layer.children.flatMap(collect) }
    return layers.flatMap(collect)
  }

  /// A function that measures the layer at any time, or nil if there is no such id.
  /// A layer that draws nothing measures as a point at its origin.
  package func gauge(for id: String) -> ((Double) -> Measurement)? {
    func lineage(in layers: [Layer]) -> [Layer]? {
      for layer in layers {
        if layer.id == id || layer.aliases.contains(id) { return [layer] }
        if let rest: [Layer] = lineage(in: layer.children) { return [layer] + rest }
      }
      return nil
    }
    guard let chain: [Layer] = lineage(in: layers), let target: Layer = chain.last else { return nil }
    return { time in
      let outer: Transform = chain.dropLast().reduce(.identity) { $0 * $1.transform(at: time) }
      var bounds: Rect = .empty
      target.forEachShape(at: time, transform: outer, opacity: 1) { shape, transform, _ in
        bounds = bounds.union(shape.footprint(at: time, transform: transform).bounds)
      }
      if bounds.isEmpty { bounds.include((outer * target.transform(at: time)).apply(to: .zero)) }
      return Measurement(bounds: bounds, opacity: chain.reduce(1) { $0 * $1.opacity.value(at: time) })
    }
  }

  /// The bounds of all that can be seen.
  package func visibleBounds(at time: Double) -> Rect {
    visibleMarks(of: layers, at: time).reduce(.empty) { $0.union($1.bounds) }
  }

  /// Whether the last picture differs visibly from the first in either appearance, so that a loop would jump.
  package var jumpsAtSeam: Bool {
    var shared: ObjectIdentifier?
    let changed: [Layer] = layers.filter { !$0.returns(by: metadata.duration, shared: &shared) }
    guard !changed.isEmpty else { return false }
    var last: [Mark] = visibleMarks(of: changed, at: metadata.duration)
    for mark in visibleMarks(of: changed, at: 0) {
      // In any order, as a turn may bring each petal to its neighbour's place.
      guard let index: Int = last.firstIndex(where: mark.resembles) else { return true }
      last.remove(at: index)
    }
    return !last.isEmpty
  }

  private func visibleMarks(of layers: [Layer], at time: Double) -> [Mark] {
    var marks: [Mark] = []
    Layer(children: layers).forEachShape(at: time, transform: .identity, opacity: 1) { shape, transform, opacity in
      if let mark: Mark = Mark(shape, at: time, transform: transform, opacity: opacity) { marks.append(mark) }
    }
    return marks
  }
}

extension Layer {
  fileprivate func forEachShape(
    at time: Double, transform outer: Transform, opacity inherited: Double, _ visit: (Shape, Transform, Double) -> Void
  ) {
    let (own, fade): (Transform, Double) = (outer * transform(at: time), inherited * opacity.value(at: time))
    if let shape: Shape { visit(shape, own, fade) }
    for child in children where !child.isAlternative || child.opacity.value(at: time) > 0 {
      child.forEachShape(at: time, transform: own, opacity: fade, visit)
    }
  }

  /// Whether every number is back at its first value, whole turns aside. `shared` is the shared layer last found so.
  fileprivate func returns(by time: Double, shared: inout ObjectIdentifier?) -> Bool {
    guard shared != ObjectIdentifier(self) else { return true }
    guard
      position.returns(by: time) && scale.returns(by: time) && anchor.returns(by: time) && opacity.returns(by: time),
      !rotation.isAnimated || abs((rotation.value(at: time) - rotation.value(at: 0)).remainder(dividingBy: 360)) < 1e-6,
      shape?.returns(by: time) ?? true
    else { return false }
    for child in children where !child.returns(by: time, shared: &shared) { return false }
    if isShared { shared = ObjectIdentifier(self) }
    return true
  }
}

extension Signal {
  fileprivate func returns(by time: Double) -> Bool { !isAnimated || abs(value(at: 0) - value(at: time)) < 1e-6 }
}

extension Vector {
  fileprivate func returns(by time: Double) -> Bool { x.returns(by: time) && y.returns(by: time) }
}

extension Brush {
  fileprivate func returns(by time: Double) -> Bool {
    guard alpha.returns(by: time) else { return false }
    return switch ink {
    case .solid(let channels): channels.allSatisfy { $0.returns(by: time) }
    case .gradient(let gradient):
      gradient.start.returns(by: time) && gradient.end.returns(by: time)
        && gradient.channels.allSatisfy { $0.returns(by: time) }
    }
  }
}

extension Paint {
  fileprivate func returns(by time: Double) -> Bool { light.returns(by: time) && dark?.returns(by: time) ?? true }
}

extension Shape {
  fileprivate func returns(by time: Double) -> Bool {
    guard lineWidth.returns(by: time) && trimStart.returns(by: time) && trimEnd.returns(by: time),
      blur.returns(by: time) && fill?.returns(by: time) ?? true && stroke?.returns(by: time) ?? true
    else { return false }
    return switch outline {
    case .ellipse(let size): size.returns(by: time)
    case .rect(let size, let radius): size.returns(by: time) && radius.returns(by: time)
    case .path: true
    case .choice(_, let index): index.returns(by: time)
    case .blend(_, _, let weights): weights.allSatisfy { $0.returns(by: time) }
    }
  }

  /// On the canvas: the outline if it is filled, the part of it that is stroked, and the bounds of both.
  func footprint(at time: Double, transform: Transform) -> (outlines: [Path], bounds: Rect) {
    let path: Path = outline.path(at: time)
    let filled: [Path] = fill == nil ? [] : [path.transformed(by: transform)]
    let bounds: Rect = filled.first?.bounds ?? .empty
    guard stroke != nil else { return (filled, bounds) }
    let drawn: Path = path.trimmed(from: trimStart.value(at: time), to: trimEnd.value(at: time))
    var pen: StrokeStyle = style
    // A whole ellipse has no ends or corners, and a round pen's bounds are exact.
    if case .ellipse = outline, !isTrimmed { pen = StrokeStyle(cap: .round, join: .round) }
    let stroked: Rect = drawn.strokeBounds(width: lineWidth.value(at: time), style: pen, transform: transform)
    return (filled + [drawn.transformed(by: transform)], bounds.union(stroked))
  }
}
