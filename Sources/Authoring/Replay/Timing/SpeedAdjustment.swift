import WhorlComposition
import WhorlRecording
import WhorlSupport

/// Small changes to the speeds of endless animations, after which they have a common period.
///
/// A loader whose parts have unrelated durations never repeats. Nobody sees such a change of speed, but anybody sees a jump.
struct SpeedAdjustment {
  /// The most that a speed changes, as a part of it.
  private static let mostChange: Double = 0.02
  /// In seconds.
  private static let longestPeriod: Double = 60

  /// The factor for each animation, by its spelling.
  private let factors: [String: Double]

  /// The slowest animation keeps its speed. Nil if no period is short enough.
  init?(for motions: [EndlessMotion]) {
    guard let slowest = motions.map(\.period).max() else { return nil }

    func factor(of motion: EndlessMotion, within period: Double) -> Double {
      (period / motion.period).rounded() * motion.period / period
    }
    let common = stride(from: slowest, through: Self.longestPeriod, by: slowest).first { period in
      motions.allSatisfy { abs(factor(of: $0, within: period) - 1) <= Self.mostChange }
    }
    guard let common else { return nil }
    factors = Dictionary(motions.map { ($0.name, factor(of: $0, within: common)) }) { first, _ in first }
  }

  var warning: Diagnostic {
    let percent = 100 * factors.values.reduce(0) { max($0, abs($1 - 1)) }
    return .warning(
      "the endless animations have no common period, so their speeds are changed by up to \(max(percent.rounded(decimals: 1), 0.1).plain)% to close the loop",
      hint: "--duration SECONDS records them at their own speeds")
  }

  func applied(to recording: Recording) -> Recording {
    var adjusted = recording
    adjusted.animations = recording.animations.map { spelling in
      factors[spelling].map { "\(spelling).speed(\($0))" } ?? spelling
    }
    return adjusted
  }
}
