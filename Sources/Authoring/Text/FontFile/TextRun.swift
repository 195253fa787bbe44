import WhorlSupport

/// A stretch of a line that can be shaped in one go, because it has one font, one script and one direction.
struct TextRun {
  /// The indices of the run's characters in the line.
  var range: Range<Int>
  let script: Script
  /// The embedding level of the Unicode bidirectional algorithm. An odd level runs from right to left.
  let level: Int
  /// ASCII digits are runs of their own, so that neither kerning nor ligatures move them as they count.
  let isDigits: Bool
  /// Tells the fonts of a line apart.
  var font: ObjectIdentifier?

  var isRightToLeft: Bool { !level.isMultiple(of: 2) }

  /// The runs of a line, from left to right. Each character has a font.
  static func runs(
    of characters: [Unicode.Scalar], fonts: [LoadedFont], separatesDigits: Bool
  ) throws(Diagnostic) -> [TextRun] {
    let levels = try FriBidi.levels(of: characters)
    var runs = runsInReadingOrder(of: characters, fonts: fonts, levels: levels, separatesDigits: separatesDigits)

    // Rule L2 of the bidirectional algorithm: from the highest level down, reverse what lies at that level or above.
    for level in stride(from: levels.max() ?? 0, to: 0, by: -1) {
      for range in runs.indices(where: { $0.level >= level }).ranges {
        runs[range].reverse()
      }
    }
    return runs
  }

  private static func runsInReadingOrder(
    of characters: [Unicode.Scalar], fonts: [LoadedFont], levels: [Int], separatesDigits: Bool
  ) -> [TextRun] {
    let scripts = zip(characters, fonts).map { $1.shaper.library.script(of: $0) }
    var runs: [TextRun] = []
    // Spaces and punctuation take the script of the letter before them, or at the start that of the first letter.
    var script = scripts.compactMap { $0 }.first ?? .latin

    for (index, level) in levels.enumerated() {
      let character = characters[index]
      let isAccentOnDigit = character.properties.isGraphemeExtend && runs.last?.isDigits == true
      let isDigit = (separatesDigits && ("0"..."9").contains(character)) || isAccentOnDigit
      script = scripts[index] ?? script

      let run = TextRun(
        range: index..<index + 1, script: isDigit ? .latin : script, level: level, isDigits: isDigit,
        font: ObjectIdentifier(fonts[index]))
      if let last = runs.last, last.isShaped(like: run) {
        runs[runs.count - 1].range = last.range.lowerBound..<run.range.upperBound
      } else {
        runs.append(run)
      }
    }
    return runs
  }

  private func isShaped(like other: TextRun) -> Bool {
    script == other.script && level == other.level && isDigits == other.isDigits && font == other.font
  }
}
