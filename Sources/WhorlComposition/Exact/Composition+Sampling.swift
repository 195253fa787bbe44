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
        bounds = bounds.union(shape.bounds(at: time, transform: transform))
      }
      if bounds.isEmpty { bounds.include((outer * target.transform(at: time)).apply(to: .zero)) }
      return Measurement(bounds: bounds, opacity: chain.reduce(1) { $0 * $1.opacity.value(at: time) })
    }
  }

  /// The bounds of all that can be seen.
  package func visibleBounds(at time: Double) -> Rect { visibleMarks(at: time).reduce(.empty) { $0.union($1.bounds) } }

  /// Whether the last picture differs visibly from the first, so that a loop would jump.
  package var jumpsAtSeam: Bool {
    guard !layers.allSatisfy({ $0.returns(by: header.duration) }) else { return false }
    var last: [Mark] = visibleMarks(at: header.duration)
    for mark in visibleMarks(at: 0) {
      // In any order, as a turn may bring each petal to its neighbour's place.
      guard let index: Int = last.firstIndex(where: mark.resembles) else { return true }
      last.remove(at: index)
    }
    return !last.isEmpty
  }

  private struct Mark {
    let bounds: Rect
    let colors: [Double]

    func resembles(_ other: Mark) -> Bool {
      (bounds.min - other.bounds.min).length + (bounds.max - other.bounds.max).length < 0.5
        && colors.elementsEqual(other.colors) { abs($0 - $1) < 0.01 }
    }
  }

  private func visibleMarks(at time: Double) -> [Mark] {
    var marks: [Mark] = []
    Layer(children: layers).forEachShape(at: time, transform: .identity, opacity: 1) { shape, transform, opacity in
      let brushes: [Brush] = [shape.fill?.light, shape.stroke?.light].compactMap { $0 }
      let alphas: [Double] = brushes.map { $0.alpha.value(at: time) * opacity }
      guard alphas.contains(where: { $0 > 0.004 }) else { return }
      let bounds: Rect = shape.bounds(at: time, transform: transform)
      guard bounds.size.length > 0.05 else { return }
      marks.append(Mark(bounds: bounds, colors: alphas + brushes.flatMap(\.inkSignals).map { $0.value(at: time) }))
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

  /// Whether every number is back at its first value.
  fileprivate func returns(by time: Double) -> Bool {
    func same(_ signal: Signal) -> Bool {
      !signal.isAnimated || abs(signal.value(at: 0) - signal.value(at: time)) < 1e-6
    }
    func same(_ vector: Vector) -> Bool { same(vector.x) && same(vector.y) }
    func same(_ paint: Paint?) -> Bool {
      paint.map { same($0.light.alpha) && $0.light.inkSignals.allSatisfy(same) } ?? true
    }
    guard same(position) && same(rotation) && same(scale) && same(anchor) && same(opacity) else { return false }
    guard let shape: Shape else { return children.allSatisfy { $0.returns(by: time) } }
    return same(shape.lineWidth) && same(shape.trimStart) && same(shape.trimEnd) && same(shape.fill)
      && same(shape.stroke) && shape.outline.signals.allSatisfy(same)
  }
}

extension Shape {
  fileprivate func bounds(at time: Double, transform: Transform) -> Rect {
    let path: Path = outline.path(at: time)
    let filled: Rect = fill == nil ? .empty : path.transformed(by: transform).bounds
    guard stroke != nil else { return filled }
    let drawn: Path = path.trimmed(from: trimStart.value(at: time), to: trimEnd.value(at: time))
    var pen: StrokeStyle = style
    // A whole ellipse has no ends or corners, and a round pen's bounds are exact.
    if case .ellipse = outline, !isTrimmed { pen = StrokeStyle(cap: .round, join: .round) }
    return filled.union(drawn.strokeBounds(width: lineWidth.value(at: time), style: pen, transform: transform))
  }
}
