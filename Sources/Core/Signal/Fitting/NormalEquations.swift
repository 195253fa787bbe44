/// A linear least-squares problem in an easing's four numbers: JᵀJ · step = −Jᵀr, for residuals r with derivatives J.
struct NormalEquations {
  /// The sum of the squared residuals.
  private(set) var cost: Double = 0.0

  /// The four rows of JᵀJ.
  private var rows: (SIMD4<Double>, SIMD4<Double>, SIMD4<Double>, SIMD4<Double>) = (
    SIMD4<Double>.zero, SIMD4<Double>.zero, SIMD4<Double>.zero, SIMD4<Double>.zero
  )
  /// Jᵀr.
  private var gradient: SIMD4<Double> = SIMD4<Double>.zero

  /// This much damping keeps the matrix invertible when a handle has no effect.
  private static let leastDamping: Double = 1e-13
  /// This much damping pins a number in place. The solver's own damping is meant to stay below `pinnedThreshold`.
  private static let pinningDamping: Double = 1e15
  private static let pinnedThreshold: Double = 1e9
  /// Pinning one number may push another outward, so the equations are solved up to this many times.
  private static let mostSolves: Int = 3

  mutating func add(residual: Double, derivatives: SIMD4<Double>) {
    rows.0 += derivatives * derivatives[0]
    rows.1 += derivatives * derivatives[1]
    rows.2 += derivatives * derivatives[2]
    rows.3 += derivatives * derivatives[3]
    gradient += derivatives * residual
    cost += residual * residual
  }

  /// The damped step. A number that rests on the unit square's edge and would be pushed outward stays where it is.
  func step(from handles: SIMD4<Double>, damping: Double) -> SIMD4<Double> {
    var diagonal = SIMD4(repeating: damping + Self.leastDamping)
    var step = SIMD4<Double>.zero

    for _ in 0..<Self.mostSolves {
      step = solve(adding: diagonal)

      var hasPinned = false
      for index in diagonal.indices where diagonal[index] < Self.pinnedThreshold {
        let fallsBelowZero = handles[index] <= 0 && step[index] < 0
        let risesAboveOne = handles[index] >= 1 && step[index] > 0
        guard fallsBelowZero || risesAboveOne else { continue }
        diagonal[index] = Self.pinningDamping
        hasPinned = true
      }
      if !hasPinned { break }
    }
    return step
  }

  /// Gaussian elimination, which needs no pivoting as the matrix is positive definite.
  private func solve(adding diagonal: SIMD4<Double>) -> SIMD4<Double> {
    var (a, b, c, d) = rows
    a[0] += diagonal[0]
    b[1] += diagonal[1]
    c[2] += diagonal[2]
    d[3] += diagonal[3]

    var right = -gradient
    func eliminate(column: Int, from row: inout SIMD4<Double>, at index: Int, using pivot: SIMD4<Double>) {
      let factor = row[column] / pivot[column]
      row -= pivot * factor
      right[index] -= right[column] * factor
    }
    eliminate(column: 0, from: &b, at: 1, using: a)
    eliminate(column: 0, from: &c, at: 2, using: a)
    eliminate(column: 0, from: &d, at: 3, using: a)
    eliminate(column: 1, from: &c, at: 2, using: b)
    eliminate(column: 1, from: &d, at: 3, using: b)
    eliminate(column: 2, from: &d, at: 3, using: c)

    let w = right[3] / d[3]
    let z = (right[2] - c[3] * w) / c[2]
    let y = (right[1] - b[2] * z - b[3] * w) / b[1]
    let x = (right[0] - a[1] * y - a[2] * z - a[3] * w) / a[0]
    return SIMD4(x, y, z, w)
  }
}
