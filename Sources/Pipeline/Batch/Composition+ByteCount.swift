import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Composition {
  /// Roughly how much memory the composition takes. It counts what can grow large: layers, the pieces of signals and
  /// the points of paths. What is shared is counted each time that it is met.
  var estimatedByteCount: Int {
    layers.reduce(0) { $0 + $1.estimatedByteCount }
  }
}

extension Layer {
  fileprivate var estimatedByteCount: Int {
    let own = MemoryLayout<Layer>.stride + placement.signalByteCount + opacity.byteCount
    switch content {
    case .group(let children): return children.reduce(own) { $0 + $1.estimatedByteCount }
    case .shape(let shape): return own + shape.signalByteCount + shape.outline.pathByteCount
    case .instance(let shared): return own + shared.layer.estimatedByteCount
    }
  }
}

extension Animated {
  fileprivate var signalByteCount: Int {
    var total = 0
    _ = mapSignals { signal in
      total += signal.byteCount
      return signal
    }
    return total
  }
}

extension Signal {
  fileprivate var byteCount: Int { pieceCount * MemoryLayout<Piece>.stride }
}

extension Outline {
  fileprivate var pathByteCount: Int {
    switch self {
    case .ellipse, .rect: 0
    case .path(let path): path.byteCount
    case .choice(let paths, _): paths.reduce(0) { $0 + $1.byteCount }
    case .blend(let base, let deltas, _): base.byteCount * (1 + deltas.count)
    }
  }
}

extension Path {
  fileprivate var byteCount: Int {
    contours.reduce(0) { $0 + $1.points.count } * MemoryLayout<Point>.stride
  }
}
