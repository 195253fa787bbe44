import WhorlComposition
import WhorlGeometry

/// Decides which items of a morph's pictures turn into one another.
enum MorphMatching {
  /// Sorts the items of all the pictures into matches, each with at most one item from each picture.
  ///
  /// The matches keep every picture's paint order, so that nothing changes its depth as a morph starts or ends.
  static func matches(among pictures: [[MorphItem]]) -> [[MorphItem]] {
    pictures.dropFirst().reduce(pictures[0].map { [$0] }, extend)
  }

  /// Adds each item of the next picture to the end of one of the matches, or gives it a match of its own.
  private static func extend(_ matches: [[MorphItem]], by items: [MorphItem]) -> [[MorphItem]] {
    let best = ScoreTable(old: matches.map { Traits(of: $0[$0.count - 1]) }, new: items.map(Traits.init))

    var result: [[MorphItem]] = []
    var old = 0
    var new = 0
    while old < matches.count && new < items.count {
      if best[old, new] == best[old + 1, new] {
        result.append(matches[old])
        old += 1
      } else if best[old, new] == best[old, new + 1] {
        result.append([items[new]])
        new += 1
      } else {
        result.append(matches[old] + [items[new]])
        old += 1
        new += 1
      }
    }
    return result + matches[old...] + items[new...].map { [$0] }
  }
}

/// The best total score for pairing up the old items from one index on with the new items from another, in order.
/// This is the table of the longest common subsequence, with scores in place of lengths.
private struct ScoreTable {
  private let rowLength: Int
  private var scores: [Double]

  init(old: [Traits], new: [Traits]) {
    rowLength = new.count + 1
    scores = Array(repeating: 0, count: (old.count + 1) * rowLength)

    for i in old.indices.reversed() {
      for j in new.indices.reversed() {
        let whenPaired = self[i + 1, j + 1] + old[i].score(pairedWith: new[j])
        scores[i * rowLength + j] = max(self[i, j + 1], self[i + 1, j], whenPaired)
      }
    }
  }

  subscript(old: Int, new: Int) -> Double { scores[old * rowLength + new] }
}

/// What decides whether two items should turn into one another.
private struct Traits {
  /// How much a pair counts if one is filled and the other is only stroked. The value is tuned, not derived.
  private static let mixedPaintFactor: Double = 0.1
  /// Even a dot has this size, so that a distance can be divided by it.
  private static let smallestSize: Double = 1e-6

  /// Empty for an item that can only fade.
  private let bounds: Rect
  private let isFilled: Bool
  /// Red, green and blue at the start. A gradient counts as its first stop.
  private let color: SIMD3<Double>

  init(of item: MorphItem) {
    let shape = item.layer.shape
    bounds = item.geometry?.bounds ?? .empty
    isFilled = shape?.fill != nil

    let rgb: RGB? =
      switch (shape?.fill ?? shape?.stroke)?.light.ink {
      case .solid(let color): color
      case .gradient(let gradient): gradient.stops[0].color
      case nil: nil
      }
    color = rgb.map { SIMD3($0.channels.map { $0.value(at: 0) }) } ?? .zero
  }

  /// Large shapes count most, and more so the less they must travel and change colour. The score is negative for
  /// items that cannot be paired.
  func score(pairedWith other: Traits) -> Double {
    guard !bounds.isEmpty && !other.bounds.isEmpty else { return -1 }

    let size = min(bounds.size.length, other.bounds.size.length) + Self.smallestSize
    let travel = (bounds.min - other.bounds.min).length + (bounds.max - other.bounds.max).length
    let colorChange = color - other.color
    let score = size / (1 + travel / size + (colorChange * colorChange).sum())
    return isFilled == other.isFilled ? score : score * Self.mixedPaintFactor
  }
}
