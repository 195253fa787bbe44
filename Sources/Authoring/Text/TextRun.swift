struct Script: Hashable, Sendable {
  let tag: Tag
  let isRightToLeft: Bool
}

/// A stretch of a line that can be shaped in one go: it has one script and one direction.
struct TextRun {
  var range: Range<Int>
  let script: Tag
  /// The embedding level of the Unicode bidirectional algorithm.
  let level: Int
  /// ASCII digits are runs of their own, so that neither kerning nor ligatures move them as they count.
  let isDigits: Bool

  var isRightToLeft: Bool { level % 2 == 1 }

  /// The runs of a line, from left to right. `scripts` has one entry for each character, nil for a shared one.
  static func runs(of characters: [Unicode.Scalar], scripts: [Script?]) -> [TextRun] {
    var runs: [TextRun] = []
    var current: Tag = scripts.compactMap { $0?.tag }.first ?? "Latn"
    for (index, level) in BidiLine(characters, scripts: scripts).levels.enumerated() {
      current = scripts[index]?.tag ?? current
      let isDigit: Bool =
        ("0"..."9").contains(characters[index])
        || (characters[index].properties.isGraphemeExtend && runs.last?.isDigits == true)
      let script: Tag = isDigit ? "Latn" : current
      if let last: TextRun = runs.last, (last.script, last.level, last.isDigits) == (script, level, isDigit) {
        runs[runs.count - 1].range = last.range.lowerBound..<index + 1
      } else {
        runs.append(TextRun(range: index..<index + 1, script: script, level: level, isDigits: isDigit))
      }
    }
    for level in [2, 1] {
      for stretch in runs.stretches(where: { $0.level >= level }) { runs[stretch].reverse() }
    }
    return runs
  }
}
