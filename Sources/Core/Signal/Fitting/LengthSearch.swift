/// Searches for the longest segment from one key that stays within a tolerance.
///
/// The search keeps a bracket: the latest end that is known to fit, and the earliest that is known not to. Each trial
/// solves for an easing, which is expensive, so the next end is predicted from the last error instead of halving the bracket,
/// and the search stops once it is close. Its constants were found by trial, and trade trials against keys.
struct LengthSearch {
  let start: Double
  let latestEnd: Double
  let tolerance: Double

  /// The first trial is this much longer than the previous segment, as motion tends to slow down.
  private static let firstGrowth: Double = 1.3
  /// The first trial takes all that is left, if that is no more than this many times the previous segment.
  private static let longestLeap: Double = 3.0

  /// A segment whose error is above this fraction of the tolerance could hardly be longer.
  private static let closeEnoughError: Double = 0.7
  /// A bracket below this fraction of the segment's length is not worth narrowing.
  private static let closeEnoughBracket: Double = 0.04

  /// A prediction aims at this fraction of the tolerance, so that it is likelier to fit than not.
  private static let predictionAim: Double = 0.9
  /// An error below this fraction of the tolerance tells nothing more about how long the segment could be.
  private static let smallestTellingError: Double = 1e-4
  /// A prediction stays these fractions of the bracket away from its ends, so that every trial narrows it.
  private static let bracketMargins: (fitting: Double, failing: Double) = (fitting: 0.15, failing: 0.1)

  /// After this many trials the predictions have evidently failed, and the bracket is halved instead.
  private static let mostPredictions: Int = 5
  /// The last trial is accepted whatever its error. Halving reaches `Segment.shortestLength` long before that.
  private static let mostTrials: Int = 80

  /// - Parameter trial: Fits the segment up to an end, perhaps starting from the easing of the trial before.
  func longestSegment(
    expectedLength: Double, trial: (_ end: Double, _ guess: Easing?) -> EasingFit
  ) -> (end: Double, easing: Easing)? {
    var longest: (end: Double, easing: Easing)?
    var failingEnd = Double.infinity
    var guess: Easing?

    let isNearLatestEnd = start + expectedLength * Self.longestLeap >= latestEnd
    var end = isNearLatestEnd ? latestEnd : start + expectedLength * Self.firstGrowth

    for round in 0..<Self.mostTrials {
      let fit = trial(end, guess)
      let relativeError = fit.error / tolerance
      let mustAccept = end - start < Segment.shortestLength || round == Self.mostTrials - 1
      if relativeError <= 1 || mustAccept {
        longest = (end, fit.easing)
      } else {
        failingEnd = end
      }

      let fittingEnd = longest?.end ?? start
      let usesTolerance = fittingEnd == end && relativeError > Self.closeEnoughError
      let isBracketNarrow = failingEnd - fittingEnd < Self.closeEnoughBracket * (fittingEnd - start)
      if fittingEnd == latestEnd || usesTolerance || isBracketNarrow { break }

      let prediction = predictedEnd(after: end, relativeError: relativeError, isStraight: fit.easing.isLinear)
      end = nextEnd(near: prediction, between: fittingEnd, and: failingEnd, round: round)
      guess = fit.easing.isLinear ? nil : fit.easing
    }
    return longest
  }

  /// The error grows with about the fourth power of a segment's length, or the second for a straight segment.
  private func predictedEnd(after end: Double, relativeError: Double, isStraight: Bool) -> Double {
    let squareRoot = (Self.predictionAim / max(relativeError, Self.smallestTellingError)).squareRoot()
    return start + (end - start) * (isStraight ? squareRoot : squareRoot.squareRoot())
  }

  private func nextEnd(near prediction: Double, between fittingEnd: Double, and failingEnd: Double, round: Int)
    -> Double
  {
    guard failingEnd < .infinity else { return min(prediction, latestEnd) }

    let width = min(failingEnd, latestEnd) - fittingEnd
    guard round < Self.mostPredictions else { return fittingEnd + width / 2 }

    let earliest = fittingEnd + width * Self.bracketMargins.fitting
    let latest = failingEnd - width * Self.bracketMargins.failing
    return min(max(prediction, earliest), latest)
  }
}
