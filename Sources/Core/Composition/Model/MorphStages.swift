import WhorlGeometry
import WhorlSignal

/// Cuts a series of changes among many paths or pictures into stages, in each of which only a few of them take part.
package struct MorphStages {
  /// Up to this many share one stage, which spares a format the jumps between stages.
  private static let mostInOneStage: Int = 3
  /// A weight below this part of its largest moves nothing. An interrupted spring never quite reaches 0.
  private static let negligibleWeight: Double = 1e-6

  /// For each stage, the rising indices of the weights that take part in it.
  package private(set) var members: [[Int]] = []
  /// The stage at each time.
  package private(set) var index: Signal = 0

  package init(weights: [Signal]) {
    guard weights.count > Self.mostInOneStage else {
      members = [Array(weights.indices)]
      return
    }

    var numbers: [[Int]: Int] = [:]
    var pieces: [Piece] = []
    for (start, active) in Self.spans(of: weights) {
      let number = numbers[active] ?? members.count
      if number == members.count { members.append(active) }
      numbers[active] = number
      pieces.append(Piece(at: start, holding: Double(number)))
    }
    index = Signal(pieces: pieces)
  }

  /// When each stage starts, and its members. A rest belongs to the change before it, or else to the one after.
  private static func spans(of weights: [Signal]) -> [(start: Double, members: [Int])] {
    let thresholds = weights.map { $0.peak * negligibleWeight }
    var spans: [(start: Double, members: [Int])] = []

    Signal.forEachStretch(of: weights) { pieces, start, end in
      let active = pieces.indices.filter { pieces[$0].peak(from: start, to: end) > thresholds[$0] }
      guard let last = spans.last else { return spans.append((start, active.isEmpty ? [0] : active)) }

      if last.members.count == 1 && active.contains(last.members[0]) {
        spans[spans.count - 1].members = active
      } else if !active.allSatisfy(last.members.contains) {
        spans.append((start, active))
      }
    }
    return spans
  }

  /// One signal for each place in a stage's list of members, which follows the member that is there at each time.
  /// The first `skippedPlaces` are left out.
  fileprivate func signalsByPlace(of weights: [Signal], skippedPlaces: Int) -> [Signal] {
    guard members.count > 1 else { return members[0].dropFirst(skippedPlaces).map { weights[$0] } }

    let placeCount = members.reduce(0) { max($0, $1.count) }
    var lists = Array(repeating: [Piece](), count: placeCount)
    Signal.forEachStretch(of: [index]) { pieces, start, end in
      let active = members[Int(pieces[0].base)]
      for place in skippedPlaces..<placeCount {
        let weight = place < active.count ? weights[active[place]] : 0
        lists[place] += weight.pieces(from: start, to: end)
      }
    }
    return lists.dropFirst(skippedPlaces).map(Signal.init(pieces:))
  }
}

extension Outline {
  /// The weighted sum of the paths.
  /// - Parameters:
  ///   - addsUpToOne: Whether the weights always do, which saves one of them.
  ///   - match: Gives the paths that take part in one stage a common structure.
  package static func morph(
    _ paths: [Path], weights: [Signal], addsUpToOne: Bool = true, matching match: ([Path]) -> [Path] = { $0 }
  ) -> Outline {
    guard paths.count > 1 || !addsUpToOne else { return .path(paths[0]) }

    let stages = MorphStages(weights: weights)
    let blends = stages.members.map { members in
      let matched = match(members.map { paths[$0] })
      return addsUpToOne
        ? PathBlend(among: matched) : PathBlend(base: matched[0].mapPoints { _ in .zero }, deltas: matched)
    }
    let placed = stages.signalsByPlace(of: weights, skippedPlaces: addsUpToOne ? 1 : 0)
    return .morph(Morph(blends: blends, index: stages.index, weights: placed))
  }
}

extension Piece {
  /// The largest magnitude between two times.
  fileprivate func peak(from start: Double, to end: Double) -> Double {
    guard curve != nil else { return abs(base) }
    var peak = abs(value(at: start))
    starting(at: start).forEachRun(until: end) { _, turn in peak = max(peak, abs(value(at: turn))) }
    return peak
  }
}
