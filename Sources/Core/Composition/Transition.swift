import WhorlGeometry
import WhorlSignal

extension Composition {
  /// Use `measurer(for:)`.
  package func gauge(for id: String) -> ((Double) -> Measurement)? { measurer(for: id)?.measurement }
  /// Use `frame(at:).visibleBounds`.
  package func visibleBounds(at time: Double) -> Rect { frame(at: time).visibleBounds }
}

extension Vector {
  /// Use `mapSignals`.
  package func map(_ change: (Signal) -> Signal) -> Vector { mapSignals(change) }
}

/// Use `placement` and `effects`.
extension Layer {
  package var position: Vector {
    get { placement.position }
    set { placement.position = newValue }
  }
  package var rotation: Signal {
    get { placement.rotation }
    set { placement.rotation = newValue }
  }
  package var scale: Vector {
    get { placement.scale }
    set { placement.scale = newValue }
  }
  package var anchor: Vector {
    get { placement.anchor }
    set { placement.anchor = newValue }
  }
  package var matrix: Transform? {
    get { placement.matrix }
    set { placement.matrix = newValue }
  }
  package var clip: Clip? {
    get { if case .clip(let clip)? = effects.first { clip } else { nil } }
    set { effects = newValue.map { [.clip($0)] } ?? [] }
  }
  package func transform(at time: Double) -> Transform { placement.transform(at: time) }
}
