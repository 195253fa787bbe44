/// How the differences in a value's components add up to one distance.
@usableFromInline package enum Norm: Sendable {
  /// For points.
  case euclidean
  /// For scales, sizes and colours.
  case largest
  /// For the weights of blended paths.
  case sum

  /// The size of a value that has `count` components. A function gives them, so that no array is needed.
  @inlinable package func measure(count: Int, _ component: (Int) -> Double) -> Double {
    var total = 0.0
    for index in 0..<count {
      let size = abs(component(index))
      switch self {
      case .euclidean: total += size * size
      case .largest: total = max(total, size)
      case .sum: total += size
      }
    }
    return self == .euclidean ? total.squareRoot() : total
  }
}
