import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// Says a moving 2 × 2 matrix with placements, which have no skew: as a rotation, a scale and another rotation.
///
/// The matrix is a scaled rotation plus a scaled reflection, as in `Transform.singularValues`. Here each of the two may
/// have a negative length, which lets its angle move on smoothly where it passes through nothing.
enum LinearMap {
  /// A vector shorter than this has no direction.
  private static let leastLength: Double = 1e-9

  /// The first placement is the outermost. `matrix` is given one value of each input, and its shift is not used.
  static func placements(following inputs: [Signal], matrix: ([Double]) -> Transform) -> [Placement] {
    let moments = Moment.row(of: inputs)
    let matrices = moments.map { matrix($0.values) }

    if matrices.allSatisfy({ abs($0.b) + abs($0.c) < leastLength }) {
      let scale = Vector(moments.signal(taking: matrices.map(\.a)), moments.signal(taking: matrices.map(\.d)))
      return [Placement(scale: scale)]
    }
    guard matrices.count > 1 else { return [Placement(matrix: matrices[0])] }

    let rotation = polar(matrices.map { Point($0.a + $0.d, $0.b - $0.c) * 0.5 })
    let reflection = polar(matrices.map { Point($0.a - $0.d, $0.b + $0.c) * 0.5 })
    let sums = rotation.angles ?? reflection.angles ?? []
    let differences = reflection.angles ?? sums
    func signal(_ a: [Double], _ b: [Double], _ combine: (Double, Double) -> Double) -> Signal {
      moments.signal(taking: zip(a, b).map(combine))
    }

    let scale = Vector(signal(rotation.lengths, reflection.lengths, +), signal(rotation.lengths, reflection.lengths, -))
    return [
      Placement(rotation: signal(sums, differences) { ($0 + $1) / 2 }, scale: scale),
      Placement(rotation: signal(sums, differences) { ($0 - $1) / 2 }),
    ]
  }

  /// Each angle is within a quarter turn of the one before. There are no angles if no vector has a direction.
  private static func polar(_ vectors: [Point]) -> (lengths: [Double], angles: [Double]?) {
    guard let first = vectors.first(where: { $0.length > leastLength }) else { return (vectors.map { _ in 0 }, nil) }

    var angle = atan2(first.y, first.x)
    var lengths: [Double] = []
    var angles: [Double] = []
    for vector in vectors {
      if vector.length > leastLength { angle += (atan2(vector.y, vector.x) - angle).remainder(dividingBy: .pi) }
      lengths.append(vector.dot(Point(cos(angle), sin(angle))))
      angles.append(angle * 180 / .pi)
    }
    return (lengths, angles)
  }
}
