import WhorlGeometry
import WhorlRecording
import WhorlScene

/// Finds where a gradient needs further stops, so that players which blend in sRGB show SwiftUI's blend in Oklab.
///
/// The search is slow, so the answers are kept for all drawings of one recording.
final class StopBlending {
  private struct Gap: Hashable {
    let track: Track.ID
    let firstStop: Int
  }

  /// Of a gradient that takes many colours in turn, only this many are looked at.
  private static let mostTargets: Int = 8

  private var known: [Gap: [Double]] = [:]

  /// Parts of the way from one stop to the next, in rising order. The last is 1.
  func amounts(after stop: Int, of id: Track.ID, in played: PlayedRecording) -> [Double] {
    let gap = Gap(track: played.original(of: id), firstStop: stop)
    if let amounts = known[gap] { return amounts }

    let track = played.recording[id]
    let targets = ([track.initial] + track.changes.map(\.target)).thinned(to: Self.mostTargets)
    let styles = targets.map { numbers in
      let ends = [stop, stop + 1].map { index in
        let first = index * TrackUse.numbersInColor
        return Color(oklab: SIMD3(numbers[first..<first + 3]), alpha: numbers[first + 3])
      }
      return SceneColor.Style(.linear, stops: ends, start: .zero, end: .zero)
    }
    let amounts = styles.offsetsForBlendingInSRGB(after: 0, through: 1)
    known[gap] = amounts
    return amounts
  }
}

extension Array {
  /// At most `limit` of the elements, spread evenly from the first to the last.
  func thinned(to limit: Int) -> [Element] {
    count <= limit ? self : (0..<limit).map { self[$0 * (count - 1) / (limit - 1)] }
  }
}
