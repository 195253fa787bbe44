/// Finds what a misspelt name was meant to be.
package enum Suggestion {
  /// The candidate that a few slips of the keyboard, or letter case alone, separate from `name`.
  package static func nearest(to name: String, among candidates: some Sequence<String>) -> String? {
    let wanted: [UInt8] = Array(name.lowercased().utf8)
    guard wanted.count <= 64 else { return nil }
    var best: (name: String, distance: Int)?
    for candidate in candidates where abs(candidate.utf8.count - wanted.count) <= 4 {
      let distance: Int = editDistance(wanted, Array(candidate.lowercased().utf8))
      let isClose: Bool = distance <= min(3, max(1, max(wanted.count, candidate.utf8.count) / 3))
      if isClose && (best.map { (distance, candidate) < ($0.distance, $0.name) } ?? true) {
        best = (candidate, distance)
      }
    }
    return best?.name
  }

  /// A hint that offers the nearest candidate or, if none is near, lists them.
  package static func hint(for name: String, among candidates: [String]) -> String {
    if let nearest: String = nearest(to: name, among: candidates) { return "did you mean '\(nearest)'?" }
    guard !candidates.isEmpty else { return "there are none to choose from" }
    return "choose from " + candidates.prefix(32).joined(separator: ", ") + (candidates.count > 32 ? ", …" : "")
  }

  /// Insertions, deletions, replacements and swaps of neighbours each count one.
  private static func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var (older, previous): ([Int], [Int]) = ([], Array(0...b.count))
    for i in a.indices {
      var row: [Int] = [i + 1]
      for j in b.indices {
        var cost: Int = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (a[i] == b[j] ? 0 : 1))
        if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
        row.append(cost)
      }
      (older, previous) = (previous, row)
    }
    return previous[b.count]
  }
}
