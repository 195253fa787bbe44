import WhorlGeometry
import WhorlSignal

/// Where a layer is at one time.
package struct Measurement: Hashable, Sendable {
  /// On the canvas, with strokes and whatever the opacity. Blur and clips do not count.
  package var bounds: Rect
  /// The layer's own opacity times its ancestors'.
  package var opacity: Double
}

/// Measures one layer of a composition at any time.
package struct Measurer: Sendable {
  private let layer: Layer
  /// Outermost first.
  private var ancestors: [Layer] = []

  fileprivate init?(id: String, among layers: [Layer]) {
    for index in layers.indices {
      if layers[index].id == id || layers[index].aliases.contains(id) {
        layer = layers[index]
        return
      }
      if case .group(let children) = layers[index].content, let found = Measurer(id: id, among: children) {
        layer = found.layer
        ancestors = [layers[index]] + found.ancestors
        return
      }
    }
    return nil
  }

  /// A layer that draws nothing measures as a point at its origin.
  package func measurement(at time: Double) -> Measurement {
    let outer = ancestors.reduce(Transform.identity) { $0 * $1.placement.transform(at: time) }
    let outerOpacity = ancestors.reduce(1) { $0 * $1.opacity.value(at: time) }

    let shapes = layer.frameItems(at: time, appearance: .light, under: outer).shapes
    var bounds = shapes.reduce(Rect.empty) { $0.union($1.bounds) }
    if bounds.isEmpty {
      bounds.include((outer * layer.placement.transform(at: time)).apply(to: .zero))
    }
    return Measurement(bounds: bounds, opacity: outerOpacity * layer.opacity.value(at: time))
  }
}

extension Composition {
  /// Nil if no layer has this id or alias.
  package func measurer(for id: String) -> Measurer? {
    Measurer(id: id, among: layers)
  }
}
