import WhorlComposition
import WhorlGeometry

/// The paths that are one path plus multiples of a few differences. It grows to hold the paths that it is shown.
///
/// A shape that stretches needs one difference, and a travelling wave needs two. The differences are at right angles to
/// one another, as in the Gram–Schmidt process, so each weight is a plain projection.
struct PathSpace {
  private struct Direction {
    /// The longest of them has a length of 1, so a weight is in pixels.
    let shifts: [Point]
    let squaredLength: Double
  }

  /// How many pixels a point may lie from where the weights put it. It is small since a shape may be scaled up.
  static let tolerance: Double = 0.01
  /// Each difference makes every sample of the morph dearer.
  private static let mostDirections: Int = 8

  private let base: Path
  private let basePoints: [Point]
  private var directions: [Direction] = []

  init(around base: Path) {
    self.base = base
    basePoints = base.contours.flatMap(\.points)
  }

  var blend: PathBlend {
    let deltas = directions.map { direction in
      var shifts = direction.shifts.makeIterator()
      return base.mapPoints { _ in shifts.next() ?? .zero }
    }
    return PathBlend(base: base, deltas: deltas)
  }

  /// Returns false, and changes nothing, if the path has another structure or would need one difference too many.
  mutating func include(_ path: Path) -> Bool {
    guard path.hasStructure(of: base) else { return false }

    var rest = shifts(to: path)
    for direction in directions {
      let weight = Self.weight(of: direction, in: rest)
      for index in rest.indices { rest[index] = rest[index] - direction.shifts[index] * weight }
    }
    let error = rest.reduce(0) { max($0, $1.length) }
    guard error > Self.tolerance else { return true }
    guard directions.count < Self.mostDirections else { return false }

    let shifts = rest.map { $0 * (1 / error) }
    directions.append(Direction(shifts: shifts, squaredLength: shifts.reduce(0) { $0 + $1.dot($1) }))
    return true
  }

  /// One for each delta of `blend`.
  func weights(of path: Path) -> [Double] {
    let shifts = shifts(to: path)
    return directions.map { Self.weight(of: $0, in: shifts) }
  }

  private func shifts(to path: Path) -> [Point] {
    zip(path.contours.flatMap(\.points), basePoints).map { $0 - $1 }
  }

  private static func weight(of direction: Direction, in shifts: [Point]) -> Double {
    var sum = 0.0
    for index in shifts.indices { sum += shifts[index].dot(direction.shifts[index]) }
    return sum / direction.squaredLength
  }
}
