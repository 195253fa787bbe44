import WhorlGeometry
import WhorlSignal

extension Composition {
  /// Whether the last picture differs visibly from the first in either appearance, so that a loop would jump.
  package var jumpsAtSeam: Bool {
    // Most layers of a loop simply come back, which is quick to see. Only the others need to be drawn.
    var check = ReturnCheck(end: metadata.duration)
    let changed = Composition(metadata: metadata, layers: layers.filter { !check.returns($0) })
    guard !changed.layers.isEmpty else { return false }

    return Appearance.allCases.contains { appearance in
      let first = changed.frame(at: 0, appearance: appearance)
      let last = changed.frame(at: metadata.duration, appearance: appearance)
      return !first.resembles(last)
    }
  }
}

/// Finds the layers in which every number ends at its first value, whole turns aside.
private struct ReturnCheck {
  /// Numbers that differ by less are the same but for rounding errors.
  private static let tolerance: Double = 1e-6

  private let end: Double
  /// The shared layer last found to return. Its other instances usually follow at once.
  private var lastShared: SharedLayer?

  init(end: Double) {
    self.end = end
  }

  mutating func returns(_ layer: Layer) -> Bool {
    guard returns(layer.placement), returns(layer.opacity),
      layer.effects.allSatisfy({ $0.allSignals(satisfy: returns) })
    else { return false }

    switch layer.content {
    case .shape(let shape):
      return shape.allSignals(satisfy: returns)
    case .image:
      return true
    case .group(let children):
      return children.indices.allSatisfy { returns(children[$0]) }
    case .instance(let shared):
      guard shared === lastShared || returns(shared.layer) else { return false }
      lastShared = shared
      return true
    }
  }

  private func returns(_ placement: Placement) -> Bool {
    guard placement.isAnimated else { return true }
    let turn = change(of: placement.rotation).remainder(dividingBy: 360)
    return abs(turn) < ReturnCheck.tolerance && returns(placement.position) && returns(placement.scale)
      && returns(placement.anchor)
  }

  private func returns(_ vector: Vector) -> Bool { returns(vector.x) && returns(vector.y) }

  private func returns(_ signal: Signal) -> Bool { abs(change(of: signal)) < ReturnCheck.tolerance }

  private func change(of signal: Signal) -> Double {
    signal.isAnimated ? signal.value(at: end) - signal.value(at: 0) : 0
  }
}
