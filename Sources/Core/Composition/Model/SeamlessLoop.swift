import WhorlSignal
import WhorlSupport

/// A motion that repeats for ever.
package struct EndlessMotion {
  /// What messages call it.
  package let name: String
  /// When its first whole cycle starts.
  package let start: Double
  package let period: Double

  package init(name: String, start: Double, period: Double) {
    self.name = name
    self.start = start
    self.period = period
  }
}

/// The stretch of endless motion that can be played again and again without a jump.
package struct SeamlessLoop {
  /// A common period may be this many seconds long, or as long as one of the periods themselves.
  private static let longestPeriod: Double = 60
  /// A cycle may miss the seam by this many seconds, since periods are written with few decimals.
  private static let tolerance: Double = 1e-6
  private static let mostPeriodsNamed: Int = 6

  /// When all that moves has begun to repeat, and all else has come to rest.
  package let start: Double
  package let period: Double

  package var end: Double { start + period }

  /// Nil if nothing repeats for ever. `restTime` is when all other motion is over.
  package init?(of motions: [EndlessMotion], restTime: Double) throws(Diagnostic) {
    let periods = Set(motions.map(\.period)).sorted()
    guard let longest = periods.last else { return nil }
    guard let period = periods.commonMultiple(atMost: max(Self.longestPeriod, longest), within: Self.tolerance) else {
      throw Self.refusal(of: periods, among: motions)
    }
    start = motions.reduce(restTime) { max($0, $1.start) }
    self.period = period
  }

  private static func refusal(of periods: [Double], among motions: [EndlessMotion]) -> Diagnostic {
    var named = periods.prefix(mostPeriodsNamed).compactMap { period in
      motions.first { $0.period == period }.map { "\($0.name) repeats every \(period.plain) s" }
    }
    if periods.count > named.count { named.append("and there are \(periods.count - named.count) more") }
    return .error(
      "there is no seamless loop within \(longestPeriod.plain) s: \(named.joined(separator: ", "))",
      hint: "make the periods multiples of one another; an animation that reverses takes twice its duration")
  }
}
