/// Finds what a misspelt name was meant to be.
package enum Suggestion {
  /// Anything longer, in bytes, is not a name. The limit bounds the work of comparing.
  private static let longestName: Int = 64
  /// A candidate whose length differs by more bytes than this is not compared at all.
  private static let largestLengthDifference: Int = 4
  /// A hint lists at most this many candidates.
  private static let longestList: Int = 32

  /// The candidate that differs from `name` only by a few typing mistakes or by letter case. Of two that are equally
  /// near, the first in the alphabet wins.
  package static func nearest(to name: String, among candidates: some Sequence<String>) -> String? {
    let wanted = Array(name.lowercased().utf8)
    guard wanted.count <= longestName else { return nil }

    var matches: [(distance: Int, name: String)] = []
    for candidate in candidates where abs(candidate.utf8.count - wanted.count) <= largestLengthDifference {
      let distance = editDistance(wanted, Array(candidate.lowercased().utf8))
      if distance <= mistakesAllowed(inLength: max(wanted.count, candidate.utf8.count)) {
        matches.append((distance, candidate))
      }
    }
    return matches.min(by: <)?.name
  }

  /// A hint that offers the nearest candidate or, if none is near, lists them.
  package static func hint(for name: String, among candidates: [String]) -> String {
    if let nearest = nearest(to: name, among: candidates) { return "did you mean '\(nearest)'?" }
    guard !candidates.isEmpty else { return "there are none to choose from" }

    let list = candidates.prefix(longestList).joined(separator: ", ")
    return candidates.count > longestList ? "choose from \(list), …" : "choose from \(list)"
  }

  /// One mistake for every three letters, but at least one and at most three.
  private static func mistakesAllowed(inLength length: Int) -> Int {
    min(3, max(1, length / 3))
  }

  /// The optimal string alignment distance: an insertion, a deletion, a replacement and a swap of neighbours each
  /// count one. Only the last three rows of the usual table are kept.
  private static func editDistance(_ source: [UInt8], _ target: [UInt8]) -> Int {
    var rowBeforeLast: [Int] = []
    var lastRow = Array(0...target.count)
    for i in source.indices {
      var row = [i + 1]
      for j in target.indices {
        let replacement = lastRow[j] + (source[i] == target[j] ? 0 : 1)
        var cost = min(lastRow[j + 1] + 1, row[j] + 1, replacement)
        let isSwap = i > 0 && j > 0 && source[i] == target[j - 1] && source[i - 1] == target[j]
        if isSwap { cost = min(cost, rowBeforeLast[j - 1] + 1) }
        row.append(cost)
      }
      rowBeforeLast = lastRow
      lastRow = row
    }
    return lastRow[target.count]
  }
}
