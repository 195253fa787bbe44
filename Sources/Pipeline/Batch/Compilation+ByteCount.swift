import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Compilation {
  /// Roughly how much memory the compilation takes. It counts what can grow large: the pieces of motion, the layers and
  /// the points of paths.
  var estimatedByteCount: Int {
    composition.layers.reduce(pieceCount * MemoryLayout<Piece>.stride) { $0 + $1.drawingByteCount }
  }
}

extension Layer {
  /// A shared layer is left out, since a figure makes only one for all its instances. So is an image, which is
  /// read once for all rows.
  fileprivate var drawingByteCount: Int {
    var own = MemoryLayout<Layer>.stride
    for case .mask(let mask) in effects { own += mask.content.drawingByteCount }
    return switch content {
    case .group(let children): children.reduce(own) { $0 + $1.drawingByteCount }
    case .shape(let shape): own + MemoryLayout<Shape>.stride + shape.outline.pointCount * MemoryLayout<Point>.stride
    case .image, .instance: own
    }
  }
}
