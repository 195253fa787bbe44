import WhorlGeometry

extension Cubic {
  /// Cusps are looked for in this many steps. An odd count keeps the samples off the middle of the curve, where a
  /// symmetric curve has its cusp and so no direction.
  private static let cuspSearchSteps: Int = 31
  /// Halving one step this many times reaches the precision of a `Double`.
  private static let cuspHalvings: Int = 48

  /// The curve cut wherever it stops and turns back. To a traveller, such a cusp is a corner.
  var splitAtCusps: [Cubic] {
    guard !isLine else { return [self] }

    let steps = Double(Self.cuspSearchSteps)
    let cusps = (0..<Self.cuspSearchSteps).compactMap { step in
      cusp(from: Double(step) / steps, to: Double(step + 1) / steps)
    }
    return zip([0] + cusps, cusps + [1]).map { part(from: $0, to: $1) }
  }

  /// The parameter at which the direction reverses, if it does between these two.
  private func cusp(from start: Double, to end: Double) -> Double? {
    let forward = direction(at: start)
    guard forward.dot(direction(at: end)) < 0 else { return nil }

    var low = start
    var high = end
    for _ in 0..<Self.cuspHalvings {
      let middle = (low + high) / 2
      if forward.dot(direction(at: middle)) > 0 {
        low = middle
      } else {
        high = middle
      }
    }
    return low
  }
}
