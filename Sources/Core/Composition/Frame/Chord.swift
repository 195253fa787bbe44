import WhorlGeometry

/// A straight line between two points of a curve.
struct Chord {
  /// n chords stray from a cubic by at most 0.75 × bend / n², so n² = 7.5 × bend keeps them within 0.1 px.
  private static let squaredCountPerBend: Double = 7.5
  private static let mostPerCubic: Double = 255
  /// Only this many chords of a path are tried, so that large artwork costs no more than its size.
  private static let mostSamples: Int = 64
  /// Keeps a chord of no length from dividing by zero.
  private static let leastSquaredLength: Double = 1e-12

  let start: Point
  let end: Point

  static func flattening(_ cubic: Cubic) -> [Chord] {
    let bend = max(
      (cubic.start + cubic.control2 - cubic.control1 * 2).length,
      (cubic.control1 + cubic.end - cubic.control2 * 2).length)
    let count = cubic.isLine ? 1 : Int(min((bend * squaredCountPerBend).squareRoot(), mostPerCubic)) + 1
    return (0..<count).map { index in
      Chord(
        start: cubic.point(at: Double(index) / Double(count)), end: cubic.point(at: Double(index + 1) / Double(count)))
    }
  }

  /// Whether the ends and middles of `chords` lie on `others`.
  static func samples(of chords: [Chord], lieOn others: [Chord], tolerance: Double) -> Bool {
    stride(from: 0, to: chords.count, by: chords.count / mostSamples + 1).allSatisfy { index in
      [0, 0.5, 1].allSatisfy { fraction in
        let point = chords[index].start.mixed(with: chords[index].end, by: fraction)
        return others.contains { $0.distance(to: point) < tolerance }
      }
    }
  }

  func distance(to point: Point) -> Double {
    let along = end - start
    let offset = point - start
    let nearest = min(max(offset.dot(along) / max(along.dot(along), Chord.leastSquaredLength), 0), 1)
    return (offset - along * nearest).length
  }
}

extension Path {
  var chords: [Chord] { contours.flatMap(\.segments).flatMap(Chord.flattening) }
}
