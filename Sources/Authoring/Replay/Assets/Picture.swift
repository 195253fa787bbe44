import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlScene
import WhorlSupport

/// An image or a drawing from the user's assets.
struct Picture {
  /// Draws into the rectangle from the origin to `size`.
  let layer: Layer
  /// In SwiftUI's points.
  let size: Point
  let warnings: [Diagnostic]

  /// Reads a PNG, JPEG or SVG file. `scale` is how many of an image's pixels make a point.
  init(file bytes: [UInt8], scale: Double) throws(Diagnostic) {
    if Bitmap.Format(of: bytes) != nil {
      let bitmap = try Bitmap(file: bytes)
      let shrinking = Placement(scale: Vector(Point(1 / scale, 1 / scale)))
      layer = Layer(image: bitmap).placed(by: [shrinking])
      size = bitmap.size * (1 / scale)
      warnings = []
    } else {
      let file = try AnimatedSVG.read(bytes, typesetter: ArtworkTypesetter())
      let still = file.composition.frozen(at: file.composition.metadata.poster)
      layer = Layer(children: still.layers).withoutNames
      size = still.metadata.size
      warnings = file.diagnostics
    }
  }
}
