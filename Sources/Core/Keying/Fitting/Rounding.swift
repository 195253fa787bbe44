import WhorlSignal
import WhorlSupport

/// The fewest decimals at which a list of values stays within a tolerance.
struct Rounding {
  let decimals: Int
  /// The furthest that rounding moves a value.
  let error: Double

  /// `number` gives each of `count` numbers, and each `dimension` of them in turn make one value.
  /// If no number of decimals is enough, this is the most that are ever written.
  init(count: Int, dimension: Int = 1, norm: Norm = .largest, tolerance: Double, number: (Int) -> Double) {
    var decimals = 0
    var scale = 1.0
    while true {
      let isLastTry = decimals == Double.maximumDecimals
      var worst = 0.0
      for start in stride(from: 0, to: count, by: dimension) {
        let error = norm.measure(count: dimension) { component in
          let exact = number(start + component)
          return (exact * scale).rounded() / scale - exact
        }
        worst = max(worst, error)
        if worst > tolerance && !isLastTry { break }
      }

      if worst <= tolerance || isLastTry {
        self.decimals = decimals
        error = worst
        return
      }
      decimals += 1
      scale *= 10
    }
  }

  /// Rounds the values in place, and returns how.
  static func round(_ values: inout [Double], dimension: Int, norm: Norm, tolerance: Double) -> Rounding {
    let rounding = Rounding(count: values.count, dimension: dimension, norm: norm, tolerance: tolerance) { values[$0] }
    for index in values.indices {
      values[index] = rounding.applied(to: values[index])
    }
    return rounding
  }

  func applied(to number: Double) -> Double {
    let scale = Double.powerOfTen(decimals)
    // Adding 0 turns −0 into 0, so that equal values hash alike.
    return (number * scale).rounded() / scale + 0
  }
}
