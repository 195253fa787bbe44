import Foundation
import WhorlGeometry

/// A continuous function on a clock of its own. Signals that share a curve share its fit.
package final class Curve: Sendable {
  package let sample: @Sendable (Double) -> Double
  /// Set when the curve is exactly this easing, over 0 to 1.
  package let easing: Easing?
  /// A stretch of time so short that the curve turns at most once in it.
  package let resolution: Double
  /// The times at which it turns back, found by sampling at the resolution, and its landmarks; rising.
  package let turns: [Double]

  /// The one segment that is exactly all of it, where an easing can be written as it is.
  let whole: Segmentation?

  /// `landmarks` are times that need a key although the curve does not turn there, as where it stands upright.
  package init(
    over domain: ClosedRange<Double>, resolution: Double, landmarks: [Double] = [],
    sample: @escaping @Sendable (Double) -> Double
  ) {
    self.sample = sample
    self.easing = nil
    self.whole = nil
    self.resolution = min(resolution, (domain.upperBound - domain.lowerBound) / 16)
    let turns: [Double] = Curve.turns(of: sample, over: domain, resolution: self.resolution)
    self.turns = landmarks.isEmpty ? turns : (turns + landmarks).sorted()
  }

  package init(_ easing: Easing) {
    self.sample = { easing.value(at: $0) }
    self.easing = easing
    self.whole =
      easing.staysInUnitSquare && easing.hasFewDecimals
      ? Segmentation(segments: [Segmentation.Segment(end: 1, easing: easing)]) : nil
    self.resolution = 1 / 16
    self.turns = easing.staysInUnitSquare ? [] : Curve.turns(of: sample, over: 0...1, resolution: 1 / 64)
  }

  package static let linear: Curve = Curve(.linear)

  /// The turns strictly between two times.
  func turns(from start: Double, to end: Double) -> ArraySlice<Double> {
    let first: Int = turns.partitionPoint { $0 > start + 1e-9 }
    return turns[first..<max(first, turns.partitionPoint { $0 >= end - 1e-9 })]
  }

  private static func turns(
    of sample: (Double) -> Double, over domain: ClosedRange<Double>, resolution: Double
  ) -> [Double] {
    let span: Double = domain.upperBound - domain.lowerBound
    guard span > 0 else { return [] }
    let count: Int = Int(min(ceil(span / resolution), 200_000))
    var turns: [Double] = []
    var (before, last): (Double, Double) = (domain.lowerBound, domain.lowerBound)
    var (lastValue, direction): (Double, Double) = (sample(last), 0)
    // One more sample just inside each end catches a turn in the first or last interval.
    for step in 0...count + 1 {
      let position: Double = step == 0 ? 0.02 : step == count ? Double(count) - 0.02 : Double(min(step, count))
      let time: Double = domain.lowerBound + span * position / Double(count)
      let value: Double = sample(time)
      guard abs(value - lastValue) > 1e-12 * (1 + abs(value)) else { continue }
      let heading: Double = value > lastValue ? 1 : -1
      if heading == -direction {
        let turn: Double = peak(from: max(before, turns.last ?? before), to: time) { direction * sample($0) }
        turns.append(turn)
      }
      (before, last, lastValue, direction) = (last, time, value, heading)
    }
    return turns
  }

  /// Golden-section search for the highest point.
  private static func peak(from start: Double, to end: Double, of height: (Double) -> Double) -> Double {
    let ratio: Double = 0.381966011250105
    var (near, far): (Double, Double) = (start, end)
    var best: Double = near + (far - near) * ratio
    var top: Double = height(best)
    for _ in 0..<26 {
      let probe: Double = best + (far - best) * ratio
      let value: Double = height(probe)
      if value > top { (near, best, top) = (best, probe, value) } else { (near, far) = (probe, near) }
    }
    return best
  }
}

extension Array {
  /// The first index that passes a test which every later element passes too, or `count`.
  @inlinable package func partitionPoint(where passes: (Element) -> Bool) -> Int {
    var (low, high): (Int, Int) = (0, count)
    while low < high {
      let middle: Int = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
