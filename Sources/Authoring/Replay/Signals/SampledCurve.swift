import WhorlSignal

/// A continuous curve through unevenly spaced samples, with a cubic from each to the next.
///
/// A cubic goes through four samples in a row. Of the three rows that hold its two, it takes the smoothest, so that a
/// corner at a sample stays a corner and does not ring. This is Harten's essentially non-oscillatory interpolation.
struct SampledCurve: Sendable {
  struct Knot {
    let time: Double
    let value: Double
  }

  /// A polynomial in Newton's form.
  private struct Polynomial {
    var times: SIMD4<Double> = .zero
    var differences: SIMD4<Double> = .zero

    /// Through at most four knots.
    init(through knots: ArraySlice<Knot>) {
      for (place, knot) in knots.enumerated() {
        times[place] = knot.time
        differences[place] = knot.value
      }
      for order in 1..<knots.count {
        for place in (order..<knots.count).reversed() {
          differences[place] = (differences[place] - differences[place - 1]) / (times[place] - times[place - order])
        }
      }
    }

    var roughness: Double { abs(differences[3]) }

    func value(at time: Double) -> Double {
      let inner = differences[2] + (time - times[2]) * differences[3]
      return differences[0] + (time - times[0]) * (differences[1] + (time - times[1]) * inner)
    }
  }

  private static let knotsInCubic: Int = 4
  /// On a smooth curve the middle row is the most accurate, so another must be this many times smoother.
  private static let preferenceForMiddle: Double = 3

  private let starts: [Double]
  private let polynomials: [Polynomial]

  /// There are at least two knots, and their times rise.
  init(through knots: [Knot]) {
    let width = min(Self.knotsInCubic, knots.count)
    let rows = (0...knots.count - width).map { Polynomial(through: knots[$0..<$0 + width]) }
    func row(startingAt index: Int) -> Polynomial { rows[min(max(index, 0), rows.count - 1)] }

    starts = knots.dropLast().map(\.time)
    polynomials = starts.indices.map { index in
      let earlier = row(startingAt: index - 2)
      let middle = row(startingAt: index - 1)
      let later = row(startingAt: index)
      let side = earlier.roughness < later.roughness ? earlier : later
      return side.roughness * Self.preferenceForMiddle < middle.roughness ? side : middle
    }
  }

  /// Beyond the outer knots, the outer cubics go on.
  func value(at time: Double) -> Double {
    polynomials[max(starts.partitionPoint { $0 > time } - 1, 0)].value(at: time)
  }
}
