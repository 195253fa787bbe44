import WhorlGeometry
import WhorlSignal

/// Chooses the time that stands for a composition whose input names none.
package struct PosterSearch {
  /// How many evenly spaced times are tried. Many steps start on one of them, since it has many divisors.
  private static let sampleCount: Int = 48
  /// Times that show at least this part of the most that any does are as good as that one.
  private static let nearlyAll: Double = 0.99

  private let composition: Composition

  package init(in composition: Composition) {
    self.composition = composition
  }

  /// `preferred`, unless nothing but a flat canvas shows then. In that case, the middle of the first stretch in which
  /// the most shows.
  package func time(preferring preferred: Double) -> Double {
    let duration = composition.metadata.duration
    guard duration > 0 && InkMeter.amount(in: composition, at: preferred, stopsAtFirst: true) == 0 else {
      return preferred
    }
    let evenTimes = (0...Self.sampleCount).map { duration * Double($0) / Double(Self.sampleCount) }
    return fullest(among: evenTimes) ?? fullest(among: timesOfChange) ?? preferred
  }

  /// Some of the times at which one motion hands over to the next. A brief flash may lie between all the others.
  private var timesOfChange: [Double] {
    let signals = composition.layers.flatMap(\.signals).filter(\.isAnimated).prefix(Self.sampleCount)
    let starts = signals.flatMap { $0.pieces(from: 0, to: composition.metadata.duration).map(\.start) }
    return Array(Set(starts).sorted().prefix(Self.sampleCount))
  }

  private func fullest(among times: [Double]) -> Double? {
    let amounts = times.map { InkMeter.amount(in: composition, at: $0, stopsAtFirst: false) }
    guard let most = amounts.max(), most > 0 else { return nil }
    let isFull = amounts.map { $0 >= most * Self.nearlyAll }
    let stretch = times.indices.drop { !isFull[$0] }.prefix { isFull[$0] }
    return times[stretch.lowerBound + stretch.count / 2]
  }
}
