import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlScene
import WhorlSignal

/// The rotation of `rotation3DEffect`, in which x points right, y down and z at the viewer.
struct SpatialTurn {
  /// Where the unit vectors along x and y end up.
  struct Image {
    let x: SIMD3<Double>
    let y: SIMD3<Double>

    /// Rodrigues' formula, for one value of each of a turn's `inputs`. An axis of no length turns nothing.
    init(_ values: some Collection<Double>) {
      let numbers = Array(values)
      let written = SIMD3(numbers[1...3])
      let length = (written * written).sum().squareRoot()
      let axis = length > 0 ? written / length : written
      let radians = length > 0 ? numbers[0] * .pi / 180 : 0

      let along = axis * (1 - cos(radians))
      let across = axis * sin(radians)
      x = along * axis.x + SIMD3(cos(radians), across.z, -across.y)
      y = along * axis.y + SIMD3(-across.z, cos(radians), across.x)
    }
  }

  /// Degrees.
  let angle: Signal
  /// x, y and z.
  let axis: [Signal]

  var inputs: [Signal] { [angle] + axis }

  /// Whether the view always stays in the plane of the screen.
  var staysFlat: Bool {
    (axis[0].constant == 0 && axis[1].constant == 0) || angle.constant?.remainder(dividingBy: 180) == 0
  }

  /// The turn as seen from infinitely far away. The first placement is the outermost.
  var placements: [Placement] {
    var cosine: Signal { Vector(1, 0).rotated(byDegrees: angle).x }

    switch (axis[0].constant, axis[1].constant, axis[2].constant) {
    case (0, 0, 0): return []
    case (0, 0, let z?): return [Placement(rotation: angle.scaled(by: z < 0 ? -1 : 1))]
    case (_?, 0, 0): return [Placement(scale: Vector(1, cosine))]
    case (0, _?, 0): return [Placement(scale: Vector(cosine, 1))]
    default:
      return LinearMap.placements(following: inputs) { values in
        let image = Image(values)
        return Transform(image.x.x, image.x.y, image.y.x, image.y.y, 0, 0)
      }
    }
  }
}
